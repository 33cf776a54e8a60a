import { msg } from "../kit";
import "@fontsource/kalam/700.css";
import type { View } from "../../generated/shadows";
import { Choices, type Field, type GameClient, type Offer } from "../kit";
import { Board, DRAG, Tabletop } from "./Board";
import { caption } from "./labels";
import { Move } from "./move/Move";
import { StringLabel } from "./move/StringLabel";
import { Players } from "./players/Players";
import { Status } from "./Tension";

const ON_SLIPS = ["shadows.ratify.vote", "shadows.exposure.choose"];
const TYING = ["shadows.machination.bind", "shadows.facade.enter", "shadows.correct.tie"];

function Slips({ offer, field }: { offer: Offer; field: Field }) {
  return field.kind === "pick" && <Choices offer={offer} field={field} paper />;
}

const game: GameClient<View> = {
  boardName: msg("The Web"),
  Board,
  caption,
  Status,
  Players,
  Move,
  Screen: ({ view }) => <Tabletop view={view} untouched />,
  Still: ({ view }) => <Tabletop view={view} replay />,
  field: ({ verb }, { name }) => {
    if (ON_SLIPS.includes(verb)) return Slips;
    return name === "label" && TYING.includes(verb) ? StringLabel : undefined;
  },
  unlisted: [DRAG],
};

export default game;
