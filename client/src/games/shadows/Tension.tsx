import { useState } from "preact/hooks";
import type { View } from "../../generated/shadows";
import { classes, Dialog, msg, plural, RuleLink } from "../kit";
import { burning, Candles } from "./prophecy/Candles";
import { ProphecyLines } from "./prophecy/Prophecy";

/** The candles and the Tension. */
export function CandlesAndTension({ view }: { view: View }) {
  const { tension, threshold, prophecy } = view;
  return (
    <>
      <Candles verses={prophecy} />
      <span class="unseen">
        {plural(
          "The Prophecy: {count} of {all} candles burn.",
          "The Prophecy: {count} of {all} candles burn.",
          prophecy.filter(burning).length,
          { all: prophecy.length },
        )}
      </span>
      {!view.ending && (
        <span class={classes("tension", tension >= threshold - 1 && "tension-high")}>
          <span class="eyebrow">
            {tension < threshold
              ? msg("Tension <count>{tension} of {threshold}</count>", {
                  tension,
                  threshold,
                  count: <span class="tension-count" />,
                })
              : msg("Tension is full")}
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
        <Dialog title={msg("The Prophecy")} onClose={() => setOpened(false)}>
          <ProphecyLines view={view} />
          <div class="muted">
            {msg(
              "When <link>Tension</link> reaches {threshold}, there is a Backlash: the Chosen One learns more, and may Expose an Other.",
              {
                link: <RuleLink rule="tension.threshold" />,
                threshold: view.threshold,
              },
            )}{" "}
            {view.backlashes
              ? plural(
                  "There has been {count} so far.",
                  "There have been {count} so far.",
                  view.backlashes,
                )
              : msg("There have been none so far.")}{" "}
            {view.last_backlash !== null &&
              msg("Each one puts out <link>candles</link>, and the world ends after {last}.", {
                link: <RuleLink rule="end.candles" />,
                last: view.last_backlash,
              })}
          </div>
        </Dialog>
      )}
    </>
  );
}
