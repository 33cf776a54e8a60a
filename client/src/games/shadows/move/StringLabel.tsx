import { type Field, FieldControl, msg, type Offer, useDraft } from "../../kit";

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
      <FieldControl offer={offer} field={field} />
      <p class="preview string-reading">
        {msg("It will read: {first} <b>{label}</b> {second}", {
          first: <bdi>{first || msg("the first card")}</bdi>,
          b: <b />,
          label: <bdi>{label || "…"}</bdi>,
          second: <bdi>{second || msg("the second card")}</bdi>,
        })}
      </p>
    </div>
  );
}
