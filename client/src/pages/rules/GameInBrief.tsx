/** The game in brief: a rulebook's first chapter, if that chapter has no rules of its own. */
import { rulebookOf } from "../../connection/http";
import type { Chapter } from "../../generated/api";
import { useStore } from "../../table/store";
import { useLoaded } from "../../ui/hooks";
import { RuleText } from "./RuleText";

export function useGameInBrief(): Chapter | undefined {
  const { about } = useStore();
  const first = useLoaded(() => rulebookOf(about.id), about.id).value?.chapters[0];
  return first?.rules.length ? undefined : first;
}

export function GameInBrief() {
  const primer = useGameInBrief();
  if (!primer) return null;
  return (
    <section class="box stack" aria-label={primer.title}>
      <h2>{primer.title}</h2>
      <RuleText html={primer.html} />
    </section>
  );
}
