import type { ComponentType } from "preact";
import { msg } from "../i18n/messages";
import { Dialog } from "./Dialog";
import { useLoaded } from "./hooks";

/** A dialog or panel whose code is fetched when it is first opened. */
export function lazy<Props extends { onClose: () => void }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return (props) => {
    const { value, error } = useLoaded(load);
    if (value) return <value.default {...props} />;
    return error ? (
      <Dialog title={msg("This did not load")} onClose={props.onClose}>
        <p>{msg("Check your connection, then reload the page. What you have typed is kept.")}</p>
      </Dialog>
    ) : null;
  };
}
