import { type Offer, OfferForm, useDraft } from "../../kit";

export const COSTLY = ["shadows.feed", "shadows.conflict.stunt"];
const SIZES = ["points", "tokens"];

/** A move that adds Tension says so on its button, which never scrolls away. */
export function Costly({ offer }: { offer: Offer }) {
  const draft = useDraft(offer);
  const [size] = offer.fields.flatMap((field) =>
    field.kind === "pick" && SIZES.includes(field.name)
      ? field.options.filter(({ id }) => draft.picked(field.name).includes(id))
      : [],
  );
  const cost = [size?.label, size?.note, offer.preview ?? size?.preview]
    .filter(Boolean)
    .join(" · ");
  const label = (
    <span class="costly">
      {offer.label}
      <small aria-hidden="true">{cost}</small>
    </span>
  );
  return (
    <>
      <p class="unseen" aria-live="polite">
        {cost}
      </p>
      <OfferForm offer={{ ...offer, preview: null }} label={label} />
    </>
  );
}
