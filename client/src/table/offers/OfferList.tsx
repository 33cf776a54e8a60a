import { useLayoutEffect, useRef } from "preact/hooks";
import type { Offer } from "../../generated/api";
import { msg, plural } from "../../i18n/messages";
import { RefusalReason } from "../../pages/rules/RuleLink";
import { useStore } from "../store";
import { formKey } from "./drafts";
import { OfferButton } from "./OfferButton";
import { OfferForm } from "./OfferForm";

/** More refused offers than this are folded away. */
const FEW_REFUSED = 2;

/** The open form, then the other due offers, then the interruptions, then what is refused. */
export function OfferList({ offers }: { offers?: Offer[] }) {
  const store = useStore();
  const all = offers ?? store.listed.value;
  const open = all.find((offer) => offer.id === store.open.value?.id);
  const refused = all.filter((offer) => offer.refusal);
  const due = all.filter((offer) => offer.due && !offer.refusal);
  const forms = due.filter((offer) => offer.fields.length);
  const taps = due.filter((offer) => !offer.fields.length);
  const folded = refused.length > FEW_REFUSED;
  const quiet = all.filter((offer) => (offer.refusal ? !folded : !offer.due && offer !== open));
  const interrupting = open && !open.due;
  const lone = !open && due.length === 1 && !store.writing.value;

  return (
    <div class="offers">
      {!interrupting && (forms.length > 1 || !open) && (
        <Buttons offers={forms} class="offers-due" primary={lone} />
      )}
      {open && <Opened key={formKey(open)} offer={open} />}
      <Buttons offers={taps} class="offers-due" primary={lone} />
      <Buttons offers={quiet} class="offers-quiet" />
      {folded && (
        <details class="offers-refused">
          <summary>
            {plural(
              "{count} thing you cannot do now",
              "{count} things you cannot do now",
              refused.length,
            )}
          </summary>
          {refused.map((offer) => (
            <div key={formKey(offer)}>
              <b>{offer.label}</b>
              {offer.refusal && <RefusalReason refusal={offer.refusal} />}
            </div>
          ))}
        </details>
      )}
    </div>
  );
}

function Buttons(props: { offers: Offer[]; class: string; primary?: boolean }) {
  const { offers, primary } = props;
  if (!offers.length) return null;
  // A form shows its own preview once it is opened.
  const told = offers.filter((offer) => offer.preview && !offer.fields.length);
  return (
    <div class={props.class}>
      <div class="offers-grid main-row">
        {offers.map((offer) => (
          <OfferButton key={formKey(offer)} offer={offer} class={primary && "primary"} />
        ))}
      </div>
      {told.map((offer) => (
        <p key={formKey(offer)} class="preview">
          {offers.length > 1 && <b>{offer.label}: </b>}
          {offer.preview}
        </p>
      ))}
    </div>
  );
}

function Opened({ offer }: { offer: Offer }) {
  const store = useStore();
  const heading = useRef<HTMLHeadingElement>(null);
  const asked = !offer.due || store.game.onDemand?.includes(offer.verb);
  const Own = store.game.forms?.[offer.verb];
  // The button that opened an interruption is gone, so the keyboard goes on from its form.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class={asked ? "opened opened-aside" : "opened"}>
      {asked && (
        <div class="opened-head">
          <h3 ref={heading} tabIndex={-1}>
            {offer.label}
          </h3>
          <button type="button" class="button plain" onClick={() => store.choose(undefined)}>
            {msg("Not now")}
          </button>
        </div>
      )}
      {Own ? <Own view={store.snapshot.view} offer={offer} /> : <OfferForm offer={offer} />}
    </div>
  );
}
