import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Offer } from "../generated/api";
import { msg, term } from "../i18n/messages";
import { classes } from "../ui/classes";
import { usePhone } from "../ui/hooks";
import { Banners, Notice } from "./Banners";
import { DeskPages } from "./Desk";
import { Composer } from "./dock/Composer";
import { Dock } from "./dock/Dock";
import { Header } from "./Header";
import { BoundaryStrip, PauseNotes } from "./menu/LinesAndVeils";
import { NewcomerCards, NewcomersBanner } from "./Newcomers";
import { SceneHead } from "./scene/SceneHead";
import { Stream } from "./scene/Stream";
import { useStore, useWriting } from "./store";
import { Tabs } from "./Tabs";
import { TalkSection } from "./talk/Talk";
import "./layout.css";

const toTheMove = () => document.querySelector<HTMLElement>(".prompt h2")?.focus();

/** Apart from the layout, so that a keystroke redraws only this. */
function DeskComposer({ offer }: { offer: Offer }) {
  return <Composer offer={offer} main={useWriting()} />;
}

/**
 * Two columns on a wide window: the board and the players, beside the scene and the dock. A desk
 * takes the scene's place, and the scene goes under the board. A phone shows the same parts in tabs.
 */
export function Layout() {
  const { game, snapshot, tab, composer } = useStore();
  const { view, status, style, scene, you, seats } = snapshot;
  const phone = usePhone();
  const paused = status === "paused";
  const desk = !paused && game.desk?.shown(view) ? game.desk : undefined;
  const panels = game.panels?.filter((panel) => panel.shown?.(view) ?? true) ?? [];
  const panel = phone && panels.find(({ name }) => name === tab.value);
  // Somebody who is alone with bots has nobody to look at, and reads the story instead.
  const company = seats.some(({ id, bot }) => id !== you && !bot);
  const hasPart = phone && style === "aloud" && !!you && company && !!game.MyPart && !paused;
  const home = hasPart ? "part" : "scene";
  const tabs = [
    ...(hasPart ? [{ id: "part", name: msg("My part") }] : []),
    { id: "scene", name: hasPart ? term("a tab", "Story") : msg("The scene") },
    { id: "board", name: game.boardName },
    ...(desk ? [{ id: "desk", name: desk.name }] : []),
    ...panels.filter((it) => !it.withPlayers).map(({ name }) => ({ id: name, name })),
    { id: "players", name: msg("Players") },
    ...(you ? [{ id: "talk", name: term("a tab", "Chat") }] : []),
  ];
  const lost = !tabs.some(({ id }) => id === tab.value);
  useLayoutEffect(() => {
    if (lost || (paused ? tab.value !== "talk" : tab.value === "scene")) tab.value = home;
  }, [paused, lost, home]);

  // A pause hides the story, until this player asks for it in order to mend it.
  const [reading, setReading] = useState(false);
  useEffect(() => setReading(false), [paused]);

  const head = scene && !paused && <SceneHead key={scene.id} scene={scene} />;
  const overBoard = !phone && (!!desk || style === "aloud");
  const apart = !phone && !!desk;
  return (
    <div
      class={classes("frame", desk && "frame-desk", paused && "paused")}
      data-style={style}
      data-tab={tab.value}
      data-step={snapshot.step}
    >
      <button type="button" class="button skip" onClick={toTheMove}>
        {msg("Skip to the prompt")}
      </button>
      <Header panels={phone ? [] : panels} talk={!phone && !!you} />
      <Banners>
        <NewcomersBanner />
      </Banners>
      <main class="frame-main">
        <div class="frame-side">
          {!overBoard && head}
          {!desk &&
            (paused && !reading ? <PauseNotes onRead={() => setReading(true)} /> : <Stream />)}
          {desk && <DeskPages desk={desk} />}
          {phone && !paused && tab.value !== "part" && game.Glance && (
            <div class="frame-glance">
              <game.Glance view={view} />
            </div>
          )}
          <Dock composing={!apart} />
        </div>
        <div class="frame-table">
          {overBoard && !game.sceneOnBoard?.(view) && head}
          <section class="frame-board" aria-label={game.boardName} inert={paused}>
            <game.Board view={view} />
          </section>
          {desk && <Stream />}
          {apart && composer.value && <DeskComposer offer={composer.value} />}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <section class="frame-players" aria-label={msg("Players")} tabIndex={0}>
            <ul class="players">
              <game.Players view={view} />
              <NewcomerCards />
            </ul>
            {phone &&
              tab.value === "players" &&
              panels
                .filter((it) => it.withPlayers)
                .map(({ name, Body }) => (
                  <section key={name} class="players-panel" aria-label={name}>
                    <h2>{name}</h2>
                    <Body view={view} />
                  </section>
                ))}
          </section>
          {panel && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            <section class="frame-panel" aria-label={panel.name} tabIndex={0}>
              <panel.Body view={view} />
            </section>
          )}
          <BoundaryStrip />
        </div>
        {tab.value === "talk" && <TalkSection />}
        <Notice floating />
      </main>
      {phone && <Tabs tabs={tabs} home={home} />}
    </div>
  );
}
