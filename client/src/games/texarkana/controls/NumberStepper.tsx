import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes, msg, type Offer, type Option, type Pick, useDraft } from "../../kit";
import { SCORE_NAMES, SUITS } from "../labels";

interface Props {
  offer: Offer;
  field: Pick;
  /** Drawn before the label. */
  icon?: ComponentChildren;
  /** Drawn in place of the hint. */
  children?: ComponentChildren;
}

const AMOUNTS = ["amount", "count", "damage", "difficulty", "woe"];

/** Whether the field asks for an amount, a score or a foe's rating, and takes only numbers. */
export function isNumbers({ name, max, options }: Pick): boolean {
  const counts = AMOUNTS.includes(name) || name in SCORE_NAMES || name in SUITS;
  return counts && max === 1 && options.every(({ id }) => Number.isInteger(Number(id)));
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
      aria-label={name}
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
          msg("Less: {field}", { field: field.label }),
          open.findLast((option) => Number(option.id) < now),
        )}
        <output>{now ? label : 0}</output>
        {step(
          "+",
          msg("More: {field}", { field: field.label }),
          open.find((option) => Number(option.id) > now),
        )}
      </div>
      {children}
    </fieldset>
  );
}
