/**
 * What a game gives the shell. Its folder, `games/<game id>/`, holds files that the shell finds:
 *
 * - `game.tsx`, whose default export is a `GameClient`. It is fetched only for that game's tables.
 * - `theme.css`, which overrides the tokens of `ui/styles/tokens.css` under `[data-game="<game id>"]`.
 *   Every page loads it, so it holds tokens and nothing else.
 * - Optionally `cover.svg`, `CoverWords.tsx` and `print/printables.tsx`.
 *
 * A game imports the shell only through `kit.ts`, and its view's type from `generated/<game id>.ts`.
 */
import type { ComponentType } from "preact";
import type { Entry, Offer } from "../generated/api";
import type { Field } from "../table/offers/fields";

/** Drawn only once the game has begun, so `view` is never null. */
export type Part<View, More = unknown> = ComponentType<{ view: View } & More>;

/** A further page of the table: a tab on a phone, and a dialog from the header on a desktop. */
export interface Panel<View> {
  name: string;
  Body: Part<View>;
  /** Whether this seat has it. By default every seat does. */
  shown?: (view: View) => boolean;
  /** On a phone it follows the players in their tab, and has no tab of its own. */
  withPlayers?: boolean;
}

/** The private pages of a seat that runs the game. They take the scene's column, or one phone tab. */
export interface Desk<View> {
  name: string;
  shown: (view: View) => boolean;
  pages: Panel<View>[];
  /** Whether a move is cued. On a wide window it then has the gold button, until a post is begun. */
  cued?: (view: View) => boolean;
}

export interface GameClient<View> {
  /** The name of the board's tab on a phone: "The Web". */
  boardName: string;
  /** Fills a positioned box whose size the shell decides. It stays mounted from tab to tab. */
  Board: Part<View>;
  /** Whether the board shows the scene's title and opening, so that no head need stand over it. */
  sceneOnBoard?: (view: View) => boolean;
  /** Where the story is, beside its title: "Session 2". The scene has a label of its own. */
  caption: (view: View) => string;
  /** The middle of the header, about 44 px high and as little as 190 px wide: candles, chips. */
  Status: Part<View>;
  /** One `PlayerCard` for each seat. The shell lays them out, as a row or as a column. */
  Players: Part<View>;
  /** The board for a TV, given a spectator's view. It must need no touch. */
  Screen: Part<View>;
  /** The board from a public view alone, for the replay. It may use none of the kit's hooks. */
  Still: Part<View>;

  /** Replaces the dock's list of offers. With no form open, keep it to a row or two of buttons. */
  Move?: Part<View>;
  /** A few words beside the prompt, on what this seat has to spend: "7 tokens". */
  Purse?: Part<View>;
  /** On a phone, a strip between the stream and the dock, for the part of the board in play. */
  Glance?: Part<View>;
  /**
   * On a phone at a table that plays aloud, what stands between the prompt and the buttons: what
   * this seat wants, and its secret or its hand. Without it, the phone shows the story.
   */
  MyPart?: Part<View>;
  /** Beside the board on a TV at a table that plays aloud: the contest in play, or the like. */
  Now?: Part<View>;
  /** Replaces `Players` on that TV. */
  Cast?: Part<View>;
  /** Whether this move closes a scene. Aloud, its form then asks for the scene's one line. */
  closesScene?: (offer: Offer, view: View) => boolean;
  /** Verbs whose form, though due, stays shut until its button is pressed. */
  onDemand?: string[];
  /** Whether a guide asks for a move, which then has the gold button until a post is begun. */
  advises?: (view: View) => boolean;
  /** Replaces the generic form of these verbs, once opened. Build it on `useDraft`. */
  forms?: Record<string, Part<View, { offer: Offer }>>;
  /** Replaces one field of a generic form, label and all. Return undefined to leave it be. */
  field?: (offer: Offer, field: Field) => Part<View, { offer: Offer; field: Field }> | undefined;
  /** Verbs that the game's own parts send, such as a drag. The list of offers leaves them out. */
  unlisted?: string[];
  /**
   * For a shared device, while a scene is played freely: the seats with secrets to read first.
   * Then the public table stays in the middle. At other times, undefined.
   */
  readers?: (view: View) => string[] | undefined;
  /** By verb, a text field whose suggestions would do for a post. The first on offer lends them. */
  postsLike?: Record<string, string>;
  /** By verb, the rule that is taught while its form is open. */
  lessons?: Record<string, string>;
  /** Draws the words of a post that `shows` an entry of the journal. */
  Handout?: Part<View, { line: Entry }>;
  panels?: Panel<View>[];
  desk?: Desk<View>;
}
