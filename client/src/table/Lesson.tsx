/** A line of teaching for each rule, the first time that this browser meets it. */

import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { inBrowser } from "../connection/storage";
import { msg } from "../i18n/messages";
import { RuleLink, useRule } from "../pages/rules/RuleLink";
import { RuleText } from "../pages/rules/RuleText";
import { Callout } from "./Callout";
import { useStore } from "./store";

/** A lesson that was in sight for less than this is given again. */
const READ_MS = 6000;

export const teaching = signal(inBrowser.read("teaching", true));

/** Turning it back on starts the lessons afresh. */
export function setTeaching(game: string, on: boolean): void {
  inBrowser.write("teaching", on);
  if (on) inBrowser.write(`taught:${game}`, null);
  teaching.value = on;
}

const taught = (game: string) => inBrowser.read<string[]>(`taught:${game}`, []);

function inSight(element: HTMLElement | null): boolean {
  if (!element || document.hidden) return false;
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

export function Lesson({ rule: key }: { rule: string }) {
  const { about, snapshot } = useStore();
  const [dismissed, setDismissed] = useState(false);
  const fresh = useMemo(() => teaching.value && !taught(about.id).includes(key), [teaching.value]);
  const { value: rule } = useRule(key);
  const box = useRef<HTMLDivElement>(null);
  const learn = () =>
    inBrowser.write(`taught:${about.id}`, [...new Set([...taught(about.id), key])]);
  useEffect(() => {
    const timer = setInterval(() => inSight(box.current) && learn(), READ_MS);
    return () => clearInterval(timer);
  }, []);

  if (!fresh || dismissed || !rule || !snapshot.you) return null;
  const dismiss = () => {
    learn();
    setDismissed(true);
  };
  return (
    <Callout
      ref={box}
      class="lesson"
      title={msg("New · <link>{rule}</link>", { link: <RuleLink rule={key} />, rule: rule.title })}
      dismissal={msg("Got it")}
      onDismiss={dismiss}
    >
      <RuleText html={rule.lesson} />
    </Callout>
  );
}

/** The lesson for something that has just happened, as against what the prompt asks for. */
export function NewMechanic() {
  const { about, snapshot } = useStore();
  const { log, prompt } = snapshot;
  const arrived = useRef(snapshot.step);
  const rule = useMemo(() => {
    const known = [...taught(about.id), prompt.rule];
    const latest = log.findLast((entry) => entry.rule)?.step ?? 0;
    const lines = log.filter(({ step }) => step === latest && step > arrived.current);
    const unknown = lines.filter(({ rule }) => rule && !known.includes(rule));
    return (unknown.find(({ tone }) => tone !== "tally") ?? unknown[0])?.rule;
  }, [log, prompt.rule]);
  return rule ? <Lesson key={rule} rule={rule} /> : null;
}
