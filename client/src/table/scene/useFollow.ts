import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBeforePaint } from "../../ui/hooks";

/** Scrolling back by less than this is not going back to read. */
const SLACK_PX = 24;

const endsBelow = (box: HTMLElement, part: HTMLElement) =>
  part.offsetTop + part.offsetHeight > box.scrollTop + box.clientHeight + 8;

/** What is out of sight below. The padding and the switch under the lines do not count. */
function cutOff(box: HTMLElement): "lines" | "lesson" | undefined {
  const lines = box.querySelector<HTMLElement>(".passages");
  if (!lines || !endsBelow(box, lines)) return undefined;
  const lesson = box.querySelector<HTMLElement>(".lesson");
  const before = lesson?.previousElementSibling as HTMLElement | null | undefined;
  const unreached = lesson && lesson.offsetTop > box.scrollTop + SLACK_PX;
  return unreached && before && !endsBelow(box, before) ? "lesson" : "lines";
}

const sizeOf = (box: HTMLElement) => `${box.clientHeight} ${box.scrollHeight}`;

/**
 * Keeps a scroller at its newest `item`, until the reader scrolls back. It stops short of the very
 * end if that would hide the item's beginning. `openAt` holds it at an earlier place instead, until
 * the reader scrolls.
 */
export function useFollow(item: string) {
  const scroller = useRef<HTMLDivElement>(null);
  const [behind, setBehind] = useState(false);
  const [cut, setCut] = useState<ReturnType<typeof cutOff>>();
  const now = useRef({
    behind,
    item,
    top: 0,
    size: "",
    held: "",
    oldest: null as HTMLElement | null,
    oldestTop: 0,
  }).current;
  now.item = item;

  const resting = (box: HTMLElement) => {
    const end = box.scrollHeight - box.clientHeight;
    const newest = [...box.querySelectorAll<HTMLElement>(now.item)].findLast(
      (it) => it.offsetParent,
    );
    return newest ? Math.min(end, newest.offsetTop - 6) : end;
  };
  const follow = () => {
    const box = scroller.current;
    if (!box) return;
    const held = now.held && box.querySelector<HTMLElement>(now.held);
    const oldest = box.querySelector<HTMLElement>(".passage");
    if (held) {
      box.scrollTop = Math.min(resting(box), held.offsetTop - 6);
      fallBehind(box.scrollTop < resting(box) - SLACK_PX);
    } else if (!now.behind) box.scrollTop = resting(box);
    // Earlier lines have come, above the ones that are being read.
    else if (oldest !== now.oldest && now.oldest?.offsetParent) {
      box.scrollTop = now.top + now.oldest.offsetTop - now.oldestTop;
    }
    now.oldest = oldest;
    now.oldestTop = oldest?.offsetTop ?? 0;
    now.size = sizeOf(box);
    now.top = box.scrollTop;
    setCut(cutOff(box));
  };
  const fallBehind = (is: boolean) => {
    now.behind = is;
    setBehind(is);
  };
  const onScroll = (onNearTop?: () => void) => {
    const box = scroller.current;
    // The browser scrolls too, when the lines or their room change size.
    if (!box || box.scrollTop === now.top || sizeOf(box) !== now.size) return;
    now.top = box.scrollTop;
    now.held = "";
    setCut(cutOff(box));
    fallBehind(box.scrollTop < resting(box) - SLACK_PX);
    if (now.behind && box.scrollTop < box.clientHeight) onNearTop?.();
  };
  const openAt = (place: string) => {
    now.held = place;
    fallBehind(false);
    follow();
  };
  const stay = () => {
    now.held = "";
    fallBehind(true);
  };
  const readOn = () => {
    const box = scroller.current;
    const lesson = cut === "lesson" && box?.querySelector<HTMLElement>(".lesson");
    box?.scrollTo(0, lesson ? lesson.offsetTop - 6 : box.scrollTop + box.clientHeight - SLACK_PX);
  };

  useBeforePaint(follow, [item]);
  useLayoutEffect(() => {
    const box = scroller.current;
    const watcher = new ResizeObserver(follow);
    for (const part of box ? [box, ...box.children] : []) watcher.observe(part);
    return () => watcher.disconnect();
  }, []);
  return { scroller, behind, cut, readOn, onScroll, openAt, stay, catchUp: () => openAt("") };
}
