/**
 * What a game gives the shell. Its folder, `games/<game id>/`, holds two files that the shell finds:
 *
 * - `game.tsx`, whose default export is a `GameClient`. It is fetched only for that game's tables.
 * - `theme.css`, which overrides the tokens of `ui/styles/tokens.css` under `[data-game="<game id>"]`.
 *   Every page loads it, so it holds tokens and nothing else.
 *
 * A game imports the shell only through `kit.ts`, and its view's type from `generated/<game id>.ts`.
 */
import type { ComponentType } from "preact";
import type { Offer } from "../generated/api";
import type { Field } from "../table/offers/fields";

/** Drawn only once the game has begun, so `view` is never null. */
export type Part<View, More = unknown> = ComponentType<{ view: View } & More>;

/** A further page of the table: a tab on a phone, and a dialog from the header on a desktop. */
export interface Panel<View> {
  name: string;
  Body: Part<View>;
  /** Whether this seat has it. By default every seat does. */
  shown?: (view: View) => boolean;
}

export interface GameClient<View> {
  /** The name of the board's tab on a phone: "The Web". */
  boardName: string;
  /** Fills a positioned box whose size the shell decides. It stays mounted from tab to tab. */
  Board: Part<View>;
  /** Whether a phone shows a strip of the board above the move. By default it does not. */
  peek?: (view: View, open: Offer | undefined) => boolean;
  /** Where the story is, beside the game's title: "Scene 6, framed by Bo". */
  caption: (view: View) => string;
  /** The middle of the header, about 44 px high and as little as 190 px wide: candles, chips. */
  Status: Part<View>;
  /** One `PlayerCard` for each seat. The shell lays them out, as a row or as a column. */
  Players: Part<View>;
  /** The board for a TV, given a spectator's view. It must need no touch. */
  Screen: Part<View>;
  /** The board from a public view alone, for the replay. It may use none of the kit's hooks. */
  Still: Part<View>;

  /** Under the offers, for what only this seat sees: its face-down card, the Dealer's pace. */
  Private?: Part<View>;
  /** Replaces the list of offers. It can place `OfferList` and `OfferForm` wherever it likes. */
  Move?: Part<View>;
  /** Replaces the generic form of these verbs, once opened. Build it on `useDraft`. */
  forms?: Record<string, Part<View, { offer: Offer }>>;
  /** Replaces one field of a generic form, label and all. Return undefined to leave it be. */
  field?: (offer: Offer, field: Field) => Part<View, { offer: Offer; field: Field }> | undefined;
  /** Verbs that the game's own parts send, such as a drag. The list of offers leaves them out. */
  unlisted?: string[];
  panels?: Panel<View>[];
}
