import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes, type Offer, type Option, type Pick, useDraft } from "../../kit";

interface Props {
  offer: Offer;
  field: Pick;
  /** Drawn before the label. */
  icon?: ComponentChildren;
  /** Drawn in place of the hint. */
  children?: ComponentChildren;
}

export function isNumbers(field: Pick): boolean {
  return field.max === 1 && field.options.every(({ label }) => /^[+−]?\d+$/.test(label));
}

/** A pick of one number from a long run, as a minus and a plus. */
export function NumberStepper({ offer, field, icon, children }: Props) {
  const draft = useDraft(offer);
  const id = useId();
  const [picked] = draft.picked(field.name);
  const open = field.options.filter(({ refusal }) => !refusal);
  const now = Number(picked ?? 0);
  const step = (sign: string, name: string, to: Option | undefined) => (
    <button
      type="button"
      class={classes("button", !to && "refused")}
      aria-label={`${name}: ${field.label}`}
      aria-disabled={!to}
      onClick={() => to && draft.set(field.name, [to.id])}
    >
      {sign}
    </button>
  );
  const label = open.find((option) => option.id === picked)?.label;
  return (
    <fieldset class="stepper" name={field.name} aria-labelledby={id}>
      <div class="stepper-row">
        {icon}
        <div class="stepper-name">
          <b id={id}>{field.label}</b>
          {!children && field.hint && <p class="field-note">{field.hint}</p>}
        </div>
        {step(
          "−",
          "Less",
          open.findLast((option) => Number(option.id) < now),
        )}
        <output>{now ? label : 0}</output>
        {step(
          "+",
          "More",
          open.find((option) => Number(option.id) > now),
        )}
      </div>
      {children}
    </fieldset>
  );
}
