// The forms and fields that differ a little from the generic ones.

import { type Field, FieldControl, msg, type Offer, OfferForm, useDraft } from "../../kit";

/** With its story question ahead of its picks. */
export function storyFirst(offer: Offer): Offer {
  const of = (kind: string) => offer.fields.filter((field) => field.kind === kind);
  return { ...offer, fields: [...of("text"), ...of("pick")] };
}

/** A button with the same words as the one just pressed would look as if nothing had happened. */
export function Confirm({ offer }: { offer: Offer }) {
  return <OfferForm offer={offer} label={msg("Yes, I am sure")} />;
}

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
  const ordered = offer.verb === "shadows.conflict.stunt" ? storyFirst(offer) : offer;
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
      <OfferForm offer={{ ...ordered, preview: null }} label={label} />
    </>
  );
}

export const FACADE = "shadows.facade.enter";

/** The price comes first, and then the name, since the card is picked already. */
export function Facade({ offer }: { offer: Offer }) {
  const named = offer.fields.filter(({ name }) => name === "name");
  const fields = [...named, ...offer.fields.filter((field) => !named.includes(field))];
  return <OfferForm offer={{ ...offer, fields }} explained stepwise long />;
}

/** The names at a new string's two ends, as far as the form has them. A new card comes first. */
function useEnds(offer: Offer): (string | undefined)[] {
  const draft = useDraft(offer);
  const picked = offer.fields.flatMap((field) =>
    field.kind === "pick"
      ? draft.picked(field.name).map((id) => field.options.find((it) => it.id === id)?.label)
      : [],
  );
  const named = offer.fields.some(({ name }) => name === "name");
  return named ? [draft.text("name").trim(), ...picked] : picked;
}

/** A string's label, and the sentence that it makes, so that nobody ties one backwards. */
export function StringLabel({ offer, field }: { offer: Offer; field: Field }) {
  const [first, second] = useEnds(offer);
  const label = useDraft(offer).text(field.name).trim();
  return (
    <div>
      <p class="preview string-reading">
        {first &&
          second &&
          msg("It will read: {first} <b>{label}</b> {second}", {
            first: <bdi>{first}</bdi>,
            b: <b />,
            label: <bdi>{label || "…"}</bdi>,
            second: <bdi>{second}</bdi>,
          })}
      </p>
      <FieldControl offer={offer} field={field} />
    </div>
  );
}
