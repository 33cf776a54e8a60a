/** A test that comes filled in, from the adventure or from a player: one tap on a name calls it. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { CuedTest } from "../../../generated/texarkana";
import {
  classes,
  type Draft,
  listed,
  msg,
  type Offer,
  useDraft,
  useSend,
  useWriting,
} from "../../kit";
import { SUITS, type Suit, signed } from "../labels";
import { pickOf } from "../offers";
import { Grit } from "../pieces/Grit";
import { Chip } from "../pieces/WoeChips";
import { cuedBy, Opener } from "./Forms";
import { firstTap } from "./OneTap";
import { chanceOf } from "./odds";
import type { TestFormProps } from "./TestForm";

export const KINDS = {
  plain: "",
  invocation: "",
  violence: msg("Violence"),
  encounter: msg("An Encounter, 1 Woe"),
};
const MINUS = "−";

/** The id of the offer that the Dealer has picked from the scene's tests, in place of the cue's. */
export const preferred = signal<string | undefined>(undefined);

function termsOf(draft: Draft, cued: CuedTest | undefined): string {
  const suits = draft.picked("trumps").map((suit) => SUITS[suit as Suit]);
  return [
    cued && KINDS[cued.kind],
    suits.length ? listed(suits) : msg("No trumps"),
    msg("Difficulty {difficulty}", { difficulty: signed(Number(draft.picked("difficulty")[0])) }),
    draft.picked("horror").length > 0 && msg("Horror"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Call(props: TestFormProps & { beside: ComponentChildren }) {
  const { view, screen, offer, beside } = props;
  const draft = useDraft(offer);
  const send = useSend();
  const gold = !useWriting();
  const cued = cuedBy(offer, screen);
  const adds = cued?.adds ?? screen.test_adds;
  const seats = pickOf(offer, "who")?.options.filter(({ id }) => cued || id === offer.about) ?? [];
  const tested = (seat: string) =>
    view.posse.find((it) => it.seat === seat)?.character?.tested ?? 0;
  const [rested] = seats.toSorted((one, other) => tested(one.id) - tested(other.id));
  const foe = screen.foes.find(({ name }) => name === cued?.foe);
  const words = draft.text("words");
  const woe = pickOf(offer, "woe")?.options.find(({ id }) => id === draft.picked("woe")[0]);
  return (
    <section class="call" aria-label={msg("Your cue")}>
      <div class="call-head">
        <b dir="auto">{draft.text("aim")}</b>
        <Chips offer={offer} />
        <Opener offer={offer}>{msg("Change")}</Opener>
      </div>
      <p class="call-terms muted">{termsOf(draft, cued)}</p>
      {foe && (
        <p class="call-foe">
          <bdi>{foe.name}</bdi> <Grit foe={foe} />
        </p>
      )}
      {words && (
        <p class="to-read" dir="auto">
          {cued?.speaker && <b>{cued.speaker}: </b>}
          {words}
        </p>
      )}
      {woe?.preview && <p class="preview">{woe.preview}</p>}
      <div class="tools">
        {seats.map((seat) => {
          const chance = chanceOf(screen, draft, adds, seat.id);
          return (
            <button
              key={seat.id}
              type="button"
              class={classes("button call-name", gold && seat === rested && "primary")}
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
              {chance && <small>{msg("{percent}%", { percent: chance.percent })}</small>}
            </button>
          );
        })}
        {beside}
      </div>
    </section>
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
        <Chip /> {fewer ? field.options[at]?.label : "+"}{" "}
        <span class="call-verb">{field.label}</span>
      </button>
    </>
  );
}
