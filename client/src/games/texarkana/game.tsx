import {
  type Field,
  type GameClient,
  msg,
  type Offer,
  type Pick,
  term,
  usePhone,
  useSnapshot,
} from "../kit";
import { PhoneSummary } from "./board/PhoneSummary";
import { Tabletop } from "./board/Tabletop";
import { isNumbers, NumberStepper } from "./controls/NumberStepper";
import { DealerMove } from "./dealer/DealerMove";
import { Foes } from "./dealer/Foes";
import { TraitEffects } from "./dealer/TraitEffects";
import { narration, type Suit, sessionName, type View } from "./labels";
import { isVerb } from "./offers";
import { SuitIcon } from "./pieces/SuitIcon";
import { WoePool } from "./pieces/WoeChips";
import { PlayerMove } from "./player/PlayerMove";
import { CharacterSheet } from "./posse/CharacterSheet";
import { Ledger } from "./posse/Ledger";
import { Posse, PosseScores } from "./posse/Posse";

function Board({ view }: { view: View }) {
  return <Tabletop view={view} told={narration(view)} />;
}

function Move({ view }: { view: View }) {
  const { screen } = view;
  return (
    <>
      <PhoneSummary view={view} />
      {screen ? <DealerMove view={view} screen={screen} /> : <PlayerMove view={view} />}
    </>
  );
}

/** A phone's header has no room for the title beside the pool, but has without it. */
function Status({ view }: { view: View }) {
  const phone = usePhone();
  if (view.phase === "session") return <WoePool view={view} />;
  return phone ? (
    <span class="wordmark" aria-hidden="true">
      Texarkana
    </span>
  ) : null;
}

function OwnSheet({ view }: { view: View }) {
  const { you } = useSnapshot();
  const rider = view.posse.find(({ seat }) => seat === you);
  return rider ? (
    <CharacterSheet view={view} rider={rider} />
  ) : (
    <p class="muted">{msg("You are watching.")}</p>
  );
}

function NumberField({ view, offer, field }: { view: View; offer: Offer; field: Field }) {
  const icon = field.name in view.skills && <SuitIcon suit={field.name as Suit} />;
  return <NumberStepper offer={offer} field={field as Pick} icon={icon} />;
}

function caption(view: View): string {
  if (view.ending) return msg("The end of the trail");
  if (view.phase !== "between") return sessionName(view);
  return view.session ? msg("Between sessions") : msg("A new campaign");
}

const game: GameClient<View> = {
  boardName: term("the board's tab", "Table"),
  Board,
  caption,
  Status,
  Players: Posse,
  Screen: Board,
  Still: ({ view }) => (
    <Tabletop view={view}>
      <PosseScores view={view} />
    </Tabletop>
  ),
  Move,
  field(offer, field) {
    if (isVerb(offer, "trait") && field.name === "effect") return TraitEffects;
    return field.kind === "pick" && isNumbers(field) ? NumberField : undefined;
  },
  panels: [
    { name: msg("Sheet"), Body: OwnSheet, shown: (view) => !view.screen },
    { name: msg("Foes"), Body: Foes, shown: (view) => !!view.screen },
    { name: msg("Ledger"), Body: Ledger, shown: (view) => view.ledger.length > 0 },
  ],
};

export default game;
