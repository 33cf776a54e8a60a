/** One draft of each offer, shared by the generic form, the board and a game's own controls. */
import { type Sitting, useSitting } from "../table/sitting";
import type { Offer, Option, Pick } from "../types/api";
import { lack, picksOf, toggled, type Values } from "./filling";

export interface Draft {
  values: Values;
  text(name: string): string;
  picked(name: string): string[];
  set(name: string, value: string | string[]): void;
  /** Picks or unpicks, minding `max` and `excludes`. For a refused option, it shows why. */
  toggle(field: Pick, option: Option): void;
  /** Every field is filled well enough to send. */
  ready: boolean;
  sending: boolean;
  send(): Promise<boolean>;
}

function draftOf(sitting: Sitting, offer: Offer): Draft {
  const { drafts } = sitting;
  const values = drafts.values(offer);
  return {
    values,
    text: (name) => (values[name] ?? "") as string,
    picked: (name) => (values[name] ?? []) as string[],
    set: (name, value) => drafts.set(offer, name, value),
    toggle(field, option) {
      sitting.notice.value = option.refusal ?? undefined;
      if (option.refusal) return;
      drafts.set(offer, field.name, toggled(field, drafts.value(offer, field) as string[], option));
    },
    ready: offer.fields.every((field) => !lack(field, drafts.value(offer, field))),
    sending: sitting.sending(offer),
    send: async () => !sitting.sending(offer) && sitting.send(offer, drafts.values(offer)),
  };
}

export function useDraft(offer: Offer): Draft {
  return draftOf(useSitting(), offer);
}

/** The offer being filled, and a way to open another. A lone due form opens by itself. */
export function useOpenOffer(): [Offer | undefined, (offer: Offer | undefined) => void] {
  const sitting = useSitting();
  return [sitting.open.value, (offer) => sitting.choose(offer)];
}

export interface Target {
  state: "pickable" | "picked" | "refused";
  field: Pick;
  option: Option;
  /** For a refused target, it shows why. */
  toggle(): void;
}

/**
 * What can be touched on the board for the open offer, by `Option.target`. Where two fields could
 * take one target, it goes to the one that holds it, else the one last touched in the form, else
 * the first with room.
 */
export function useTargets(): Map<string, Target> {
  const sitting = useSitting();
  const offer = sitting.open.value;
  const targets = new Map<string, Target>();
  if (!offer) return targets;
  const draft = draftOf(sitting, offer);
  const claims = new Map<string, number>();
  for (const field of picksOf(offer)) {
    const picked = draft.picked(field.name);
    const eager = field.name === sitting.aim.value ? 3 : picked.length < field.max ? 2 : 1;
    for (const option of field.options) {
      const state = option.refusal ? "refused" : picked.includes(option.id) ? "picked" : "pickable";
      const claim = { refused: 0, pickable: eager, picked: 4 }[state];
      if (!option.target || claim <= (claims.get(option.target) ?? -1)) continue;
      claims.set(option.target, claim);
      const toggle = () => {
        draft.toggle(field, option);
        sitting.aim.value = undefined;
      };
      targets.set(option.target, { state, field, option, toggle });
    }
  }
  return targets;
}
