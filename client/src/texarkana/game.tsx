import { type Field, type GameClient, type Offer, type Pick, usePhone, useSnapshot } from "../kit";
import { DealerMove } from "./dealer/DealerMove";
import { Effects } from "./dealer/Effects";
import { Foes } from "./dealer/Foes";
import { Felt } from "./felt/Felt";
import { useTold } from "./felt/told";
import { Glance } from "./Glance";
import { isVerb } from "./offers";
import { Pool } from "./pieces/Chips";
import { Pip } from "./pieces/Pip";
import { PlayerMove } from "./player/PlayerMove";
import { Ledger } from "./posse/Ledger";
import { Posse, Roll } from "./posse/Posse";
import { Sheet } from "./posse/Sheet";
import { isNumbers, Stepper } from "./Stepper";
import { type Suit, sessionName, type View } from "./words";

function Board({ view }: { view: View }) {
  return <Felt view={view} told={useTold(view)} />;
}

function Move({ view }: { view: View }) {
  const { screen } = view;
  return (
    <>
      <Glance view={view} />
      {screen ? <DealerMove view={view} screen={screen} /> : <PlayerMove view={view} />}
    </>
  );
}

/** A phone's header has no room for the title beside the pool, but has without it. */
function Status({ view }: { view: View }) {
  const phone = usePhone();
  if (view.phase === "session") return <Pool view={view} />;
  return phone ? (
    <span class="wordmark" aria-hidden="true">
      Texarkana
    </span>
  ) : null;
}

function OwnSheet({ view }: { view: View }) {
  const { you } = useSnapshot();
  const rider = view.posse.find(({ seat }) => seat === you);
  return rider ? <Sheet view={view} rider={rider} /> : <p class="muted">You are watching.</p>;
}

function NumberField({ view, offer, field }: { view: View; offer: Offer; field: Field }) {
  const icon = field.name in view.skills && <Pip suit={field.name as Suit} />;
  return <Stepper offer={offer} field={field as Pick} icon={icon} />;
}

function caption(view: View): string {
  if (view.ending) return "The end of the trail";
  if (view.phase !== "between") return sessionName(view);
  return view.session ? "Between sessions" : "A new campaign";
}

const game: GameClient<View> = {
  boardName: "Table",
  Board,
  caption,
  Status,
  Players: Posse,
  Screen: Board,
  Still: ({ view }) => (
    <Felt view={view}>
      <Roll view={view} />
    </Felt>
  ),
  Move,
  field(offer, field) {
    if (isVerb(offer, "trait") && field.name === "effect") return Effects;
    return field.kind === "pick" && isNumbers(field) ? NumberField : undefined;
  },
  panels: [
    { name: "Sheet", Body: OwnSheet, shown: (view) => !view.screen },
    { name: "Foes", Body: Foes, shown: (view) => !!view.screen },
    { name: "Ledger", Body: Ledger, shown: (view) => view.ledger.length > 0 },
  ],
};

export default game;
