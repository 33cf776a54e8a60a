/** A line of teaching for each rule, given where this browser first meets it. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { inBrowser } from "../../connection/storage";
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

export const taught = (game: string) => inBrowser.read<string[]>(`taught:${game}`, []);

export function learn(game: string, rule: string): void {
  inBrowser.write(`taught:${game}`, [...new Set([...taught(game), rule])]);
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
