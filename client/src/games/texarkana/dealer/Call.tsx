/** A test that comes filled in, from the adventure or from a player: one tap on a name calls it. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CuedTest, DealerScreen } from "../../../generated/texarkana";
import {
  awayNote,
  classes,
  type Draft,
  firstTap,
  listed,
  msg,
  type Offer,
  term,
  useDraft,
  useSend,
  useSnapshot,
  useWriting,
} from "../../kit";
import { type Suit, signed, type View, withSkill } from "../labels";
import { isVerb, pickOf, useOffer } from "../offers";
import { Grit } from "../pieces/Grit";
import { Chip } from "../pieces/WoeChips";
import { cuedBy, Opener } from "./Forms";
import { chanceOf, difficultyOf } from "./odds";
import type { TestFormProps } from "./TestForm";

export const KINDS = {
  plain: "",
  invocation: "",
  violence: msg("Violence"),
  encounter: msg("An Encounter, 1 Woe"),
};
const MINUS = "−";
/** With more names in a row, a phone has no room for extra words or buttons beside them. */
export const ROOMY_NAMES = 3;

/** The id of the offer that the Dealer has picked from the scene's tests, in place of the cue's. */
export const preferred = signal<string | undefined>(undefined);

function difficultyInWords(number: number): string {
  const difficulty = signed(number);
  if (number < 0) return msg("Difficulty {difficulty}, easier", { difficulty });
  if (number > 0) return msg("Difficulty {difficulty}, harder", { difficulty });
  return msg("Difficulty {difficulty}", { difficulty });
}

function termsOf(view: View, draft: Draft, cued: CuedTest | undefined, difficulty: number): string {
  const suits = (draft.picked("trumps") as Suit[]).map((suit) => withSkill(view, suit));
  return [
    cued && KINDS[cued.kind],
    suits.length ? listed(suits) : msg("No trumps"),
    difficultyInWords(difficulty),
    draft.picked("horror").length > 0 && msg("Horror"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function foesHere({ scene }: View, { foes }: DealerScreen) {
  return foes.filter(({ id }) => scene?.cast.some(({ foe }) => foe === id));
}

export function Call(props: TestFormProps & { beside: ComponentChildren }) {
  const { view, screen, offer, beside } = props;
  const draft = useDraft(offer);
  const send = useSend();
  const snapshot = useSnapshot();
  const gold = !useWriting();
  const cued = cuedBy(offer, screen);
  const situation = cued?.situation ?? screen.test_situation;
  const attack = isVerb(offer, "attack");
  const wished = isVerb(offer, "intent.test");
  const seats =
    pickOf(offer, "who")?.options.filter(({ id }) => !wished || id === offer.about) ?? [];
  const rider = (seat: string) => view.posse.find((it) => it.seat === seat);
  const down = seats.filter(({ id }) => rider(id)?.condition === "down");
  const rested = screen.next_up.find((seat) => seats.some(({ id }) => id === seat));
  const foe = screen.foes.find(({ id }) => id === (cued?.foe ?? draft.picked("foe")[0]));
  const targets = attack ? foesHere(view, screen).filter(({ grit }) => grit) : [];
  const against = foe ? msg("Against {foe}", { foe: foe.name }) : msg("An act of violence");
  const total = chanceOf(screen, draft, situation, seats[0]?.id)?.total;
  const words = draft.text("words");
  const woe = pickOf(offer, "woe")?.options.find(({ id }) => id === draft.picked("woe")[0]);
  return (
    <section class="call" aria-label={msg("Suggested next step")}>
      <b class="call-aim" dir="auto">
        {draft.text("aim") || (attack && against) || (wished && msg("What they said aloud"))}
      </b>
      <div class="call-head">
        <p class="call-terms muted">
          {wished && foe && `${against} · `}
          {termsOf(view, draft, cued, total ?? difficultyOf(screen, draft))}
        </p>
        <Chips offer={offer} />
        <Opener offer={offer}>{msg("Change")}</Opener>
      </div>
      {targets.length > 1 && (
        <fieldset class="call-targets" aria-label={msg("Against")}>
          {targets.map(({ id, name, grit }) => (
            <button
              key={id}
              type="button"
              class="button choice"
              value={id}
              aria-pressed={id === foe?.id}
              onClick={() => draft.set("foe", [id])}
            >
              <bdi>{name}</bdi> <small>{msg("Grit {grit}", { grit })}</small>
            </button>
          ))}
        </fieldset>
      )}
      {foe && !wished && targets.length <= 1 && (
        <p class="call-foe">
          <bdi>{foe.name}</bdi> <Grit foe={foe} />
        </p>
      )}
      {words && (
        <div class="call-lead">
          <ToRead key={words} speaker={cued?.speaker} words={words} first />
          <Tell test={offer} />
        </div>
      )}
      {wished && <Stakes offer={offer} />}
      {attack && draft.text("stakes") && (
        <p class="call-terms muted">
          {msg("At stake: {stakes}", { stakes: draft.text("stakes") })}
        </p>
      )}
      {woe?.preview && <p class="preview">{woe.preview}</p>}
      {down.length > 0 && (
        <p class="call-down warning">
          {msg("A Down character can be tested, but Damage may kill.")}
        </p>
      )}
      <div class="tools main-row">
        {seats.map((seat) => {
          const chance = chanceOf(screen, draft, situation, seat.id);
          const fallen = down.includes(seat);
          const away = awayNote(snapshot, seat.id);
          return (
            <button
              key={seat.id}
              type="button"
              class={classes("button call-name", gold && seat.id === rested && "primary")}
              value={seat.id}
              aria-busy={draft.sending}
              onClick={(event) =>
                firstTap(event) && send(offer, { ...draft.values, who: [seat.id] })
              }
            >
              <span>
                {msg("<optional>Test </optional>{name}", {
                  optional: <span class="call-verb" />,
                  name: <bdi>{seat.label}</bdi>,
                })}
              </span>{" "}
              <small>
                {fallen && <b class="call-fallen">{term("a condition", "Down")} </b>}
                {chance &&
                  (seats.length > ROOMY_NAMES
                    ? msg("{percent}%", { percent: chance.percent })
                    : msg("{percent}% to win", { percent: chance.percent }))}
              </small>
              {rider(seat.id)?.will === 1 && <small>{msg("only 1 Will left")}</small>}
              {away && <small>{away}</small>}
            </button>
          );
        })}
        {beside}
      </div>
    </section>
  );
}

/** Long words are cut short to leave the story its room, until they are touched. */
export function ToRead(props: { speaker?: string; words: string; first?: boolean }) {
  const { speaker, words, first } = props;
  const [whole, setWhole] = useState(false);
  const line = (
    <>
      {speaker && <b>{speaker}: </b>}
      {words}
    </>
  );
  // Words that are to be spoken are needed whole, so there is nothing to tap.
  if (useSnapshot().style === "aloud") {
    return (
      <p class="read-aloud" dir="auto">
        <span class="eyebrow">{first ? msg("Read aloud before the test") : msg("Read aloud")}</span>{" "}
        {line}
      </p>
    );
  }
  return (
    <button type="button" class="call-words" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      <span class="to-read" dir="auto">
        {line}
      </span>
    </button>
  );
}

/** In writing, the words can go ahead of the test, for the Posse to answer. */
function Tell({ test }: { test: Offer }) {
  const offer = useOffer("adventure.tell", test.about);
  const draft = useDraft(test);
  const send = useSend();
  if (!offer) return null;
  const tell = async () => {
    const words = draft.text("words");
    const reworded = words !== offer.fields[0]?.initial;
    if ((await send(offer, { words })) && reworded) draft.set("words", "");
  };
  return (
    <button
      type="button"
      class="button"
      data-verb={offer.verb}
      onClick={(event) => firstTap(event) && tell()}
    >
      {offer.label}
    </button>
  );
}

/** A player's attempt has no stakes until the Dealer writes some, or counts it as the scene's test. */
function Stakes({ offer }: { offer: Offer }) {
  const draft = useDraft(offer);
  const field = pickOf(offer, "counts_as");
  const picked = field?.options.find(({ id }) => id === draft.picked("counts_as")[0]);
  const test = picked ?? field?.options[0];
  return (
    <div class="call-stakes">
      {picked && !draft.text("stakes") ? (
        <p class="preview">{picked.preview}</p>
      ) : (
        <input
          class="input"
          dir="auto"
          aria-label={msg("If they fail")}
          placeholder={msg("If they fail…")}
          value={draft.text("stakes")}
          onInput={(event) => draft.set("stakes", event.currentTarget.value)}
        />
      )}
      {field && test && (
        <button
          type="button"
          class="button choice"
          aria-pressed={!!picked}
          onClick={() => draft.toggle(field, test)}
        >
          {msg("Count it as “{aim}”", { aim: test.label })}
        </button>
      )}
    </div>
  );
}

/** Woe goes in a chip at a time. */
function Chips({ offer }: { offer: Offer }) {
  const draft = useDraft(offer);
  const field = pickOf(offer, "woe");
  if (!field) return null;
  const at = field.options.findIndex(({ id }) => id === draft.picked("woe")[0]);
  const [fewer, more] = [field.options[at - 1], field.options[at + 1]];
  return (
    <>
      {fewer && (
        <button
          type="button"
          class="button"
          aria-label={msg("Less: {field}", { field: field.label })}
          onClick={() => draft.toggle(field, fewer)}
        >
          {MINUS}
        </button>
      )}
      <button
        type="button"
        class={classes(
          "button call-woe",
          fewer && "call-woeful",
          (!more || more.refusal) && "refused",
        )}
        onClick={() => more && draft.toggle(field, more)}
      >
        <Chip />{" "}
        <span class="call-long">
          {fewer ? field.options[at]?.label : "+"} {field.label}
        </span>
        <span class="call-short" aria-hidden="true">
          {fewer ? msg("{count} added", { count: at }) : msg("Spend Woe")}
        </span>
      </button>
    </>
  );
}
