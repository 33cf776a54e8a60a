import { useState } from "preact/hooks";
import { msg } from "../../../i18n/messages";
import { useLoaded } from "../../../ui/hooks";
import { useSnapshot } from "../../store";

export function AlertsButton() {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setShown(true)}>
        {msg("Tell me when it is my move")}
      </button>
      {shown && <Loaded onClose={() => setShown(false)} />}
    </>
  );
}

function Loaded({ onClose }: { onClose: () => void }) {
  const { value, error } = useLoaded(() => import("./AlertsDialog"));
  if (error) return <p class="warning">{error.message}</p>;
  return value ? <value.default onClose={onClose} /> : null;
}

/** For the lobby of a game by post. */
export function BeTold() {
  const { you, style } = useSnapshot();
  if (!you || style !== "post") return null;
  return (
    <section class="box stack">
      <h2>{msg("Alerts")}</h2>
      <p class="muted">{msg("Close this page whenever you like. The table can call you back.")}</p>
      <AlertsButton />
    </section>
  );
}
