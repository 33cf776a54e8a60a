import { useEffect, useRef, useState } from "preact/hooks";
import { listed } from "../i18n/format";
import { msg } from "../i18n/messages";
import { OfferButton } from "./offers/OfferButton";
import { useStore } from "./store";

const VERDICT_MS = 8000;

/** Tells whoever asked what came of it. On a phone, the story that says so is out of sight. */
export function VoteResult() {
  const { vote, you, log, step } = useStore().snapshot;
  const asking = !!you && vote?.by === you;
  const asked = useRef(false);
  const [verdict, setVerdict] = useState("");
  useEffect(() => {
    const told = asked.current && !asking ? log.filter((it) => it.step === step) : [];
    asked.current = asking;
    setVerdict(told.find(({ rule, tone }) => !rule && tone === "tally")?.text ?? "");
    const timer = setTimeout(() => setVerdict(""), VERDICT_MS);
    return () => clearTimeout(timer);
  }, [asking]);
  return verdict ? <p class="banner verdict">{verdict}</p> : null;
}

export function VoteBanner() {
  const store = useStore();
  const { vote } = store.snapshot;
  if (!vote) return null;
  const offers = ["agree", "object", "withdraw"].flatMap((it) => store.offer(`table.${it}`) ?? []);
  return (
    <div class="banner vote">
      <div>
        <p>
          <b>{vote.text}</b>
        </p>
        {vote.warning && <p class="warning">{vote.warning}</p>}
        <p class="field-note">
          {msg("Agreed: {agreed} of the {needed} needed. Yet to answer: {names}.", {
            agreed: vote.agreed.length,
            needed: vote.needed,
            names: listed(vote.waiting.map((seat) => store.nameOf(seat))),
          })}
        </p>
      </div>
      <div class="row">
        {offers.map((offer) => (
          <OfferButton key={offer.verb} offer={offer} class={offer.due && "primary"} />
        ))}
      </div>
    </div>
  );
}
