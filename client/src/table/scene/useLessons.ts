import { useMemo, useState } from "preact/hooks";
import type { Entry } from "../../generated/api";
import { useStore } from "../store";
import { learn, taught, teaching } from "./Lesson";

interface Due {
  rule: string;
  /** It stands after the lines of this step. */
  step: number;
  /** It says how to make a move, so it folds for good once the move is made. */
  ahead?: boolean;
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
 * The lessons that wait in the stream: of the lines after step `since`, of each prompt, and of the
 * form that is open. One that is dropped unread comes again when it is next needed.
 */
export function useLessons(since: number) {
  const { about, game, snapshot, sceneBegan, open: form } = useStore();
  const { log, prompt, you, status, awaited, tour, view } = snapshot;
  const on = teaching.value && !!you && status !== "over";
  const given = useMemo(
    () => ({ lessons: [] as Due[], until: since, asked: [] as string[], used: new Set<string>() }),
    [on],
  );
  const [dismissals, setDismissals] = useState(0);
  const ofForm = game.lessons?.forms[form.value?.verb ?? ""];
  const ofPrompt = status === "playing" ? prompt.rule : null;

  const lessons = useMemo(() => {
    if (!on) return [];
    const read = taught(about.id);
    const step = log.at(-1)?.step ?? 0;
    const arrived = log.filter((it) => it.step > given.until);
    const moving = awaited.includes(you ?? "");
    const happened = (rule: string) => arrived.some((it) => it.rule === rule);

    // What is needed now comes to the foot, even if it was passed over before.
    const asked = [...new Set([ofForm, ofPrompt])].filter((it): it is string => !!it);
    const waiting = (rule: string) => given.lessons.some((it) => it.rule === rule);
    const needed = asked
      .filter((rule) => !read.includes(rule) && !given.asked.includes(rule))
      .filter((rule) => moving || rule === ofForm || !waiting(rule))
      .map((rule) => ({ rule, step, ahead: rule === ofForm || (moving && !happened(rule)) }));
    // A lesson goes with its event, if that is taken back.
    const kept = given.lessons.filter(
      (it) =>
        log.some(({ step }) => step === it.step) && !needed.some(({ rule }) => rule === it.rule),
    );
    if (ofForm) given.used.add(ofForm);
    const events = lessonsOfEvents(
      arrived,
      new Set([
        ...read,
        ...given.used,
        ...[...kept, ...needed].map(({ rule }) => rule),
        ...(game.lessons?.untimely?.(view) ?? []),
      ]),
    );
    // The last is the one to read now, and whoever is to move needs to know how.
    const urgent = ({ rule }: Due) => rule === ofForm || happened(rule) || moving;
    given.until = Math.max(given.until, step);
    given.asked = asked;
    given.lessons = [
      ...kept,
      ...needed.filter((it) => !urgent(it)),
      ...events,
      ...needed.filter(urgent),
    ]
      .filter((it) => tour || it.step >= sceneBegan.value)
      .sort((one, other) => one.step - other.step)
      .slice(tour ? 0 : -MOST_WAITING);
    return given.lessons;
  }, [log, ofPrompt, ofForm, on, dismissals]);

  const dismiss = (rule: string) => {
    learn(about.id, rule);
    given.lessons = given.lessons.filter((it) => it.rule !== rule);
    setDismissals(dismissals + 1);
  };
  const open = lessons.findLast(({ rule, ahead }) => !ahead || given.asked.includes(rule));
  return { lessons, reading: open?.rule, dismiss };
}
