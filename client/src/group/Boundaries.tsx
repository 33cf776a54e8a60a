/** The safety tools. Nothing here looks different to whoever used one. */
import { useState } from "preact/hooks";
import { OfferButton } from "../offers/OfferButton";
import { OfferForm } from "../offers/OfferForm";
import { Why } from "../rules/RuleLink";
import { Notice } from "../table/Banners";
import { useSitting, useSnapshot } from "../table/sitting";
import { Dialog } from "../ui/Dialog";
import { AskButton } from "./OfferDialog";
import "./group.css";

const KINDS = [
  { kind: "line", title: "Lines", meaning: "kept out of the story" },
  { kind: "veil", title: "Veils", meaning: "may happen, but off stage" },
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
        This is a horror story, and it should be a good evening for everyone. Name anything that you
        want left out (a line) or left undescribed (a veil). You need give no reason, and nobody is
        told who asked.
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
  const offer = useSitting().offer("table.boundary");
  return (
    <Dialog title="Lines and veils" onClose={onClose}>
      <Notice />
      <BoundaryList />
      {offer && (offer.refusal ? <Why refusal={offer.refusal} /> : <OfferForm offer={offer} />)}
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
  const sitting = useSitting();
  const resume = sitting.offer("table.resume");
  return (
    <div class="stack">
      <p>
        Take as long as you like. You might talk, or step away, or leave something out of the story
        from here on.
      </p>
      <AskButton verb="table.boundary" />
      <AskButton verb="table.undo" />
      {resume && <OfferButton offer={resume} class="primary" />}
    </div>
  );
}
