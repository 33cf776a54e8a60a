import { useSnapshot } from "../../kit";
import type { View } from "../labels";

/** What the Dealer typed to open this scene, or to end the campaign. Only the log holds it. */
export function useNarration({ scene, ending }: View): string | undefined {
  const { log } = useSnapshot();
  const opening = log.findLast(({ tone, text }) =>
    ending
      ? tone === "chapter"
      : scene && tone === "heading" && text.split(":")[0] === `Scene ${scene.number}`,
  );
  return log.find(({ step, tone }) => step === opening?.step && tone === "voice")?.text;
}
