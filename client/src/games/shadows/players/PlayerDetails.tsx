// All that is known of one player's Other, and the working behind their numbers.

import type { PlayerView, View } from "../../../generated/shadows";
import { counted, listed, RuleLink } from "../../kit";
import { OtherCharacteristics } from "./OtherCharacteristics";

export function PlayerDetails({ view, player }: { view: View; player: PlayerView }) {
  const sums = view.ending?.dooms.find(({ seat }) => seat === player.seat)?.sums ?? player.sums;
  const facades = view.cards.filter(
    ({ kind, owner }) => kind === "facade" && owner === player.seat,
  );
  const dotted = `${counted(sums.dotted_fed, "dotted card")} fed on + ${counted(sums.dotted_facades, "dotted Facade")}`;
  return (
    <div class="dossier">
      <div class="other-card">
        <p class="eyebrow">
          <bdi>{player.name}</bdi>’s Other · {player.other.in_web ? "in" : "outside"} the Web
        </p>
        <OtherCharacteristics other={player.other} />
      </div>
      <dl class="sums">
        <dt>
          <RuleLink rule="facade.enter">Facades</RuleLink>
        </dt>
        <dd>{listed([...facades.map(({ name }) => name), `${player.blank_facades} blank`])}</dd>
        <dt>
          <RuleLink rule="exposure.total">Exposure</RuleLink> {sums.total}
        </dt>
        <dd>
          {dotted}
          {sums.doubled && ", doubled because the Other is dotted"}.
          {!view.ending && ` Once the dots next spread it would be ${player.forecast}.`}
        </dd>
        {view.last_backlash !== null && (
          <>
            <dt>
              <RuleLink rule="end.hold">Hold</RuleLink> {sums.hold}
            </dt>
            <dd>
              {counted(sums.marks, "feeding mark")} + {counted(sums.facades, "Facade")} in the Web −{" "}
              {sums.written} written on the Other.
            </dd>
          </>
        )}
      </dl>
    </div>
  );
}
