/** What the pieces are called. */

import type { PlayingCard, TexarkanaView } from "../../generated/texarkana";
import { msg, term } from "../kit";

export type View = TexarkanaView;
export type Suit = PlayingCard["suit"];

const RANKS: Record<string, string> = {
  A: term("a rank", "Ace"),
  J: term("a rank", "Jack"),
  Q: term("a rank", "Queen"),
  K: term("a rank", "King"),
};

export const CONDITIONS = {
  standing: "",
  down: term("a condition", "Down"),
  dead: term("a condition", "Dead"),
  broken: msg("Out of Will"),
};
export const VIOLENCE = { shootout: msg("Shootout"), "free-for-all": msg("Free-for-all") };

export const SUITS: Record<Suit, string> = {
  clubs: term("a suit", "Clubs"),
  diamonds: term("a suit", "Diamonds"),
  hearts: term("a suit", "Hearts"),
  horns: term("a suit", "Horns"),
  masks: term("a suit", "Masks"),
  pistols: term("a suit", "Pistols"),
  skulls: term("a suit", "Skulls"),
  spades: term("a suit", "Spades"),
  tomes: term("a suit", "Tomes"),
};

export const SCORE_NAMES = {
  will: term("a score", "Will"),
  grit: term("a score", "Grit"),
  coin: term("a score", "Coin"),
  luck: term("a score", "Luck"),
};

export function cardName({ rank, suit }: PlayingCard): string {
  return term("a card", "{rank} of {suit}", { rank: RANKS[rank] ?? rank, suit: SUITS[suit] });
}

/** A suit, with the skills that it stands for. */
export function withSkill({ skills }: View, suit: Suit): string {
  return msg("{suit} ({skill})", { suit: SUITS[suit], skill: skills[suit] ?? "" });
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

export function sessionName({ session, title }: { session: number; title: string }): string {
  return title
    ? msg("Session {number} · {title}", { number: session, title })
    : msg("Session {number}", { number: session });
}

/** A seat's character, or its player while they have none. */
export function called(view: View, seat: string): string {
  const rider = view.posse.find((it) => it.seat === seat);
  return rider?.character?.sheet.name ?? rider?.player ?? msg("Somebody");
}

/** What the Dealer typed to open this scene, or to end the campaign. */
export function narration({ scene, ending, last_words }: View): string | undefined {
  return (ending ? last_words : scene?.opening) || undefined;
}
