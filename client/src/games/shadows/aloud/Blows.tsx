// A Conflict that is played aloud: the reasons are spoken, so each blow is one tap.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../generated/shadows";
import {
  FieldControl,
  firstTap,
  msg,
  type Offer,
  type Pick,
  useDraft,
  useOpenOffer,
  useSend,
} from "../../kit";
import { characterOf } from "../labels";
import { useActivationRank } from "../move/ShortList";

const FEW = 4;

export function pickOf(offer: Offer, name: string): Pick | undefined {
  return offer.fields.find((field): field is Pick => field.kind === "pick" && field.name === name);
}

interface TapProps {
  offer: Offer;
  field: string;
  option: string;
  children: ComponentChildren;
}

/** Picks an option and sends its form at once. */
function Tap({ offer, field, option, children }: TapProps) {
  const draft = useDraft(offer);
  const send = useSend();
  return (
    <button
      type="button"
      class="button"
      value={option}
      onClick={(event) =>
        firstTap(event) && !draft.sending && send(offer, { ...draft.values, [field]: [option] })
      }
    >
      {children}
    </button>
  );
}

function Activations({ view, offer, few }: { view: View; offer: Offer; few: number }) {
  const [whole, setWhole] = useState(false);
  const rank = useActivationRank(view);
  const options = (pickOf(offer, "use")?.options ?? [])
    .filter(({ refusal }) => !refusal)
    .sort((a, b) => rank(a) - rank(b));
  const fits = whole || options.length <= few + 1;
  return (
    <div class="blow-list" data-verb={offer.verb}>
      {options.slice(0, fits ? undefined : few).map(({ id, label, note }) => (
        <Tap key={id} offer={offer} field="use" option={id}>
          {/* A bare name, often the opponent's, does not read as something that could help. */}
          <bdi>
            {id.endsWith(":0")
              ? msg("{name} (say how this card helps you)", { name: label })
              : label}
          </bdi>{" "}
          <small>{note}</small>
        </Tap>
      ))}
      {!fits && (
        <button type="button" class="button plain" onClick={() => setWhole(true)}>
          {msg("Show all {count}", { count: options.length })}
        </button>
      )}
    </div>
  );
}

function Stunts({ offer }: { offer: Offer }) {
  const facade = pickOf(offer, "facade");
  // A bigger stunt that does no more than a smaller one only costs more.
  const sizes = pickOf(offer, "tokens")?.options.filter(
    ({ preview }, place, all) => !place || preview !== all[place - 1]?.preview,
  );
  return (
    <div class="blow-list" data-verb={offer.verb}>
      <p class="preview">
        {msg("A stunt is something that no human could do.")} {offer.preview}
      </p>
      {facade && <FieldControl offer={offer} field={facade} />}
      {sizes?.map(({ id, label, preview }) => (
        <Tap key={id} offer={offer} field="tokens" option={id}>
          <span>
            {offer.label} <small class="blow-effect">{preview}</small>
          </span>{" "}
          <small>{label}</small>
        </Tap>
      ))}
    </div>
  );
}

export function Blows(props: { view: View; activate?: Offer; stunt?: Offer }) {
  const { view, activate, stunt } = props;
  return (
    <div class="blows">
      {activate && (
        <Activations key={activate.id} view={view} offer={activate} few={stunt ? FEW - 2 : FEW} />
      )}
      {stunt && <Stunts offer={stunt} />}
    </div>
  );
}

/** Calls a Conflict with the character who is tapped. */
export function Opponents({ view, offer }: { view: View; offer: Offer }) {
  const [, choose] = useOpenOffer();
  const foes = pickOf(offer, "defender")?.options.filter(({ refusal }) => !refusal);
  return (
    <div class="blows">
      <div class="opened-head">
        <h3 tabIndex={-1} ref={focusOnce}>
          {msg("Who is the Conflict with?")}
        </h3>
        <button type="button" class="button plain" onClick={() => choose(undefined)}>
          {msg("Not now")}
        </button>
      </div>
      <div class="blow-list" data-verb={offer.verb}>
        {foes?.map(({ id, label }) => (
          <Tap key={id} offer={offer} field="defender" option={id}>
            <bdi>{characterOf(view, id)}</bdi> <small>{label}</small>
          </Tap>
        ))}
      </div>
    </div>
  );
}

/** The button that opened the list is gone, so the keyboard goes on from its heading. */
function focusOnce(heading: HTMLElement | null): void {
  heading?.focus();
}
