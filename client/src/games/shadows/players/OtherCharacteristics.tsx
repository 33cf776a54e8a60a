import type { OtherView } from "../../../generated/shadows";
import { msg } from "../../kit";
import { OTHER_SLOTS } from "../labels";

/** An Other's Name, Need and Shame, with a ruled line for each that is still blank. */
export function OtherCharacteristics({ other }: { other: OtherView }) {
  return (
    <dl class="other-lines">
      {OTHER_SLOTS.map((slot, place) => (
        <div key={slot}>
          <dt>{slot}</dt>
          <dd dir="auto">
            {other.characteristics[place] ?? <span class="unseen">{msg("unknown")}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
