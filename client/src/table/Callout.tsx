import type { ComponentChildren, Ref } from "preact";
import { msg } from "../i18n/messages";
import { classes } from "../ui/classes";

interface Props {
  title: ComponentChildren;
  onDismiss: () => void;
  /** The label of the button that sends it away. */
  dismissal?: string;
  class?: string;
  ref?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** A word from the table, beside the move. */
export function Callout({ title, onDismiss, dismissal = msg("Dismiss"), ...rest }: Props) {
  return (
    <div ref={rest.ref} class={classes("aside", rest.class)}>
      <div class="aside-head">
        <div class="eyebrow">{title}</div>
        <button type="button" class="button plain" onClick={onDismiss}>
          {dismissal}
        </button>
      </div>
      {rest.children}
    </div>
  );
}
