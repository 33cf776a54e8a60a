/** The table that everybody sees. It needs only a view, so the TV and the replay draw it too. */
import type { ComponentChildren } from "preact";
import type { Discard } from "../../../generated/texarkana";
import { classes, counted } from "../../kit";
import { called, type Suit, VIOLENCE, type View } from "../labels";
import { Card, CardBack } from "../pieces/Card";
import { SuitIcon } from "../pieces/SuitIcon";
import { Chip, Chips } from "../pieces/WoeChips";
import { BetweenSessions } from "./BetweenSessions";
import { CardplayCards, Narration, TestHeading, Title } from "./Cardplay";
import { useShrinkToFit } from "./useShrinkToFit";
import "./tabletop.css";

interface Props {
  view: View;
  /** The Dealer's words for the scene or the ending. */
  told?: string;
  children?: ComponentChildren;
}

export function Tabletop({ view, told, children }: Props) {
  const box = useShrinkToFit(view);
  const test = view.test ?? view.last;
  const playing = view.phase === "session";
  const mood =
    playing && (test?.kind === "encounter" ? "uncanny" : view.scene?.violence && "bloody");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div ref={box} class={classes("baize", mood)} tabIndex={0}>
      <div class="baize-inside">
        {playing && <SceneConditions view={view} titled={!!(test || view.discard)} />}
        <div class="baize-middle">
          {!playing ? (
            <BetweenSessions view={view} told={told} />
          ) : test ? (
            <>
              <TestHeading test={test} />
              <CardplayCards key={test.number} test={test} />
            </>
          ) : (
            !view.discard && <BetweenTests view={view} told={told} />
          )}
          {playing && view.discard && <Discarded view={view} discard={view.discard} />}
        </div>
        {children}
      </div>
    </div>
  );
}

/** All that hangs over the scene: violence, the Horrific chip, an Encounter to come, the sign. */
export function SceneConditions({ view, titled }: { view: View; titled?: boolean }) {
  const { scene, waiting } = view;
  return (
    <ul class="omens">
      {titled && scene && (
        <li class="omen-scene">
          Scene {scene.number}
          {scene.title && (
            <>
              {" "}
              · <bdi>{scene.title}</bdi>
            </>
          )}
        </li>
      )}
      {scene?.violence && (
        <li>
          <SuitIcon suit="pistols" /> {VIOLENCE[scene.violence]}
        </li>
      )}
      {scene?.horrific && (
        <li class="woe-gain">
          <Chip /> Horrific<span class="omen-more"> Violence:</span> +1
          <span class="omen-more"> to all cardplay</span>
        </li>
      )}
      {scene?.burning && (
        <li>
          Failures burn<span class="omen-more"> until the scene ends</span>
        </li>
      )}
      {waiting && (
        <li class="woe-gain">
          <Chip /> Something comes for <bdi>{waiting.name}</bdi> next
        </li>
      )}
      {view.sign && <li class="omen-sign">The Woe has run dry: the session should soon close</li>}
    </ul>
  );
}

/** Between tests: where the story is, the deck, the pool, and what the suits stand for. */
function BetweenTests({ view, told }: Props) {
  const { scene } = view;
  return (
    <>
      <div class="billing">
        <p class="eyebrow">{scene ? `Scene ${scene.number}` : `Session ${view.session}`}</p>
        <Title text={scene?.title || view.title || "The Posse rides"} />
      </div>
      {told ? <Narration text={told} /> : <DeckAndWoe view={view} />}
      <Suits view={view} />
    </>
  );
}

function DeckAndWoe({ view }: { view: View }) {
  return (
    <div class="stock">
      <div>
        <span class="stock-deck">
          <CardBack />
        </span>
        <p class="muted">
          {counted(view.deck, "card")}, {view.discards} discarded
        </p>
      </div>
      <div>
        <Chips count={view.woe} />
        <p class="muted">{view.woe} Woe</p>
      </div>
    </div>
  );
}

function Suits({ view }: { view: View }) {
  const suits = Object.entries({ ...view.skills, skulls: "no skill, only Woe" });
  return (
    <ul class="suit-key">
      {suits.map(([suit, skills]) => (
        <li key={suit}>
          <SuitIcon suit={suit as Suit} />
          <b>{suit}</b> <span class="muted">{skills}</span>
        </li>
      ))}
    </ul>
  );
}

export function Discarded({ view, discard }: { view: View; discard: Discard }) {
  return (
    <div class="showdown">
      <div class="sides">
        <div class="side" style={{ "--overlaps": discard.cards.length - 1 }}>
          <div class="spread">
            {discard.cards.map((card, place) => (
              <span key={card.id} class="turning" style={{ "--beat": place }}>
                <Card card={card} />
              </span>
            ))}
          </div>
        </div>
      </div>
      <p>
        <bdi>{called(view, discard.seat)}</bdi> discards {counted(discard.cards.length, "card")}.
      </p>
      {discard.woe && (
        <p class="warning woe-gain">
          <Chip /> Skulls were discarded. The Dealer takes one Woe.
        </p>
      )}
    </div>
  );
}
