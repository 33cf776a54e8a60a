import type { Adversary } from "../../../generated/texarkana";
import { msg } from "../../kit";
import "./chips.css";

/** What is left of a foe, which only the Dealer sees. */
export function Grit({ foe: { grit, full_grit } }: { foe: Adversary }) {
  return (
    <span class="grit">
      <span aria-hidden="true">{"●".repeat(grit) + "○".repeat(full_grit - grit)}</span>{" "}
      {grit ? msg("Grit {grit}", { grit }) : msg("Out of the fight")}
    </span>
  );
}
