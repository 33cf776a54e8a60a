import type { ComponentChildren } from "preact";
import { msg } from "../i18n/messages";
import "./callout.css";

interface Props {
  title: ComponentChildren;
  onDismiss: () => void;
  /** The label of the button that sends it away. */
  dismissal?: string;
  children: ComponentChildren;
}

/** A word from the table, which stays until it is sent away. */
export function Callout({ title, onDismiss, dismissal = msg("Dismiss"), children }: Props) {
  return (
    <div class="callout">
      <div class="callout-head">
        <div class="eyebrow">{title}</div>
        <button type="button" class="button plain" onClick={onDismiss}>
          {dismissal}
        </button>
      </div>
      {children}
    </div>
  );
}
