import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../../generated/shadows";
import {
  msg,
  type Offer,
  OfferList,
  RefusalReason,
  useOpenOffer,
  usePhone,
  useSnapshot,
} from "../../kit";
import { DRAG } from "../Board";
import { Fates } from "../ending/Fates";
import { nameOf } from "../labels";
import { OwnTokens } from "../players/Players";
import { ProphecyLines } from "../prophecy/Prophecy";
import { ConflictExchange } from "./Conflict";
import { ANSWERS, kindOf, MACHINATIONS, MovePicker } from "./MovePicker";
import { MachinationSlips, PaperSlip } from "./PaperSlip";
import { SceneSummary } from "./SceneSummary";
import "./move.css";

/** The face-down cards that this seat may read. */
function Machinations({ view }: { view: View }) {
  const { you } = useSnapshot();
  const readable = view.scene?.machinations.filter(({ text }) => text) ?? [];
  if (!readable.length) return null;
  return (
    <ul class="slips" aria-label={msg("Machinations")}>
      {readable.map(({ seat, text }) => (
        <PaperSlip
          key={seat}
          title={
            seat === you
              ? msg("Your Machination · face down")
              : msg("{name} · for your eyes", { name: nameOf(view, seat) })
          }
        >
          {text}
        </PaperSlip>
      ))}
    </ul>
  );
}

function Scheming({ offers }: { offers: Offer[] }) {
  const [open] = useOpenOffer();
  const kinds = (
    <MovePicker kinds={MACHINATIONS} offers={offers} label={msg("Seal it, face down")} />
  );
  if (offers.some(({ due }) => due)) return kinds;
  return (
    <details open={offers.some(({ id }) => id === open?.id)}>
      <summary>{msg("Rewrite it")}</summary>
      {kinds}
    </details>
  );
}

/** What else is on offer to somebody with nothing to activate, who might think it is all over. */
function withWaysOn(refusal: string, offers: Offer[]): string {
  const ways = offers.filter((it) => !it.refusal && kindOf(it) !== "conflict.concede");
  if (!ways.length) return refusal;
  const moves = ways
    .map(({ label }) => label)
    .reduce((some, another) => msg("{some}, or {another}", { some, another }));
  return msg("{refusal} You can still: {moves}.", { refusal, moves });
}

/** A turn in a Conflict. It starts on the first way to go on, so that the Web is ready to touch. */
function Answering({ offers }: { offers: Offer[] }) {
  const [open, choose] = useOpenOffer();
  const usual = offers.find(({ due, refusal }) => due && !refusal);
  const ref = useRef<HTMLDivElement>(null);
  const unasked = useRef(false);
  useLayoutEffect(() => {
    // A form scrolls into view as it opens, but the prompt above this one has yet to be read.
    if (unasked.current) ref.current?.closest("section")?.scrollTo(0, 0);
    unasked.current = !open;
    if (!open) choose(usual);
  }, [open, usual]);
  const warning = offers.find((it) => kindOf(it) === "feed" && it !== open)?.preview;
  const stuck = offers.find((it) => kindOf(it) === "conflict.activate")?.refusal;
  return (
    <div class="stack" ref={ref}>
      {stuck && (
        <RefusalReason refusal={{ ...stuck, message: withWaysOn(stuck.message, offers) }} />
      )}
      <MovePicker kinds={ANSWERS} offers={offers} />
      {warning && open?.fields[0] && <p class="warning">{warning}</p>}
    </div>
  );
}

export function Move({ view }: { view: View }) {
  const { offers, you } = useSnapshot();
  const phone = usePhone();
  const { phase, scene, ending, unratified } = view;
  const offered = (verb: string) => offers.some((it) => kindOf(it) === verb && !it.refusal);
  const answering = !!you && scene?.conflict?.turn === you;
  const kinds = offers.filter((it) => kindOf(it) in (answering ? ANSWERS : MACHINATIONS));
  const rest = offers.filter(
    (it) => it.verb.startsWith("shadows.") && it.verb !== DRAG && !kinds.includes(it),
  );
  const spending =
    (phase === "playing" || phase === "conflict") &&
    view.players.find(({ seat }) => seat === you && scene?.actors.includes(seat));
  const exchange = scene?.conflict && <ConflictExchange view={view} conflict={scene.conflict} />;
  const reading = phase !== "substituting" && !offered("ratify.vote");
  return (
    <div class="wos-move">
      {phone && spending && <OwnTokens view={view} player={spending} />}
      {answering && <Answering offers={kinds} />}
      {exchange}
      {reading && <Machinations view={view} />}
      {!answering && kinds.length > 0 && <Scheming offers={kinds} />}
      <OfferList offers={rest} />
      <SceneSummary view={view} choosing={offered("exposure.choose")} />
      {phone && phase === "prophecy" && <ProphecyLines view={view} />}
      {phone && ending && <Fates view={view} ending={ending} />}
      {unratified.length > 0 && (
        <details>
          <summary>{msg("Machinations that never came to pass")}</summary>
          <MachinationSlips view={view} told={unratified} />
        </details>
      )}
    </div>
  );
}
