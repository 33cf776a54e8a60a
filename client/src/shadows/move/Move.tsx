import { Offers, usePhone, useSnapshot } from "../../kit";
import type { View } from "../../types/shadows";
import { DRAG } from "../Board";
import { Fates } from "../moments/Fates";
import { Verses } from "../moments/Prophecy";
import { Slip, ToldSlips } from "../moments/Slip";
import { nameOf } from "../words";
import { Exchange } from "./Conflict";
import { isMachination, Scheming } from "./Scheming";
import { Situation } from "./Situation";
import "./move.css";

/** The face-down cards that this seat may read. */
function Machinations({ view }: { view: View }) {
  const { you } = useSnapshot();
  const readable = view.scene?.machinations.filter(({ text }) => text) ?? [];
  if (!readable.length) return null;
  return (
    <ul class="slips" aria-label="Machinations">
      {readable.map(({ seat, text }) => (
        <Slip
          key={seat}
          title={
            seat === you ? "Your Machination · face down" : `${nameOf(view, seat)} · for your eyes`
          }
        >
          {text}
        </Slip>
      ))}
    </ul>
  );
}

export function Move({ view }: { view: View }) {
  const { offers, you } = useSnapshot();
  const phone = usePhone();
  const offered = (verb: string) => offers.some((it) => it.verb === verb && !it.refusal);
  const schemes = offers.filter(isMachination);
  const rest = offers.filter(
    (it) => it.verb.startsWith("shadows.") && it.verb !== DRAG && !isMachination(it),
  );
  const conflict = view.scene?.conflict;
  const exchange = conflict && <Exchange view={view} conflict={conflict} />;
  return (
    <div class="wos-move">
      {phone && view.phase === "prophecy" && <Verses view={view} />}
      {conflict?.turn !== you && exchange}
      {!conflict && !offered("shadows.ratify.vote") && <Machinations view={view} />}
      {schemes.length > 0 && <Scheming offers={schemes} />}
      <Offers offers={rest} />
      {conflict?.turn === you && exchange}
      {conflict && <Machinations view={view} />}
      <Situation view={view} choosing={offered("shadows.exposure.choose")} />
      {phone && view.ending && <Fates view={view} ending={view.ending} />}
      {view.unratified.length > 0 && (
        <details>
          <summary>Machinations that never came to pass</summary>
          <ToldSlips view={view} told={view.unratified} />
        </details>
      )}
    </div>
  );
}
