// Writing a Machination: choose its kind, touch its target, write, and seal it.
import { classes, type Offer, OfferButton, OfferForm, useOpenOffer } from "../../kit";

const VERB = "shadows.machination.";
/** Each drawing is 36 by 20: the cards, and then what the Machination does to them. */
const ONE = "M6 2h24v16H6z";
const TWO = "M1 2h11v8H1zM24 10h11v8H24z";
const KINDS: Record<string, [gist: string, cards: string, deed: string]> = {
  reveal: ["Add something true to a card", ONE, "M10 12c2-6 3 3 6-2s3 3 5 0 3 0 5 0"],
  bindnew: ["Bring in someone or something", "M1 2h11v8H1z", "M11 9c2 5 7 6 11 5M30 9v10M25 14h10"],
  bind: ["Tie a string between them", TWO, "M11 9c4 6 9 5 14 2"],
  corrupt: ["Rewrite what a card says", ONE, "M10 8h16M10 13h10M13 4l10 12"],
  sever: ["Cut a string", TWO, "M11 9l3 4M22 14l3-3M20 7l-4 12"],
};

const kindOf = (offer: Offer) => offer.verb.slice(VERB.length) + (offer.about ?? "");
export const isMachination = (offer: Offer) => offer.verb.startsWith(VERB);

function Kind({ offer }: { offer: Offer }) {
  const [gist, cards, deed] = KINDS[kindOf(offer)] ?? [];
  return (
    <OfferButton offer={offer}>
      <svg viewBox="0 0 36 20" aria-hidden="true">
        <path d={cards} />
        <path class="kind-deed" d={deed} />
      </svg>
      <span>
        <b>{offer.label}</b> <small>{gist}</small>
      </span>
    </OfferButton>
  );
}

export function Scheming({ offers }: { offers: Offer[] }) {
  const [open] = useOpenOffer();
  const chosen = offers.find(({ id }) => id === open?.id);
  const panel = (
    <div class="stack">
      <div class={classes("kinds", chosen && "kinds-chosen")}>
        {offers.map((offer) => (
          <Kind key={kindOf(offer)} offer={offer} />
        ))}
      </div>
      {chosen && <OfferForm key={kindOf(chosen)} offer={chosen} label="Seal it, face down" />}
    </div>
  );
  if (offers.some(({ due }) => due)) return panel;
  return (
    <details open={!!chosen}>
      <summary>Rewrite it</summary>
      {panel}
    </details>
  );
}
