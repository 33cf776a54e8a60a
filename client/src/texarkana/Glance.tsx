import { classes, usePhone } from "../kit";
import { Discarded, Omens } from "./felt/Felt";
import { Interlude } from "./felt/Interlude";
import { Showdown } from "./felt/Showdown";
import { useOffers } from "./offers";
import type { View } from "./words";

/** On a phone the felt is a tab away, so what matters on it is repeated above the move. */
export function Glance({ view }: { view: View }) {
  const phone = usePhone();
  const busy = useOffers().all.some(({ due }) => due);
  if (!phone) return null;
  if (view.phase !== "session") {
    return busy || (view.screen && !view.ending) ? null : (
      <div class="glance">
        <div class="baize-middle">
          <Interlude view={view} />
        </div>
      </div>
    );
  }
  const test = view.test ?? view.last;
  return (
    <>
      <Omens view={view} />
      {test && test.player.cards.length > 0 && (
        <div class={classes("glance", busy && test.outcome && "glance-brief")}>
          <Showdown key={test.number} test={test} />
        </div>
      )}
      {view.discard && (
        <div class={classes("glance", busy && "glance-brief")}>
          <Discarded view={view} discard={view.discard} />
        </div>
      )}
    </>
  );
}
