import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listed } from "../../i18n/format";
import { msg, plural } from "../../i18n/messages";
import { useAttempt } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import type { Written } from "../../ui/Prose";
import { useStore } from "../store";
import { Lesson, teaching } from "./Lesson";
import { postTools, Recap } from "./Mending";
import { PassageItem } from "./Passage";
import { justShown, type Passage, passagesOf, recapOf } from "./passages";
import { RulesSwitch, showingRules } from "./RulesSwitch";
import { useDrawn } from "./useDrawn";
import { useFollow } from "./useFollow";
import { useOpeningWatch } from "./useOpeningWatch";
import { useUnread } from "./useUnread";
import "./stream.css";

/** A form leaves little room. The lesson has it, unless another player has just spoken. */
function besideAForm(passages: Passage[], you: string | null): string {
  const latest = passages.findLast(({ told }) => told.tone !== "tally")?.told;
  return latest?.tone === "voice" && latest.seat !== you ? ".line-voice" : ".passage, .lesson";
}

/** What has been said and what has happened, with the newest at the foot. */
export function Stream() {
  const store = useStore();
  const { snapshot, live, open, catchingUp } = store;
  const { log, earlier, you, scene, style } = snapshot;
  const paused = snapshot.status === "paused";
  const { attempt, busy, error } = useAttempt();
  const seen = useUnread();
  const rules = showingRules.value;
  const passages = useMemo(() => passagesOf(log, you, rules), [log, you, rules]);
  const newest = open.value && !catchingUp.value ? besideAForm(passages, you) : ".passage";
  const { scroller, behind, cut, readOn, onScroll, catchUp, openAt, stay } = useFollow(
    justShown(passages) ? ".post-shown" : newest,
  );
  const [above, setAbove] = useState(false);
  const moving = live.outbox.value.length > 0;
  useEffect(() => {
    if (moving) catchUp();
  }, [moving]);

  const toUnread = () => {
    catchingUp.value = true;
    openAt(".unread");
  };
  // In a live game the newest line matters most. By post, the page opens at the first unread one.
  const unread = passages.find(({ told }) => seen !== undefined && told.step > seen);
  const missed = seen !== undefined && !!unread;
  useLayoutEffect(() => {
    if (missed && style === "post") toUnread();
  }, [seen]);
  const first = log[0]?.step ?? 0;
  useEffect(() => {
    if (missed && catchingUp.value && earlier && first > seen) attempt(() => live.readEarlier());
  }, [catchingUp.value, first]);

  const { first: firstDrawn, drawMore } = useDrawn(passages, !behind, unread);

  useOpeningWatch(scroller, scene, behind);

  const between = !scene || scene.ended;
  // Until the next scene begins, the last is closed where this page saw it end.
  const endedAt = useMemo(() => (between ? (log.at(-1)?.step ?? 0) : Infinity), [between]);
  const invited = store.offer("table.recap")?.about;
  const redoable = store.offer("table.another_line")?.about;
  // A long log is redrawn only when it changes.
  const items = useMemo(() => {
    // The scene to sum up may have begun before the lines that the page holds.
    const before = Number(invited) < first;
    let begun = before ? { step: Number(invited), words: null as Written | null } : undefined;
    const items: VNode[] = [];
    const closeScene = () => {
      if (begun) items.push(<Recap key={`recap ${begun.step}`} {...begun} />);
      begun = undefined;
    };
    passages.forEach((passage, place) => {
      const { key, told } = passage;
      if (told.tone === "heading" || told.tone === "chapter") closeScene();
      if (told.scene) begun = { step: told.step, words: recapOf(told) };
      if (place === firstDrawn) items.length = 0;
      if (passage === unread) items.push(<UnreadMark key="unread" onAbove={setAbove} />);
      if (place >= firstDrawn) {
        const tool = postTools(told, you, paused, redoable);
        items.push(<PassageItem key={key} passage={passage} you={you} tool={tool} cited={rules} />);
      }
      const next = passages[place + 1]?.told.step ?? Infinity;
      if (next > endedAt || (between && next === Infinity)) closeScene();
    });
    return items;
  }, [passages, firstDrawn, seen, endedAt, invited, paused, redoable]);

  const readEarlier = () => {
    stay();
    drawMore();
    if (!firstDrawn) attempt(() => live.readEarlier());
  };
  return (
    <section class="story" data-cut={behind ? undefined : cut} aria-label={msg("The story")}>
      {above && (
        <button type="button" class="story-above" onClick={toUnread}>
          <Icon name="up" /> {msg("Go to the first new line")}
        </button>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={scroller} class="story-scroll" tabIndex={0} onScroll={() => onScroll(drawMore)}>
        <div class="story-lines">
          {(earlier || firstDrawn > 0) && (
            <button type="button" class="button plain" aria-busy={busy} onClick={readEarlier}>
              {msg("Read earlier lines")}
            </button>
          )}
          {error && <p class="warning">{error.message}</p>}
          <ol class="passages">
            {items}
            <Lesson key={`${teaching.value}`} />
          </ol>
          <RulesSwitch />
        </div>
      </div>
      {cut && !behind && (
        <div class="story-below">
          <button type="button" onClick={readOn}>
            {cut === "lesson" ? msg("Show a tip") : msg("Read on")} <Icon name="down" />
          </button>
        </div>
      )}
      <Typists />
      {behind && (
        <button type="button" class="button story-jump" onClick={catchUp}>
          <Icon name="down" /> {msg("Go to the latest")}
        </button>
      )}
    </section>
  );
}

function Typists() {
  const store = useStore();
  const names = store.live.chatter.typists.value.map((seat) => store.nameOf(seat));
  if (!names.length) return null;
  return (
    <p class="typists">
      {plural("{names} is typing…", "{names} are typing…", names.length, { names: listed(names) })}
    </p>
  );
}

/** Tells `onAbove` whether it lies above the lines in view, until it has been seen once. */
function UnreadMark({ onAbove }: { onAbove: (above: boolean) => void }) {
  const mark = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      const seen = changes.some((it) => it.isIntersecting);
      onAbove(!seen);
      if (seen) watcher.disconnect();
    });
    watcher.observe(mark.current as HTMLElement);
    return () => {
      watcher.disconnect();
      onAbove(false);
    };
  }, []);
  return (
    <li ref={mark} class="unread eyebrow">
      {msg("New since you were here")}
    </li>
  );
}
