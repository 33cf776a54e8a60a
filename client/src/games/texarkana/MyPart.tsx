/** What a phone shows at a table that plays aloud: a player's character and hand, or the Dealer's secret. */

import type { Cardplay } from "../../generated/texarkana";
import {
  KeepLineButton,
  Latest,
  latestOf,
  msg,
  plural,
  useOpenOffer,
  useSnapshot,
  ViewProse,
} from "../kit";
import { Glance } from "./board/Glance";
import { narration, type View } from "./labels";
import { useOffers } from "./offers";
import { Hand } from "./player/Hand";
import { FROM_HAND } from "./player/PlayerMove";
import "./my-part.css";

function Player({ view }: { view: View }) {
  const { you, scene } = useSnapshot();
  const [open] = useOpenOffer();
  const picking = useOffers().open(...FROM_HAND).length > 0;
  const sheet = view.posse.find(({ seat }) => seat === you)?.character?.sheet;
  const idle = !open && !picking;
  const cards = view.phase === "session" && (view.test || view.last || view.discard);
  return (
    <>
      {sheet && idle && !cards && !view.ending && (
        <div>
          <p class="eyebrow" dir="auto">
            {sheet.name}
          </p>
          <p class="my-want" dir="auto">
            {sheet.motivation}
          </p>
        </div>
      )}
      <Glance view={view} />
      <Latest postsOnly={scene?.playing || !!view.test || !view.scene} />
      {idle && view.test?.seat !== you && <Hand view={view} />}
    </>
  );
}

/** The Dealer's next move covers the cards, so this says how they fell and what they cost. */
function Reckoned({ test }: { test: Cardplay }) {
  const told = latestOf(useSnapshot()).some(({ success }) => success !== null);
  const skulls = test.gains.filter(({ rule }) => rule !== "woe.invocation").length;
  const gained = plural("A Skull gives you {count} Woe.", "Skulls give you {count} Woe.", skulls);
  const parts = [test.outcome?.why, test.outcome?.burns[0]?.text, skulls > 0 && gained];
  return told ? <p class="field-note">{parts.filter(Boolean).join(" ")}</p> : null;
}

function Dealer({ view }: { view: View }) {
  const page = view.screen?.story.page;
  const [open] = useOpenOffer();
  const leaving = ["adventure.scene", "campaign.end"].includes(view.screen?.cue?.verb ?? "");
  const calm = view.phase === "session" && !view.test && !open;
  return (
    <>
      <Glance view={view} />
      <Latest postsOnly={!!view.test || !view.scene} />
      {!view.test && view.last && <Reckoned test={view.last} />}
      {calm && page?.secret && !leaving && (
        <div class="my-secret">
          <p class="eyebrow">{msg("Only you see this")}</p>
          <p dir="auto">{page.secret}</p>
        </div>
      )}
      {calm && view.scene && <KeepLineButton />}
    </>
  );
}

export function MyPart({ view }: { view: View }) {
  const lastWords = view.ending && narration(view);
  return (
    <>
      {lastWords && (
        <p class="my-want" dir="auto">
          <ViewProse view={view} text={lastWords} />
        </p>
      )}
      {view.screen ? <Dealer view={view} /> : <Player view={view} />}
    </>
  );
}
