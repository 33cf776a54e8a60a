import {
  type Field,
  type GameClient,
  lazy,
  msg,
  type Offer,
  type Pick,
  term,
  usePhone,
  useSnapshot,
} from "../kit";
import { Narration } from "./board/Cardplay";
import { Glance } from "./board/Glance";
import { Tabletop } from "./board/Tabletop";
import { isNumbers, NumberStepper } from "./controls/NumberStepper";
import { tooSoonToStop } from "./dealer/Cued";
import { DealerMove } from "./dealer/DealerMove";
import { EditScenes, Outline } from "./dealer/Outline";
import { Trumps } from "./dealer/TestForm";
import { ThisScene } from "./dealer/ThisScene";
import { TraitEffects } from "./dealer/TraitEffects";
import { Handout } from "./journal/Handout";
import { narration, type Suit, sessionName, type View } from "./labels";
import { MyPart } from "./MyPart";
import { isVerb, useOffers } from "./offers";
import { SuitIcon } from "./pieces/SuitIcon";
import { WoePool } from "./pieces/WoeChips";
import { Hand } from "./player/Hand";
import { FROM_HAND, PlayerMove, Purse } from "./player/PlayerMove";
import { TryForm } from "./player/TryForm";
import { CharacterSheet } from "./posse/CharacterSheet";
import { Ledger } from "./posse/Ledger";
import { Posse, PosseScores } from "./posse/Posse";
import "./forced-colours.css";

const Journal = lazy(() => import("./journal/Journal"));

/** A player's hand lies on the felt, until the dock asks for a card from it. */
function Board({ view }: { view: View }) {
  const { style } = useSnapshot();
  const picking = useOffers().open(...FROM_HAND).length > 0;
  // In writing, the scene's own head has the opening.
  const told = style === "aloud" || view.screen || view.ending ? narration(view) : undefined;
  return (
    <Tabletop view={view} told={told}>
      {!picking && <Hand view={view} />}
    </Tabletop>
  );
}

/** Between scenes, a TV keeps the last one's title and its summary. */
function Screen({ view }: { view: View }) {
  const heading = useSnapshot().log.findLast(({ scene, tone }) => scene || tone === "chapter");
  return view.phase === "session" && !view.scene && heading?.scene ? (
    <Tabletop view={view} ended={heading.text} told={heading.recap ?? undefined} />
  ) : (
    <Tabletop view={view} told={narration(view)} />
  );
}

function Move({ view }: { view: View }) {
  const { screen } = view;
  const { table } = useSnapshot();
  return (
    <>
      {view.phase === "between" && view.session > 0 && (
        <p class="row">
          {screen?.cue?.verb === "campaign.end" && <EditScenes view={view} />}
          <a href={`t/${table}/story`} target="_blank" rel="noopener">
            {msg("Read the story so far")}
          </a>
        </p>
      )}
      {screen ? <DealerMove view={view} screen={screen} /> : <PlayerMove view={view} />}
    </>
  );
}

/** On a TV the cards of a test take the opening's place on the felt, so it moves beside it. */
function Now({ view }: { view: View }) {
  const covered = view.phase === "session" && (view.test || view.last || view.discard);
  const opening = narration(view);
  return covered && opening ? <Narration view={view} text={opening} /> : null;
}

function Skill({ offer, field }: { offer: Offer; field: Field }) {
  return (
    <div class="test-form">
      <Trumps offer={offer} field={field as Pick} />
    </div>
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
  if (view.phase !== "between") return sessionName({ session: view.session, title: "" });
  return view.session ? msg("Between sessions") : msg("A new campaign");
}

const CLOSING = ["adventure.scene", "scene.open", "scene.close", "session.end", "campaign.end"];

const ON_DEMAND = [
  "test",
  "session.start",
  "campaign.end",
  "damage",
  "verdict",
  "judge",
  "reward.judge",
  "character.write",
];

const game: GameClient<View> = {
  boardName: term("the board's tab", "Table"),
  Board,
  sceneOnBoard: () => true,
  caption,
  Status,
  Players: Posse,
  Screen,
  Still: ({ view }) => (
    <Tabletop view={view} told={narration(view)}>
      <PosseScores view={view} />
    </Tabletop>
  ),
  Move,
  Purse,
  Glance,
  MyPart,
  Now,
  closesScene: (offer, view) => !!view.scene && isVerb(offer, ...CLOSING),
  onDemand: ON_DEMAND.map((verb) => `texarkana.${verb}`),
  forms: { "texarkana.intent": TryForm },
  field(offer, field) {
    if (isVerb(offer, "trait") && field.name === "effect") return TraitEffects;
    if (isVerb(offer, "intent", "approach") && field.name === "trumps") return Skill;
    return field.kind === "pick" && isNumbers(field) ? NumberField : undefined;
  },
  postsLike: { "texarkana.intent": "aim", "texarkana.scene.open": "words" },
  lessons: {
    "texarkana.intent": "test.intent",
    "texarkana.invoke": "invocation.use",
    "texarkana.test": "test.difficulty",
    "texarkana.encounter": "encounter.spend",
  },
  Handout,
  panels: [
    {
      name: msg(/* Translators: a character sheet. */ "Sheet"),
      Body: OwnSheet,
      shown: (view) => !view.screen,
    },
    { name: msg("Journal"), Body: Journal, shown: (view) => !view.screen },
    {
      name: msg("Ledger"),
      Body: Ledger,
      shown: (view) => view.ledger.length > 0,
      withPlayers: true,
    },
  ],
  desk: {
    name: term("the Dealer's tab", "Secrets"),
    shown: (view) => !!view.screen,
    cued: (view) => !!(view.screen?.cue || view.scene?.violence) && !tooSoonToStop(view),
    pages: [
      {
        name: msg("This scene"),
        Body: ThisScene,
        shown: (view) => view.session > 0 && !view.ending,
      },
      { name: msg("The adventure"), Body: Outline },
      { name: msg("Journal"), Body: Journal },
    ],
  },
};

export default game;
