import type { View } from "../../../generated/shadows";
import { KeepLineButton, Latest, msg, Prose, useOpenOffer, useSnapshot } from "../../kit";
import { EventOverlays } from "../overlays/EventOverlays";
import { ProphecyLines } from "../prophecy/Prophecy";
import { Tray } from "../tray/Tray";
import { ConflictNow, LastBlow } from "./ConflictNow";
import "./aloud.css";

function InConflict({ view }: { view: View }) {
  const { you } = useSnapshot();
  const conflict = view.scene?.conflict;
  if (!conflict || conflict.turn !== you) return <ConflictNow view={view} />;
  const answering = conflict.owed > 0;
  return answering ? <LastBlow view={view} conflict={conflict} leading /> : null;
}

/** The next scene can be framed before an actor has looked down at how theirs went. */
function LastResult() {
  const { log, you } = useSnapshot();
  const begun = log.findLastIndex(({ scene }) => scene);
  const earlier = log.findLastIndex(({ scene }, place) => scene && place < begun);
  const result = log
    .slice(earlier + 1, begun)
    .findLast(({ rule, concerns }) => rule === "ratify.choose" && concerns?.includes(you ?? ""));
  if (!result) return null;
  return (
    <p class="field-note">{msg("How your last scene ended: {result}", { result: result.text })}</p>
  );
}

/** An actor's want and Machination, or all that the Audience is watching for. */
function InScene({ view }: { view: View }) {
  const { you, scene } = useSnapshot();
  const [open] = useOpenOffer();
  const role = view.scene?.roles.find(({ seat }) => seat === you);
  const scheming = view.phase === "scheming";
  if (open && !scheming) return null;
  // A Machination is written from the opening, and the Audience has no part to play instead.
  const opening = (scheming || !role) && scene?.opening;
  return (
    <>
      {scheming && <LastResult />}
      {!role && !scheming && <p class="eyebrow">{msg("You are the Audience")}</p>}
      {role?.want && (
        <p class="my-want" dir="auto">
          {scheming
            ? msg("An idea for your role: {want}", { want: <bdi>{role.want}</bdi> })
            : role.want}
        </p>
      )}
      {opening && (
        <div class="my-opening">
          <Prose text={opening} prose={scene.opening_prose} />
        </div>
      )}
      {!scheming && <Latest postsOnly />}
      <Tray view={view} />
      {!role && !scheming && <KeepLineButton />}
    </>
  );
}

export function MyPart({ view }: { view: View }) {
  const { phase } = view;
  const [open] = useOpenOffer();
  return (
    <>
      {phase === "conflict" ? (
        <InConflict view={view} />
      ) : phase === "prophecy" ? (
        <ProphecyLines view={view} />
      ) : phase === "scheming" || phase === "playing" ? (
        <InScene view={view} />
      ) : (
        <>
          {!(open && phase === "ratifying") && (
            <Latest postsOnly={!!view.ending} titled={phase === "framing"} />
          )}
          <Tray view={view} />
        </>
      )}
      <EventOverlays view={view} />
    </>
  );
}
