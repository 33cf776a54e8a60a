/** A line of teaching for each rule, beside the event at which this browser first meets it. */

import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { inBrowser } from "../../connection/storage";
import type { Entry } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { RuleLink, useRule } from "../../pages/rules/RuleLink";
import { RuleText } from "../../pages/rules/RuleText";
import { Callout } from "../Callout";
import { useStore } from "../store";

/** A lesson that was in sight for less than this is given again on another visit. */
const READ_MS = 6000;

export const teaching = signal(inBrowser.read("teaching", true));

/** Turning it back on starts the lessons afresh. */
export function setTeaching(game: string, on: boolean): void {
  inBrowser.write("teaching", on);
  if (on) inBrowser.write(`taught:${game}`, null);
  teaching.value = on;
}

const taught = (game: string) => inBrowser.read<string[]>(`taught:${game}`, []);

function learn(game: string, rule: string): void {
  inBrowser.write(`taught:${game}`, [...new Set([...taught(game), rule])]);
}

export interface Due {
  rule: string;
  /** It stands after the lines of this step. */
  step: number;
}

/** The one that is open, and those passed over, which fold to their titles. A guided game keeps all. */
const MOST_WAITING = 3;

/** One lesson is enough for a step: that of what happened, or else that of its bookkeeping. */
function lessonsOfEvents(lines: Entry[], known: Set<string>): Due[] {
  return [...new Set(lines.map(({ step }) => step))].flatMap((step) => {
    const fresh = lines.filter((it) => it.step === step && it.rule && !known.has(it.rule));
    const rule = (fresh.find(({ tone }) => tone !== "tally") ?? fresh[0])?.rule;
    if (rule) known.add(rule);
    return rule ? [{ rule, step }] : [];
  });
}

/**
 * The lessons that wait in the stream: of the lines after step `since`, and of each prompt. The last
 * is the one to read now. One that is dropped unread comes again with its next event.
 */
export function useLessons(since: number): [Due[], (rule: string) => void] {
  const { about, snapshot, sceneBegan } = useStore();
  const { log, prompt, you, status, awaited, tour } = snapshot;
  const on = teaching.value && !!you && status !== "over";
  const given = useMemo(() => ({ lessons: [] as Due[], until: since }), [on]);
  const [dismissals, setDismissals] = useState(0);

  const lessons = useMemo(() => {
    if (!on) return [];
    // A lesson goes with its event, if that is taken back.
    const kept = given.lessons.filter(({ step }) => log.some((it) => it.step === step));
    const known = new Set([...taught(about.id), ...kept.map(({ rule }) => rule)]);
    const arrived = log.filter(({ step }) => step > given.until);
    const events = lessonsOfEvents(arrived, known);
    const step = log.at(-1)?.step ?? 0;
    const rule = status === "playing" && prompt.rule;
    const prompted = rule && !known.has(rule) ? [{ rule, step }] : [];
    given.until = Math.max(given.until, step);
    // Whoever is to move needs the prompt's first, unless a guide is already telling them how.
    const moving = !tour && awaited.some((seat) => seat === you);
    given.lessons = [...kept, ...(moving ? [...events, ...prompted] : [...prompted, ...events])]
      .filter((it) => tour || it.step >= sceneBegan.value)
      .sort((one, other) => one.step - other.step)
      .slice(tour ? 0 : -MOST_WAITING);
    return given.lessons;
  }, [log, prompt.rule, on, dismissals]);

  const dismiss = (rule: string) => {
    learn(about.id, rule);
    given.lessons = given.lessons.filter((it) => it.rule !== rule);
    setDismissals(dismissals + 1);
  };
  return [lessons, dismiss];
}

function inSight(element: HTMLElement | null): boolean {
  if (!element || document.hidden) return false;
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

interface Props {
  rule: string;
  folded: boolean;
  onDismiss: () => void;
}

export function Lesson({ rule: key, folded, onDismiss }: Props) {
  const { about } = useStore();
  const { value: rule } = useRule(key);
  const box = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const timer = setInterval(() => inSight(box.current) && learn(about.id, key), READ_MS);
    return () => clearInterval(timer);
  }, []);

  if (!rule) return null;
  const link = <RuleLink rule={key} />;
  if (folded) {
    return (
      <li class="lesson lesson-folded">
        {msg("Lesson: <link>{rule}</link>", { link, rule: rule.title })}
      </li>
    );
  }
  return (
    <li ref={box} class="lesson">
      <Callout
        title={msg("New · <link>{rule}</link>", { link, rule: rule.title })}
        dismissal={msg("Got it")}
        onDismiss={onDismiss}
      >
        <RuleText html={rule.lesson} />
      </Callout>
    </li>
  );
}
