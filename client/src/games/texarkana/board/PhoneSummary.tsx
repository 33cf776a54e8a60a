import type { Cardplay } from "../../../generated/texarkana";
import { classes, usePhone } from "../../kit";
import { narration, type View } from "../labels";
import { useOffers } from "../offers";
import { BetweenSessions } from "./BetweenSessions";
import { beatsOf, CardplayCards, Narration, Title } from "./Cardplay";
import { Discarded, SceneConditions } from "./Tabletop";

/** On a phone the felt is a tab away, so what matters on it is repeated above the move. */
export function PhoneSummary({ view }: { view: View }) {
  const phone = usePhone();
  const told = narration(view);
  const busy = useOffers().all.some(({ due }) => due);
  if (!phone) return null;
  if (view.phase !== "session") {
    if (busy) return <Setting told={told} brief />;
    return view.screen && !view.ending ? null : (
      <div class="glance">
        <div class="baize-middle">
          <BetweenSessions view={view} told={told} />
        </div>
      </div>
    );
  }
  const test = view.test ?? view.last;
  return (
    <>
      <SceneConditions view={view} />
      {!test && !view.discard && <Setting title={view.scene?.title} told={told} brief={busy} />}
      {test && test.player.cards.length > 0 && (
        <div class={classes("glance", busy && test.outcome && "glance-brief")}>
          <About test={test} />
          <CardplayCards key={test.number} test={test} />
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

function Setting({ title, told, brief }: { title?: string; told?: string; brief: boolean }) {
  if (!title && !told) return null;
  return (
    <div class={classes("glance glance-setting", brief && "glance-brief")}>
      {title && <Title text={title} />}
      {told && <Narration text={told} />}
    </div>
  );
}

/** What is being tried, or once it has failed, what that costs. */
function About({ test }: { test: Cardplay }) {
  const { title, stakes, outcome } = test;
  const cost = outcome && !outcome.success && stakes;
  return (
    <p
      class={classes("glance-about", cost && "warning late")}
      style={{ "--beats": beatsOf(test) }}
      dir="auto"
    >
      {cost || title}
    </p>
  );
}
