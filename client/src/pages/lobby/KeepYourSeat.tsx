import { useState } from "preact/hooks";
import { msg } from "../../i18n/messages";
import { useStore } from "../../table/store";
import { useLoaded } from "../../ui/hooks";

/** Whether this game may well outlast the browser's memory of the seat. */
export function useWantsKey(): boolean {
  const { about, snapshot } = useStore();
  return !!snapshot.you && !snapshot.tour && (about.sessions || snapshot.style === "post");
}

export function SeatKeyButton() {
  const { keyed } = useStore().snapshot;
  const [shown, setShown] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setShown(true)}>
        {keyed ? msg("Replace my seat key") : msg("Get my seat key")}
      </button>
      {shown && <SeatKeyDialog onClose={() => setShown(false)} />}
    </>
  );
}

export function SeatKeyDialog({ onClose }: { onClose: () => void }) {
  const { value, error } = useLoaded(() => import("./SeatKey"));
  if (error) return <p class="warning">{error.message}</p>;
  return value ? <value.default onClose={onClose} /> : null;
}

export function KeepYourSeat() {
  const { keyed } = useStore().snapshot;
  if (!useWantsKey()) return null;
  return (
    <section class="box stack">
      <h2>{msg("Keep your seat")}</h2>
      <p class="muted">
        {keyed
          ? msg("You have a key. It brings your seat back on any device.")
          : msg("This story may take weeks. A key brings your seat back on any device.")}
      </p>
      <SeatKeyButton />
    </section>
  );
}
