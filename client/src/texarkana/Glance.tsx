import { usePhone } from "../kit";
import { Discarded, Omens } from "./felt/Felt";
import { Showdown, Trumps } from "./felt/Showdown";
import type { View } from "./words";

/** On a phone the felt is a tab away, so the cards in play are repeated above the move. */
export function Glance({ view }: { view: View }) {
  const phone = usePhone();
  if (!phone || view.phase !== "session") return null;
  const test = view.test ?? view.last;
  return (
    <>
      <Omens view={view} />
      {test && test.player.cards.length > 0 && (
        <div class="glance">
          <p class="eyebrow">
            <Trumps test={test} />
          </p>
          <Showdown key={test.number} test={test} />
        </div>
      )}
      {view.discard && (
        <div class="glance">
          <Discarded view={view} discard={view.discard} />
        </div>
      )}
    </>
  );
}
