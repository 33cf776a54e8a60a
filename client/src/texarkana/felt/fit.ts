import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.55;
const STEP = 0.05;

/** Lowers the box's `--fit` until its content needs no scrolling: nobody can scroll a TV. */
export function useFit(content: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const inside = box.firstElementChild as HTMLElement;
    const fit = () => {
      for (let scale = 1; scale > SMALLEST - STEP; scale -= STEP) {
        box.style.setProperty("--fit", scale.toFixed(2));
        if (inside.offsetHeight <= box.clientHeight + 1) break;
      }
    };
    const observer = new ResizeObserver(fit);
    observer.observe(box, { box: "border-box" });
    document.fonts.addEventListener("loadingdone", fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [content]);
  return ref;
}
