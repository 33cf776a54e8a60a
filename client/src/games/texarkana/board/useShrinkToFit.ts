import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.58, 0.5];

function fit(box: HTMLElement): void {
  const inside = box.firstElementChild as HTMLElement;
  for (const scale of SCALES) {
    box.style.setProperty("--fit", String(scale));
    if (inside.offsetHeight <= box.clientHeight + 1) return;
  }
}

/** Lowers the box's `--fit` until its content needs no scrolling: nobody can scroll a TV. */
export function useShrinkToFit(content: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  const refit = () => ref.current && fit(ref.current);
  useLayoutEffect(() => void refit(), [content]);
  useEffect(() => {
    const observer = new ResizeObserver(refit);
    observer.observe(ref.current as HTMLElement, { box: "border-box" });
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return ref;
}
