import { patch } from "../../connection/patch";
import type { Frame } from "../../generated/story";
import { msg } from "../../i18n/messages";

/** One step of the replay, ready to draw. */
export interface ReplayStep {
  step: number;
  view: unknown;
  log: Frame["log"];
  /** The latest chapter or heading. */
  place: string;
  /** The line that begins that chapter or heading, if it is in this step. */
  heading?: Frame["log"][number];
}

/** Views share whatever a step leaves alone, so keeping them all costs little more than the edits. */
export function replaySteps(frames: Frame[]): ReplayStep[] {
  let view: unknown = null;
  let place = msg("The beginning");
  return frames.map(({ step, edits, log }) => {
    const heading = log.findLast((line) => line.tone === "chapter" || line.tone === "heading");
    view = patch(view, edits);
    place = heading?.text ?? place;
    return { step, view, log, place, heading };
  });
}

/** Long enough to read the step's lines. */
export function millisecondsFor({ log }: ReplayStep): number {
  const letters = log.reduce((sum, line) => sum + line.text.length, 0);
  return Math.min(900 + 35 * letters, 12_000);
}
