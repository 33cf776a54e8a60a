import { useEffect } from "preact/hooks";
import { addressOf } from "../../connection/http";
import { msg } from "../../i18n/messages";
import { Offline } from "../../table/Banners";
import { BoundarySummary } from "../../table/menu/LinesAndVeils";
import { PlayerCard } from "../../table/PlayerCard";
import { PassageItem } from "../../table/scene/Passage";
import { passagesOf } from "../../table/scene/passages";
import { SceneHead } from "../../table/scene/SceneHead";
import { useStore } from "../../table/store";
import { TableProvider } from "../../table/TableProvider";
import { VoteBanner } from "../../table/VoteBanner";
import { classes } from "../../ui/classes";
import { useTitle } from "../../ui/Page";
import { JoinCode, QrCode, useSharedAddress } from "../lobby/ShareLink";
import "./screen.css";

const PASSAGES = 10;

/** It never reads this browser's seat, so it is sent no secret that it could show. */
export default function SharedScreenPage({ id }: { id: string }) {
  return (
    <TableProvider table={id}>
      <Screen />
    </TableProvider>
  );
}

/** Where the browser allows it: plain http has no wake lock. */
function useAwake(): void {
  useEffect(() => {
    const ask = () => navigator.wakeLock?.request("screen").catch(() => {});
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => document.removeEventListener("visibilitychange", ask);
  }, []);
}

function Screen() {
  const { game, about, snapshot } = useStore();
  const { view, prompt, status, log, sequel, seats, boundaries, scene, title } = snapshot;
  useTitle(msg("Shared screen · {game} · Gloaming", { game: about.title }));
  useAwake();
  useEffect(() => {
    if (sequel) location.replace(addressOf(`t/${sequel}/screen`));
  }, [sequel]);

  const begun = status !== "lobby";
  const paused = status === "paused";
  return (
    <main
      class={classes("screen", !begun && "screen-lobby")}
      data-style={snapshot.style}
      data-step={snapshot.step}
    >
      <header class="screen-head">
        <h1 dir="auto">{(!paused && title) || about.title}</h1>
        <p class="muted">{begun ? !paused && game.caption(view) : about.blurb}</p>
        {begun && <game.Status view={view} />}
      </header>
      <div class="screen-banners">
        <Offline />
        {!paused && <VoteBanner />}
      </div>
      {begun && (
        <div class="screen-table">
          {scene && !paused && !game.sceneOnBoard?.(view) && <SceneHead scene={scene} />}
          <div class="screen-board">{!paused && <game.Screen view={view} />}</div>
        </div>
      )}
      <div class="screen-side">
        {begun && (
          <ol class="screen-log passages" inert>
            {passagesOf(paused ? [] : log)
              .slice(-PASSAGES)
              .map((passage) => (
                <PassageItem key={passage.key} passage={passage} />
              ))}
          </ol>
        )}
        <div class="screen-prompt">
          {begun && !paused && <p class="eyebrow">{prompt.moment}</p>}
          <h2>{prompt.title}</h2>
          {begun && !paused && <p class="muted">{prompt.detail}</p>}
        </div>
        <Join />
      </div>
      <ul class="players">
        {begun && !paused ? (
          <game.Players view={view} />
        ) : (
          seats.map(({ id, lead }) => <PlayerCard key={id} seat={id} part={lead && about.lead} />)
        )}
      </ul>
      {boundaries.length > 0 && (
        <p class="screen-boundaries">
          <BoundarySummary />
        </p>
      )}
    </main>
  );
}

function Join() {
  const { table, code } = useStore().snapshot;
  const { address, local } = useSharedAddress(`t/${table}`);
  if (!code) return null;
  return (
    <div class="screen-join">
      {address && !local && <QrCode text={address} />}
      <JoinCode code={code} />
    </div>
  );
}
