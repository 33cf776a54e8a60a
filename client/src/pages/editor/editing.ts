import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../../connection/http";
import type { CheckedPack, Problem, Slot } from "../../generated/packs";
import { type Doc, idOf, type Path, renamed, textsAt, withValue } from "./document";
import { writeDraft } from "./drafts";

/** The fields at the top of a pack make one section, and each record there another. */
export const ABOUT = "";

/** One draft, open. Only the server knows what is sound. */
export class Editing {
  readonly doc = signal<Doc>({});
  readonly section = signal(ABOUT);
  /** Which folds are open, by the id of their path. */
  readonly unfolded = signal<Record<string, boolean>>({});
  readonly problems = signal<Problem[]>([]);
  /** They have asked to play, so what is still empty is marked too. */
  readonly insisting = signal(false);
  /** The draft as it was, just after something has been removed from it. */
  readonly beforeRemoval = signal<Doc | null>(null);

  constructor(
    readonly id: string,
    readonly slots: Slot[],
    doc: Doc,
  ) {
    this.doc.value = doc;
  }

  set(path: Path, value: unknown): void {
    this.doc.value = withValue(this.doc.value, path, value) as Doc;
    this.beforeRemoval.value = null;
    writeDraft(this.id, this.doc.value);
  }

  /** A foe who is renamed stays in their scenes. */
  rename(path: Path, was: string, now: string): void {
    const keys = path.filter((key) => typeof key === "string");
    if (was && now && !textsAt(this.doc.value, keys).includes(was)) {
      this.set([], renamed(this.slots, this.doc.value, keys.join("."), was, now));
    }
  }

  fold(id: string, open: boolean): void {
    this.unfolded.value = { ...this.unfolded.value, [id]: open };
  }

  async check(): Promise<CheckedPack> {
    const body = this.doc.value;
    const checked = await api<CheckedPack>("packs/write", { body });
    if (body === this.doc.value) this.problems.value = checked.problems;
    return checked;
  }

  /** Opens whatever hides a place, and puts the keyboard there. */
  goTo(path: Path): void {
    const top = this.slots.find(({ key }) => key === path[0]);
    this.section.value = top?.kind === "record" ? top.key : ABOUT;
    const ids = path.map((_, n) => idOf(path.slice(0, n + 1)));
    for (const id of ids) this.fold(id, true);
    setTimeout(() => {
      const place = ids.map((id) => document.getElementById(id)).findLast(Boolean);
      place?.closest("details:not([open])")?.setAttribute("open", "");
      const control = place?.querySelector<HTMLElement>(".input, input, button");
      // A record may be taller than the window, and its middle far from its first field.
      (control ?? place)?.scrollIntoView({ block: "center" });
      control?.focus({ preventScroll: true });
    });
  }
}

export const EditingContext = createContext<Editing | null>(null);
export const useEditing = () => useContext(EditingContext) as Editing;
