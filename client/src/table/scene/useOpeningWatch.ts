import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Scene } from "../../generated/api";

const MOSTLY = 0.6;

/** Whether the story is showing the scene's opening, so that the scene's head need not repeat it. */
export const openingInStory = signal(false);

/** It rests while the reader scrolls back, because a head that changed size would move the lines. */
export function useOpeningWatch(
  scroller: RefObject<HTMLElement | null>,
  scene: Scene | null,
  resting: boolean,
): void {
  useEffect(() => {
    if (resting) return;
    const headings = scroller.current?.querySelectorAll("[data-scene]") ?? [];
    const opening = [...headings].at(-1)?.querySelector(".line-opening");
    openingInStory.value &&= !!opening;
    if (!opening) return;
    const watcher = new IntersectionObserver(
      (changes) => {
        openingInStory.value = (changes.at(-1)?.intersectionRatio ?? 0) >= MOSTLY;
      },
      { threshold: MOSTLY },
    );
    watcher.observe(opening);
    return () => watcher.disconnect();
  }, [scene?.id, resting]);
}
