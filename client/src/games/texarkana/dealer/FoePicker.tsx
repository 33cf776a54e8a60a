import { useLayoutEffect, useState } from "preact/hooks";
import { msg, type Offer, useDraft } from "../../kit";
import type { View } from "../labels";
import { pickOf } from "../offers";
import { TestForm, type TestFormProps } from "./TestForm";

/** The foe that the Dealer has named: for one test or, in violence, for the whole fight. */
export function useFoe({ session, scene }: View, test: Offer | undefined) {
  const during = scene?.violence ? `${session}.${scene.number}` : test?.id;
  const [named, setNamed] = useState<{ id?: string; during?: string }>({});
  const name = (id: string | undefined) => setNamed({ id, during });
  return [named.during === during ? named.id : undefined, name] as const;
}

interface Foes {
  against: Offer | undefined;
  naming: ReturnType<typeof useFoe>;
  onSent: () => void;
}

/** A test and a test against a foe are two offers. Naming a foe moves the draft across. */
export function TestFormWithFoes({
  against,
  naming: [named, setNamed],
  ...props
}: TestFormProps & Foes) {
  const foes = (against && pickOf(against, "foe")?.options.filter((it) => !it.refusal)) ?? [];
  const foe = foes.find(({ id }) => id === named);
  const offer = foe && against ? against : props.offer;
  const draft = useDraft(offer);
  const other = useDraft(offer === against ? props.offer : (against ?? offer));
  useLayoutEffect(() => {
    if (foe) draft.set("foe", [foe.id]);
  }, [offer.id, foe?.id]);
  const name = (id: string) => {
    if (!foe || foe.id === id) {
      for (const [field, value] of Object.entries(draft.values)) {
        if (field !== "difficulty" && field !== "foe") other.set(field, value);
      }
      // Words move rather than being copied, or they would come back in a later test.
      for (const text of ["aim", "stakes"]) draft.set(text, "");
    }
    setNamed(foe?.id === id ? undefined : id);
  };
  return (
    <TestForm {...props} offer={offer}>
      {foes.length > 0 && (
        <fieldset class="field" name="foe" aria-label={msg("Against a foe, if any")}>
          <div class="field-head">
            <span class="field-label">{msg("Against")}</span>
          </div>
          <div class="choices">
            {foes.map((option) => (
              <button
                key={option.id}
                type="button"
                class="button choice"
                value={option.id}
                aria-pressed={option === foe}
                onClick={() => name(option.id)}
              >
                <bdi>{option.label}</bdi>
              </button>
            ))}
          </div>
          {foe && <p class="preview">{foe.preview}</p>}
        </fieldset>
      )}
    </TestForm>
  );
}
