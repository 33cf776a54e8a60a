import { msg } from "../kit";
import "@fontsource/kalam/700.css";
import type { View } from "../../generated/shadows";
import { Choices, type Field, type GameClient, type Offer, OfferForm } from "../kit";
import { Cast } from "./aloud/Cast";
import { ConflictNow } from "./aloud/ConflictNow";
import { MyPart } from "./aloud/MyPart";
import { Board, DRAG, Tabletop } from "./Board";
import { caption } from "./labels";
import { COSTLY, Confirm, Costly, FACADE, Facade, StringLabel, storyFirst } from "./move/forms";
import { Move } from "./move/Move";
import { Activations, OnTheWeb } from "./move/ShortList";
import { Players, Purse } from "./players/Players";
import { Screen } from "./Screen";
import { Status } from "./Tension";
import { Glance } from "./tray/Tray";
import "./forced-colours.css";
import "./truths.css";

const ON_SLIPS = ["shadows.ratify.vote", "shadows.exposure.choose"];
const ON_THE_WEB = ["card", "cards", "trait", "string"];
/** The guided game asks for these, and leaves the story in view until their buttons are pressed. */
const POWERS = [FACADE, "shadows.conflict.call", "shadows.feed"];
const TYING = ["shadows.machination.bind", FACADE, "shadows.correct.tie"];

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
  forms: {
    "shadows.conflict.call": ({ offer }) => <OfferForm offer={storyFirst(offer)} />,
    "shadows.scene.close": Confirm,
    "shadows.scene.bored": Confirm,
    [FACADE]: Facade,
    ...Object.fromEntries(COSTLY.map((verb) => [verb, Costly])),
  },
  Purse,
  Glance,
  MyPart,
  Now: ConflictNow,
  Cast,
  closesScene: ({ verb }) => verb === "shadows.ratify.vote",
  onDemand: ["shadows.scene.done", "shadows.end.unmask", "shadows.ratify.substitute", ...POWERS],
  advises: ({ advice }) => POWERS.includes(advice ?? ""),
  Screen,
  Still: ({ view }) => <Tabletop view={view} replay />,
  field: ({ verb }, { name }) => {
    if (ON_SLIPS.includes(verb)) return Slips;
    if (name === "use") return Activations;
    if (ON_THE_WEB.includes(name) && !verb.startsWith("shadows.correct.")) return OnTheWeb;
    return name === "label" && TYING.includes(verb) ? StringLabel : undefined;
  },
  unlisted: [DRAG],
  postsLike: { "shadows.scene.done": "words" },
  lessons: {
    "shadows.machination.reveal": "machination.reveal",
    "shadows.machination.corrupt": "machination.corrupt",
    "shadows.machination.bind": "machination.bind",
    "shadows.machination.sever": "machination.sever",
    "shadows.conflict.call": "conflict.call",
    "shadows.conflict.activate": "conflict.activate",
    "shadows.conflict.stunt": "facade.stunt",
    "shadows.feed": "feed.mark",
    [FACADE]: "facade.enter",
  },
  readers: ({ phase, scene }) => {
    if (phase !== "playing" || !scene) return undefined;
    return scene.machinations.length ? scene.audience : [];
  },
};

export default game;
