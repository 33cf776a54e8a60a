import { useState } from "preact/hooks";
import { msg } from "../../i18n/messages";
import { Dialog } from "../../ui/Dialog";
import { useCorrections } from "../offers/hooks";
import { OfferDialog } from "../offers/OfferDialog";
import { useSnapshot } from "../store";

/** At a table that plays aloud, anybody can write down a good line and say who spoke it. */
export function KeepLineButton() {
  const { style, status, scene, you } = useSnapshot();
  const [shown, setShown] = useState(false);
  if (style !== "aloud" || status !== "playing" || !scene || !you) return null;
  return (
    <>
      <button
        type="button"
        class="button plain"
        aria-haspopup="dialog"
        onClick={() => setShown(true)}
      >
        {msg("Write down what somebody said")}
      </button>
      {shown && <KeepLineDialog onClose={() => setShown(false)} />}
    </>
  );
}

function KeepLineDialog({ onClose }: { onClose: () => void }) {
  const { offers, error } = useCorrections(0);
  const offer = offers?.find(({ verb }) => verb === "table.keep_line");
  if (offer) return <OfferDialog offer={offer} onClose={onClose} typing />;
  if (!offers && !error) return null;
  return (
    <Dialog title={msg("Save a quote")} onClose={onClose}>
      <p>{error?.message ?? msg("You cannot save a quote just now.")}</p>
    </Dialog>
  );
}
