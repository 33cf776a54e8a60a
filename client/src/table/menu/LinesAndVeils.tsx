/** The safety tools. Nothing here looks different to whoever used one. */

import { useState } from "preact/hooks";
import { msg, term } from "../../i18n/messages";
import { RefusalReason } from "../../pages/rules/RuleLink";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../Banners";
import { OfferButton } from "../offers/OfferButton";
import { OfferDialogButton } from "../offers/OfferDialog";
import { OfferForm } from "../offers/OfferForm";
import { useSnapshot, useStore } from "../store";
import "./menu.css";

const KINDS = [
  { kind: "line", title: term("safety tool", "Lines"), meaning: msg("kept out of the story") },
  { kind: "veil", title: term("safety tool", "Veils"), meaning: msg("may happen, but off stage") },
];

function useBoundaries() {
  const { boundaries } = useSnapshot();
  return KINDS.map((it) => ({
    ...it,
    texts: boundaries.filter(({ kind }) => kind === it.kind).map(({ text }) => text),
  })).filter(({ texts }) => texts.length);
}

export function BoundaryList() {
  const kinds = useBoundaries();
  return (
    <>
      <p class="muted">
        {msg(
          "This is a horror story, and it should be a good evening for everyone. Name anything that you want left out (a line) or left undescribed (a veil). You need give no reason, and nobody is told who asked.",
        )}
      </p>
      {kinds.map(({ kind, title, meaning, texts }) => (
        <div key={kind} class="field">
          <p>
            <b>{title}</b> <span class="field-note">{meaning}</span>
          </p>
          <ul class="boundaries">
            {texts.map((text) => (
              <li key={text} class={`boundary-${kind}`} dir="auto">
                {text}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

export function BoundariesDialog({ onClose }: { onClose: () => void }) {
  const offer = useStore().offer("table.boundary");
  return (
    <Dialog title={msg("Lines and veils")} onClose={onClose}>
      <Notice />
      <BoundaryList />
      {offer &&
        (offer.refusal ? <RefusalReason refusal={offer.refusal} /> : <OfferForm offer={offer} />)}
    </Dialog>
  );
}

export function BoundarySummary() {
  return (
    <span class="boundary-summary">
      {useBoundaries().map(({ kind, title, texts }) => (
        <span key={kind}>
          <b class="eyebrow">{title}</b> <bdi>{texts.join(" · ")}</bdi>{" "}
        </span>
      ))}
    </span>
  );
}

/** Keeps them in view all game, at the foot of the table. */
export function BoundaryStrip() {
  const [shown, setShown] = useState(false);
  if (!useSnapshot().boundaries.length) return null;
  return (
    <>
      <button type="button" class="boundary-strip" onClick={() => setShown(true)}>
        <BoundarySummary />
      </button>
      {shown && <BoundariesDialog onClose={() => setShown(false)} />}
    </>
  );
}

export function Paused() {
  const store = useStore();
  const resume = store.offer("table.resume");
  return (
    <div class="stack">
      <p>
        {msg(
          "Take as long as you like. You might talk, or step away, or leave something out of the story from here on.",
        )}
      </p>
      <OfferDialogButton verb="table.boundary" />
      <OfferDialogButton verb="table.undo" />
      {resume && <OfferButton offer={resume} class="primary" />}
    </div>
  );
}
