/** The game in brief: a rulebook's first chapter, if that chapter has no rules of its own. */
import { rulebookOf } from "../connection/http";
import { useSitting } from "../table/sitting";
import type { Chapter } from "../types/api";
import { useLoaded } from "../ui/hooks";
import { Prose } from "./Prose";

export function usePrimer(): Chapter | undefined {
  const { about } = useSitting();
  const first = useLoaded(() => rulebookOf(about.id), about.id).value?.chapters[0];
  return first?.rules.length ? undefined : first;
}

export function Primer() {
  const primer = usePrimer();
  if (!primer) return null;
  return (
    <section class="box stack" aria-label={primer.title}>
      <h2>{primer.title}</h2>
      <Prose html={primer.html} />
    </section>
  );
}
