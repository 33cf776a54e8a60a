/** The Dealer's form for a test or an Encounter: who, a trump, the Difficulty, and done. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Adversary, DealerScreen } from "../../../generated/texarkana";
import {
  Choices,
  type Draft,
  type Field,
  FieldControl,
  msg,
  type Offer,
  OfferForm,
  type Pick,
  RefusalReason,
  useDraft,
  useReducedMotion,
} from "../../kit";
import { NumberStepper } from "../controls/NumberStepper";
import { called, type Suit, signed, type View } from "../labels";
import { isVerb, pickOf } from "../offers";
import { SuitIcon } from "../pieces/SuitIcon";
import { Chip } from "../pieces/WoeChips";
import "./dealer.css";

export interface TestFormProps {
  view: View;
  screen: DealerScreen;
  offer: Offer;
}

export function TestForm(
  props: TestFormProps & { children?: ComponentChildren; onSent?: () => void },
) {
  const { view, screen, offer, children, onSent } = props;
  const draft = useDraft(offer);
  const encounter = isVerb(offer, "encounter");
  const [who] = draft.picked("who");
  const name = who && called(view, who);
  const extras = offer.fields.filter((it) => it.kind === "text" || it.name === "horror");
  const worded = extras.some((it) => draft.values[it.name]?.length);
  const [unfolded, setUnfolded] = useState(worded);
  // A cue may fill them in from outside, and they must not be sent unseen.
  useEffect(() => void (worded && setUnfolded(true)), [worded]);
  const box = useWoeInSight(!!who && (draft.picked("trumps").length > 0 || chosen(offer)));
  const words = extras.map((field) => (
    <FieldControl key={field.name} offer={offer} field={about(field, name)} />
  ));
  // What an Encounter is comes before its terms. A test's words are usually only spoken.
  const vision = encounter && words.shift();
  const pick = (field: string, draw: (field: Pick) => ComponentChildren) => {
    const found = pickOf(offer, field);
    return found && draw(found);
  };
  const chance = chanceOf(screen, draft, encounter ? screen.encounter_adds : screen.test_adds);
  const label = (
    <>
      {encounter ? msg("Begin the Encounter") : offer.label}
      {chance && <span class="odds">{msg("{percent}% chance", { percent: chance.percent })}</span>}
    </>
  );
  return (
    <div ref={box} class="test-form">
      <OfferForm offer={offer} label={label} onSent={onSent}>
        {pick("who", (field) => (
          <Choices offer={offer} field={field} />
        ))}
        {children}
        {vision}
        {pick("trumps", (field) => (
          <Trumps offer={offer} field={field} />
        ))}
        {pick("difficulty", (field) => (
          <Choices
            offer={offer}
            field={{ ...field, label: msg("Secret Difficulty"), hint: null }}
          />
        ))}
        {pick("woe", (field) => (
          <Woe offer={offer} field={field} />
        ))}
        {chance && (
          <p class="unseen" aria-live="polite">
            {msg("With Difficulty {total} in all, {name} succeeds about {percent}% of the time.", {
              total: signed(chance.total),
              name: <bdi>{name}</bdi>,
              percent: chance.percent,
            })}
          </p>
        )}
        {words.length < 2 ? (
          words
        ) : (
          <details
            class="fold"
            open={unfolded}
            onToggle={(it) => setUnfolded(it.currentTarget.open)}
          >
            <summary>{msg("Add words, or mark it as horror")}</summary>
            <div class="stack">{words}</div>
          </details>
        )}
      </OfferForm>
    </div>
  );
}

/** Whether who is tested is a choice, as it is not with a Posse of one. */
function chosen(offer: Offer): boolean {
  return !pickOf(offer, "who")?.initial?.length;
}

/** Once a test is begun, all of its terms come into view, from under the last test's cards. */
function useWoeInSight(begun: boolean) {
  const box = useRef<HTMLDivElement>(null);
  const behavior = useReducedMotion() ? "instant" : "smooth";
  const before = useRef(begun);
  useEffect(() => {
    const woe = box.current?.querySelector(".woe-field");
    if (begun && !before.current) woe?.scrollIntoView({ block: "nearest", behavior });
    before.current = begun;
  }, [begun]);
  return box;
}

/** Of the suggestions made from the Posse's sheets, only those about the one who is tried. */
function about(field: Field, name: string | undefined): Field {
  if (field.kind !== "text" || !name) return field;
  return { ...field, suggestions: field.suggestions?.filter((idea) => idea.includes(name)) };
}

function Trumps({ offer, field }: { offer: Offer; field: Pick }) {
  return (
    <Choices
      offer={offer}
      field={{ ...field, hint: null }}
      render={(option) => (
        <>
          <SuitIcon suit={option.id as Suit} /> <b>{option.label}</b> <small>{option.note}</small>
        </>
      )}
    />
  );
}

/** Chips go in one at a time. Whatever stops the next one is said before it is tried. */
function Woe({ offer, field }: { offer: Offer; field: Pick }) {
  const [picked] = useDraft(offer).picked(field.name);
  const at = field.options.findIndex(({ id }) => id === picked);
  const preview = field.options[at]?.preview;
  const refusal = field.options[at + 1]?.refusal;
  return (
    <div class="woe-field" data-chips={picked}>
      <NumberStepper offer={offer} field={field} icon={<Chip />}>
        <div class="field-note" aria-live="polite">
          {preview ? <p class="preview">{preview}</p> : !refusal && field.hint}
          {refusal && <RefusalReason refusal={refusal} />}
        </div>
      </NumberStepper>
    </div>
  );
}

/** Reads the server's table of odds for what has been picked so far. */
function chanceOf(screen: DealerScreen, draft: Draft, adds: number) {
  const trumps = draft.picked("trumps") as Suit[];
  const [difficulty] = draft.picked("difficulty");
  const foe = screen.foes.find(({ id }) => id === draft.picked("foe")[0]);
  const base = difficulty === "rating" ? ratingOf(foe, trumps) : Number(difficulty);
  const total = base + Number(draft.picked("woe")[0]) + adds;
  const table = screen.odds.find(({ seat }) => seat === draft.picked("who")[0])?.percent;
  const row = table && nearest(table, trumps.length);
  const percent = row && nearest(row, total - screen.odds_from);
  return percent === undefined ? undefined : { total, percent };
}

function ratingOf(foe: Adversary | undefined, trumps: Suit[]): number {
  const suit = foe?.precedence.find((it) => trumps.includes(it));
  return foe && suit ? foe.ratings[suit] : 0;
}

function nearest<T>(list: T[], place: number): T | undefined {
  return list[Math.max(0, Math.min(place, list.length - 1))];
}
