/** What a game has to print: the default export of its `print/printables.tsx`, if it has one. */
import type { ComponentType } from "preact";

export interface Printables<View> {
  /** The keys of the rules for its one-page reference, which gives each one's first paragraph. */
  reference: string[];
  /** Those among them to give whole, for the sake of a table. */
  whole?: string[];
  /** Each draws elements of the class `leaf`, from a spectator's view, or blank if given null. */
  sets: { name: string; Leaves: ComponentType<{ view: View | null }> }[];
}

const folders = import.meta.glob<Printables<unknown>>("./*/print/printables.tsx", {
  import: "default",
});

export async function loadPrintables(game: string): Promise<Printables<unknown>> {
  return (await folders[`./${game}/print/printables.tsx`]?.()) ?? { reference: [], sets: [] };
}
