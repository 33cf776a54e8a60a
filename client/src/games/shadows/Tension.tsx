import { useState } from "preact/hooks";
import type { View } from "../../generated/shadows";
import { classes, Dialog, RuleLink } from "../kit";
import { burning, Candles } from "./prophecy/Candles";
import { ProphecyLines } from "./prophecy/Prophecy";

/** The candles and the Tension. */
export function CandlesAndTension({ view }: { view: View }) {
  const { tension, threshold, prophecy } = view;
  return (
    <>
      <Candles verses={prophecy} />
      <span class="unseen">
        The Prophecy: {prophecy.filter(burning).length} of {prophecy.length} candles burn.
      </span>
      {!view.ending && (
        <span class={classes("tension", tension >= threshold - 1 && "tension-high")}>
          <span class="eyebrow">
            {tension < threshold ? `Tension ${tension} of ${threshold}` : "Tension is full"}
          </span>
          <span class="tension-bar">
            {Array.from({ length: threshold }, (_, place) => (
              <i key={place} class={classes(place < tension && "risen")} />
            ))}
          </span>
        </span>
      )}
    </>
  );
}

export function Status({ view }: { view: View }) {
  const [opened, setOpened] = useState(false);
  return (
    <>
      <button type="button" class="gauges" onClick={() => setOpened(true)}>
        <CandlesAndTension view={view} />
      </button>
      {opened && (
        <Dialog title="The Prophecy" onClose={() => setOpened(false)}>
          <ProphecyLines view={view} />
          <div class="muted">
            When <RuleLink rule="tension.threshold">Tension</RuleLink> reaches {view.threshold}, a
            Backlash follows. There {view.backlashes === 1 ? "has" : "have"} been{" "}
            {view.backlashes || "none"} so far.
            {view.last_backlash !== null && (
              <>
                {" "}
                They put out the <RuleLink rule="end.candles">candles</RuleLink>, and the world ends
                after {view.last_backlash}.
              </>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
