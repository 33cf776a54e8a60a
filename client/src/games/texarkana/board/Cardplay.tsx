/** A test's cards, sums and result. */
import type { ComponentChildren } from "preact";
import type { Cardplay, Outcome, PlayingCard, Side } from "../../../generated/texarkana";
import { classes, listed } from "../../kit";
import { capital, cardName } from "../labels";
import { Card, CardBack } from "../pieces/Card";
import { SuitIcon } from "../pieces/SuitIcon";
import { Chip, Chips } from "../pieces/WoeChips";
import "./cardplay.css";

const KINDS = {
  plain: "",
  violence: "Act of violence",
  encounter: "Metaphysical Encounter",
  invocation: "Invocation",
};

function Trumps({ test }: { test: Cardplay }) {
  if (!test.trumps.length) return <span>No trumps</span>;
  return (
    <span>
      {test.trumps.map((suit) => (
        <SuitIcon key={suit} suit={suit} />
      ))}{" "}
      {listed(test.trumps.map(capital))} are trumps
    </span>
  );
}

/** More than this is a sentence, which the display face makes too big and too hard to read. */
const LONGEST_TITLE = 60;

export function Title({ text }: { text: string }) {
  return (
    <h2 dir="auto" class={classes(text.length > LONGEST_TITLE && "wordy")}>
      {text}
    </h2>
  );
}

export function Narration({ text }: { text: string }) {
  return (
    <p class="told" dir="auto">
      {text}
    </p>
  );
}

/** Who is tried, at what, and for what stakes. */
export function TestHeading({ test }: { test: Cardplay }) {
  const kind = KINDS[test.kind];
  return (
    <div class="billing">
      <p class="eyebrow dotted">
        {kind && !test.title.toLowerCase().includes(kind.toLowerCase()) && <b>{kind}</b>}
        <span>
          <bdi>{test.name}</bdi>
          {test.against && (
            <>
              {" "}
              against <bdi>{test.against}</bdi>
            </>
          )}
        </span>
        <Trumps test={test} />
      </p>
      <Title text={test.title} />
      {test.stakes && (
        <p class="muted billing-stakes">
          At stake: <bdi>{test.stakes}</bdi>
        </p>
      )}
    </div>
  );
}

/** Where the Dealer's cards all come in one step, they turn over one after another. */
export function beatsOf({ dealer }: Cardplay): number {
  return dealer.count === null ? 0 : dealer.cards.length;
}

/** Both sides' cards. Give it the test's number as its key, so that each card turns over once. */
export function CardplayCards({ test }: { test: Cardplay }) {
  const { player, dealer, outcome } = test;
  const burned = (card: PlayingCard) => outcome?.burned.some(({ id }) => id === card.id);
  const beats = beatsOf(test);
  return (
    <div class="showdown" style={{ "--beats": beats }} data-stage={test.stage}>
      <div class="sides">
        <Row name={test.name} side={player}>
          {player.cards.map((card, place) => (
            <span key={card.id} class="turning">
              <Card card={card} trump={!place && test.trumped} burned={burned(card)} />
            </span>
          ))}
          {!player.cards.length && <span class="card-place" />}
        </Row>
        <Row name="Dealer" side={dealer} late>
          {dealer.cards.map((card, place) => (
            <span key={card.id} class="turning" style={{ "--beat": beats && place }}>
              <Card card={card} />
            </span>
          ))}
          {!dealer.cards.length && <CardBack />}
        </Row>
      </div>
      <div class="reckoning">
        <Difficulty test={test} />
        {outcome && <Result outcome={outcome} />}
      </div>
      {outcome?.manifestation && (
        <p class="manifestation" dir="auto">
          {outcome.manifestation}
        </p>
      )}
      <Remarks test={test} />
    </div>
  );
}

function Remarks({ test }: { test: Cardplay }) {
  const { wager, outcome, dropped, gains } = test;
  const times = (text: string) => gains.filter((gain) => gain.text === text).length;
  return (
    <ul class={classes("remarks", outcome && "late")}>
      {wager && !outcome && (
        <li>
          Wagered: <b dir="auto">{wager.word}</b>, a {capital(wager.kind)}.
        </li>
      )}
      {test.traits.map((trait) => (
        <li key={trait} title={trait}>
          {trait}.
        </li>
      ))}
      {dropped && <li>The {cardName(dropped)} would have bust, and is dropped.</li>}
      {outcome?.wager && <li>{outcome.wager}</li>}
      {(outcome?.burns ?? test.risks).map(({ text }) => (
        <li key={text} class="warning">
          {text}
        </li>
      ))}
      {[...new Set(gains.map(({ text }) => text))].map((text) => (
        <li key={text + times(text)} class="warning woe-gain">
          <Chip /> {text} {times(text) > 1 && <b>×{times(text)}</b>}
        </li>
      ))}
    </ul>
  );
}

function Row(props: { name: string; side: Side; late?: boolean; children: ComponentChildren }) {
  const { name, side, late, children } = props;
  const [, working, score] = /^(.*?)(\S+)$/.exec(side.sum) ?? ["", side.sum, ""];
  return (
    <div class="side" style={{ "--overlaps": Math.max(side.cards.length - 1, 0) }}>
      <div class="spread">{children}</div>
      <p class="side-sum">
        <bdi class="muted">{name}</bdi>{" "}
        {side.sum && (
          <span class={classes(late && "late")}>
            {working}
            <b class={classes(side.bust && "warning")}>{score}</b>
          </span>
        )}
      </p>
    </div>
  );
}

/** The felt never shows it early, even to the Dealer, whose screen others may glance at. */
function Difficulty({ test: { difficulty, outcome } }: { test: Cardplay }) {
  const shown = outcome && difficulty;
  return (
    <p class={classes("difficulty", shown && "difficulty-shown")}>
      <span class="muted">Difficulty</span> <b>{shown ? shown.sum : "?"}</b>
      <Chips count={shown ? shown.chips : 0} />
    </p>
  );
}

function Result({ outcome }: { outcome: Outcome }) {
  return (
    <p class="result late">
      <strong class={classes("stamp", !outcome.success && "warning")}>
        {outcome.success ? "Success" : "Failure"}
      </strong>{" "}
      <span>{outcome.why}</span>
    </p>
  );
}
