import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OfferForm } from "../offers/OfferForm";
import { Why } from "../rules/RuleLink";
import { Notice } from "../table/Banners";
import { useSitting } from "../table/sitting";
import type { Offer } from "../types/api";
import { Dialog } from "../ui/Dialog";
import { classes } from "../ui/words";

interface Props {
  offer: Offer;
  onClose: () => void;
  /** Drawn in place of the generic form. */
  children?: ComponentChildren;
}

/** Table business is never one tap: the dialog first says what will happen. */
export function OfferDialog({ offer, onClose, children }: Props) {
  return (
    <Dialog title={offer.label} onClose={onClose}>
      <Notice />
      {offer.refusal ? (
        <Why refusal={offer.refusal} />
      ) : (
        (children ?? <OfferForm offer={offer} onSent={onClose} />)
      )}
    </Dialog>
  );
}

/** Opens one of the table's verbs in a dialog. It draws nothing unless the verb is offered. */
export function AskButton(props: { verb: string; class?: string; children?: ComponentChildren }) {
  const offer = useSitting().offer(props.verb);
  const [shown, setShown] = useState(false);
  useEffect(() => () => setShown(false), [!offer]);
  if (!offer) return null;
  return (
    <>
      <button type="button" class={classes("button", props.class)} onClick={() => setShown(true)}>
        {props.children ?? offer.label}
      </button>
      {shown && <OfferDialog offer={offer} onClose={() => setShown(false)} />}
    </>
  );
}
