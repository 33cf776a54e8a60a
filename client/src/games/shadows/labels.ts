// How the board words what the view says.

import type { CardView, RoleView, View } from "../../generated/shadows";
import { listed, msg, term } from "../kit";

export const OTHER_SLOTS = [
  term("of an Other", "Name"),
  term("of an Other", "Need"),
  term("of an Other", "Shame"),
];

export function nameOf(view: View, seat: string | null): string {
  return view.players.find((player) => player.seat === seat)?.name ?? msg("Somebody");
}

export function namesOf(view: View, seats: readonly string[]): string {
  return listed(seats.map((seat) => nameOf(view, seat)));
}

/** Whom this seat plays in the scene, or the player's own name if that would not say who it is. */
export function characterOf(view: View, seat: string): string {
  const roles = view.scene?.roles ?? [];
  const called = (role: RoleView) => cardOf(view, role.cards[0])?.name ?? role.name;
  const [name] = roles.filter((role) => role.seat === seat).map(called);
  const shared = roles.some((role) => role.seat !== seat && called(role) === name);
  return name && !shared ? name : nameOf(view, seat);
}

export function cardOf(view: View, id: string | undefined): CardView | undefined {
  return view.cards.find((card) => card.id === id);
}

/** What sets a card apart from the ordinary ones. */
export function standing(view: View, card: CardView): string {
  if (card.kind === "ordinary") return "";
  if (card.kind === "chosen") return msg("The Chosen One");
  const owner = nameOf(view, card.owner);
  return card.kind === "facade"
    ? msg("{owner}’s Facade", { owner })
    : msg("{owner}’s Other", { owner });
}

export function presence(view: View, card: CardView): string {
  if (!view.scene?.cards.includes(card.id)) return "";
  const role = view.scene.roles.find(({ cards }) => cards.includes(card.id));
  return role ? msg("Played by {name}", { name: nameOf(view, role.seat) }) : msg("In the scene");
}

export function nextIsLast({ backlashes, last_backlash }: View): boolean {
  return backlashes + 1 === last_backlash;
}

export function caption(view: View): string {
  if (view.phase === "prophecy") return msg("The Prophecy");
  if (view.phase === "over") return msg("The end");
  if (view.ending) return msg("The Last Candle");
  if (view.backlash) return backlashName(view);
  const [number, last] = [view.backlashes + 1, view.last_backlash];
  return last
    ? msg("Before Backlash {number} of {last}", { number, last })
    : msg("Part {number}", { number });
}

export function backlashName({ backlashes, last_backlash: last }: View): string {
  if (backlashes === last) return msg("The last Backlash");
  return last
    ? msg("Backlash {number} of {last}", { number: backlashes, last })
    : msg("Backlash {number}", { number: backlashes });
}

export const FATES = {
  slain: msg("Slain"),
  fades: msg("Fades"),
  endures: msg("Endures"),
  inherits: msg("Inherits"),
};

/** What the role that was dealt to this seat wants. */
export function wantOf(view: View, seat: string | null): string | undefined {
  return view.scene?.roles.find((it) => it.seat === seat)?.want;
}
