// How the board words what the view says.

import type { CardView, View } from "../../generated/shadows";
import { listed } from "../kit";

export const OTHER_SLOTS = ["Name", "Need", "Shame"];

export function nameOf(view: View, seat: string | null): string {
  return view.players.find((player) => player.seat === seat)?.name ?? "Somebody";
}

export function namesOf(view: View, seats: readonly string[]): string {
  return listed(seats.map((seat) => nameOf(view, seat)));
}

export function cardOf(view: View, id: string | undefined): CardView | undefined {
  return view.cards.find((card) => card.id === id);
}

/** What sets a card apart from the ordinary ones. */
export function standing(view: View, card: CardView): string {
  // Isolated, or a name that is written from right to left would turn the rest round.
  const owner = `\u2068${nameOf(view, card.owner)}\u2069`;
  return {
    chosen: "The Chosen One",
    facade: `${owner}’s Facade`,
    other: `${owner}’s Other`,
    ordinary: "",
  }[card.kind];
}

export function presence(view: View, card: CardView): string {
  if (!view.scene?.cards.includes(card.id)) return "";
  const role = view.scene.roles.find(({ cards }) => cards.includes(card.id));
  return role ? `Played by ${nameOf(view, role.seat)}` : "In the scene";
}

export function caption(view: View): string {
  if (view.phase === "prophecy") return "The Prophecy";
  if (view.phase === "over") return "The end";
  if (view.ending) return "The Last Candle";
  if (view.scene) return `Scene ${view.scene.number}, framed by ${nameOf(view, view.scene.framer)}`;
  if (view.backlash) return backlashName(view);
  return `${nameOf(view, view.framer)}’s turn`;
}

export function backlashName({ backlashes, last_backlash: last }: View): string {
  if (backlashes === last) return "The last Backlash";
  return last ? `Backlash ${backlashes} of ${last}` : `Backlash ${backlashes}`;
}

export const FATES = { slain: "Slain", fades: "Fades", endures: "Endures", inherits: "Inherits" };
