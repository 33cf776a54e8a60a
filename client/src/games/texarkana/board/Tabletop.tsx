/** The table that everybody sees. It needs only a view, so the TV and the replay draw it too. */

import type { ComponentChildren } from "preact";
import type { Discard } from "../../../generated/texarkana";
import { classes, msg, plural } from "../../kit";
import { called, SUITS, type Suit, signed, VIOLENCE, type View } from "../labels";
import { Card, CardBack } from "../pieces/Card";
import { Grit } from "../pieces/Grit";
import { SuitIcon } from "../pieces/SuitIcon";
import { Chip, Chips } from "../pieces/WoeChips";
import { BetweenSessions } from "./BetweenSessions";
import { CardplayCards, Narration, TestHeading, Title } from "./Cardplay";
import { useShrinkToFit } from "./useShrinkToFit";
import "./tabletop.css";

const HORRIFIC_ADDS = 1;

interface Props {
  view: View;
  /** The Dealer's words for the scene or the ending. */
  told?: string;
  /** The title of the scene that has just ended, until the next one opens. */
  ended?: string;
  children?: ComponentChildren;
}

export function Tabletop({ view, told, ended, children }: Props) {
  const box = useShrinkToFit(view);
  const test = view.test ?? (ended ? null : view.last);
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
            !view.discard && <BetweenTests view={view} told={told} ended={ended} />
          )}
          {playing && view.discard && <Discarded view={view} discard={view.discard} />}
        </div>
        {children}
      </div>
    </div>
  );
}

/** Each session counts its scenes from one, unlike the adventure, so a later one says which. */
function sceneName({ scene, session }: View): string {
  if (!scene) return msg("Session {number}", { number: session });
  const { number } = scene;
  return session > 1
    ? msg("Session {session}, scene {number}", { session, number })
    : msg("Scene {number}", { number });
}

/** All that hangs over the scene: violence, the Horrific chip, an Encounter to come, the sign. */
export function SceneConditions({ view, titled }: { view: View; titled?: boolean }) {
  const { scene, waiting } = view;
  const optional = <span class="omen-more" />;
  return (
    <ul class="omens">
      {titled && scene && (
        <li class="omen-scene">
          {sceneName(view)}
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
          {": "}
          {scene.violence === "shootout" ? msg("a duel") : msg("an open fight")}
        </li>
      )}
      {scene?.horrific && (
        <li class="woe-gain">
          <Chip />{" "}
          {msg("Horrific<optional> Violence</optional>: {adds} Difficulty", {
            optional,
            adds: signed(HORRIFIC_ADDS),
          })}
        </li>
      )}
      {scene?.burning && (
        <li>
          {msg("Failures burn a card<optional> until the scene ends</optional>", { optional })}
        </li>
      )}
      {waiting && (
        <li class="woe-gain">
          <Chip /> {msg("{name} faces an Encounter next", { name: <bdi>{waiting.name}</bdi> })}
        </li>
      )}
      {view.sign && (
        <li class="omen-sign">{msg("The Woe ran out: the Dealer may end the session")}</li>
      )}
    </ul>
  );
}

/** Between tests: where the story is, the deck, the pool, and what the suits stand for. */
function BetweenTests({ view, told, ended }: Props) {
  const { scene } = view;
  return (
    <>
      <div class="billing">
        <p class="eyebrow">{ended ? msg("The scene has ended") : sceneName(view)}</p>
        <Title text={scene?.title || ended || view.title || msg("The Posse rides")} />
      </div>
      {told && <Narration view={view} text={told} />}
      {scene?.cast.length ? <Cast view={view} /> : !told && <DeckAndWoe view={view} />}
      {!(told && (ended || scene?.cast.length)) && <Suits view={view} />}
    </>
  );
}

/** Whom the Posse has before it. The Dealer also sees what Grit a foe has left. */
function Cast({ view: { scene, screen } }: { view: View }) {
  return (
    <ul class="posters cast">
      {scene?.cast.map(({ name, description, out, foe: id }, place) => {
        const foe = screen?.foes.find((it) => it.id === id);
        return (
          <li key={place}>
            <span class="poster">
              <bdi class="poster-name">{name}</bdi> <i dir="auto">{description}</i>{" "}
              {out ? (
                <b class="poster-fate">{msg("Out of the fight")}</b>
              ) : (
                foe && <Grit foe={foe} />
              )}
            </span>
          </li>
        );
      })}
    </ul>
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
          {plural(
            "{count} card, {discards} discarded",
            "{count} cards, {discards} discarded",
            view.deck,
            { discards: view.discards },
          )}
        </p>
      </div>
      <div>
        <Chips count={view.woe} />
        <p class="muted">{plural("{count} Woe", "{count} Woe", view.woe)}</p>
      </div>
    </div>
  );
}

function Suits({ view }: { view: View }) {
  const suits = Object.entries({
    ...view.skills,
    skulls: msg("never a trump, gives the Dealer Woe"),
  });
  return (
    <ul class="suit-key">
      {suits.map(([suit, skills]) => (
        <li key={suit}>
          <SuitIcon suit={suit as Suit} />
          <b>{SUITS[suit as Suit].toLocaleLowerCase()}</b> <span class="muted">{skills}</span>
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
        {plural(
          "{name} discards {count} card.",
          "{name} discards {count} cards.",
          discard.cards.length,
          { name: <bdi>{called(view, discard.seat)}</bdi> },
        )}
      </p>
      {discard.woe && (
        <p class="warning woe-gain">
          <Chip /> {msg("Skulls were discarded. The Dealer gains one Woe.")}
        </p>
      )}
    </div>
  );
}
