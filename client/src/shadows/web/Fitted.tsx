import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEP = 0.93;
const SMALLEST = 0.25;

function shrink(words: HTMLElement) {
  const room = words.parentElement;
  if (!room?.clientHeight) return;
  for (let size = 1; size > SMALLEST; size *= STEP) {
    words.style.fontSize = `${size}em`;
    // A word is broken only once shrinking has failed to make it fit.
    words.style.overflowWrap = size < 0.7 ? "anywhere" : "";
    if (words.offsetHeight <= room.clientHeight && words.scrollWidth <= words.clientWidth) return;
  }
}

/** Text that shrinks until all of it fits its parent, as a hand does near the edge of a card. */
export function Fitted({ text, children }: { text: string; children?: ComponentChildren }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const words = ref.current;
    if (!words?.parentElement) return;
    const fit = () => shrink(words);
    // The observer also reports when a hidden card is first shown.
    const observer = new ResizeObserver(fit);
    observer.observe(words.parentElement);
    document.fonts.addEventListener("loadingdone", fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [text]);
  return (
    <span class="fitted" dir="auto" ref={ref}>
      {children}
      {text}
    </span>
  );
}
