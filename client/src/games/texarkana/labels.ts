/** What the pieces are called. */
import type { PlayingCard, TexarkanaView } from "../../generated/texarkana";

export type View = TexarkanaView;
export type Suit = PlayingCard["suit"];

const RANKS: Record<string, string> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

export const CONDITIONS = { standing: "", down: "Down", dead: "Dead", broken: "Out of Will" };
export const VIOLENCE = { shootout: "Shootout", "free-for-all": "Free-for-all" };

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function cardName({ rank, suit }: PlayingCard): string {
  return `${RANKS[rank] ?? rank} of ${capital(suit)}`;
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

export function sessionName({ session, title }: { session: number; title: string }): string {
  return title ? `Session ${session} · ${title}` : `Session ${session}`;
}

/** A seat's character, or its player while they have none. */
export function called(view: View, seat: string): string {
  const rider = view.posse.find((it) => it.seat === seat);
  return rider?.character?.sheet.name ?? rider?.player ?? "Somebody";
}
