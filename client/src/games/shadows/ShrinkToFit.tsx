import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  name: string;
  untouched?: boolean;
  children: ComponentChildren;
}

/** What is on it shrinks to fit: a little, or as far as it must on a TV, which nobody scrolls. */
export function ShrinkToFit({ name, untouched, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [content, stage] = [ref.current, ref.current?.parentElement];
    if (!content || !stage) return;
    const fit = () => {
      for (let zoom = 1; zoom > (untouched ? 0.3 : 0.78); zoom *= 0.94) {
        content.style.zoom = `${zoom}`;
        if (content.getBoundingClientRect().height <= stage.clientHeight) return;
      }
    };
    const observer = new ResizeObserver(fit);
    observer.observe(stage, { box: "border-box" });
    document.fonts.ready.then(fit);
    return () => observer.disconnect();
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="stage" aria-label={name} tabIndex={0}>
      <div ref={ref}>{children}</div>
    </section>
  );
}
