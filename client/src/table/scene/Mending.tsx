/** Words written after the fact: mending a post, and a scene's one line on what happened. */
import { useState } from "preact/hooks";
import { msg } from "../../i18n/messages";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { useCorrections } from "../offers/hooks";
import { OfferDialog } from "../offers/OfferDialog";
import { useStore } from "../store";

interface Props {
  verb: string;
  step: number;
  label: string;
}

function MendDialog({ verb, step, label, onClose }: Props & { onClose: () => void }) {
  const { offers, error } = useCorrections();
  const offer = offers?.find((it) => it.verb === verb && it.about === `${step}`);
  if (offer) return <OfferDialog offer={offer} onClose={onClose} typing />;
  if (!offers && !error) return null;
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{error?.message ?? msg("This can no longer be changed from your seat.")}</p>
    </Dialog>
  );
}

/** A pen, with the label beside it if `spelled`. */
export function MendButton({ spelled, ...props }: Props & { spelled?: boolean }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button
        type="button"
        class={spelled ? "button recap-ask" : "button plain icon-button mend"}
        aria-label={spelled ? undefined : props.label}
        aria-haspopup="dialog"
        onClick={() => setShown(true)}
      >
        <Icon name="pen" />
        {spelled && props.label}
      </button>
      {shown && <MendDialog {...props} onClose={() => setShown(false)} />}
    </>
  );
}

/** Closes the scene that began at `step`, with its one line or the invitation to write it. */
export function Recap({ step, words }: { step: number; words: string | null }) {
  const store = useStore();
  const seated = !!store.snapshot.you;
  const invited = store.offer("table.recap")?.about === `${step}`;
  if (!words && !seated) return null;
  return (
    <li class={classes("recap", invited && "recap-invited")}>
      {words && <Prose text={words} />}
      {seated && (
        <MendButton
          verb="table.recap"
          step={step}
          label={words ? msg("Mend this line") : msg("In one line, what happened?")}
          spelled={!words}
        />
      )}
    </li>
  );
}
