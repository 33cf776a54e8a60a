import { useEffect } from "preact/hooks";
import { msg } from "../i18n/messages";
import { classes } from "../ui/classes";
import { usePhone } from "../ui/hooks";
import { Banners, Notice } from "./Banners";
import { Header } from "./Header";
import { MovePanel } from "./MovePanel";
import { BoundaryStrip } from "./menu/LinesAndVeils";
import { StoryLog } from "./StoryLog";
import { useStore } from "./store";
import "./layout.css";

/** One tree for every width, so that nothing is redrawn or lost when a phone is turned. */
export function Layout() {
  const { game, snapshot, tab, open } = useStore();
  const { view, status } = snapshot;
  const phone = usePhone();
  const panels = game.panels?.filter((panel) => panel.shown?.(view) ?? true) ?? [];
  const panel = phone && panels.find(({ name }) => name === tab.value);
  const paused = status === "paused";
  const peek = !paused && game.peek?.(view, open.value);
  useEffect(() => {
    if (paused) tab.value = "move";
  }, [paused]);

  return (
    <div
      class={classes("frame", peek && "frame-peek", paused && "paused")}
      data-tab={tab.value}
      data-step={snapshot.step}
    >
      <Header panels={phone ? [] : panels} />
      <Banners />
      <main class="frame-main">
        <div class="frame-side">
          <MovePanel />
          <StoryLog />
        </div>
        <div class="frame-table">
          <section class="frame-board" aria-label={game.boardName} inert={paused}>
            <game.Board view={view} />
          </section>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <section class="frame-players" aria-label={msg("Players")} tabIndex={0}>
            <ul class="players">
              <game.Players view={view} />
            </ul>
          </section>
          {panel && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            <section class="frame-panel" aria-label={panel.name} tabIndex={0}>
              <panel.Body view={view} />
            </section>
          )}
          <BoundaryStrip />
        </div>
        <Notice floating />
      </main>
      {phone && <Tabs extra={panels.map(({ name }) => name)} />}
    </div>
  );
}

function Tabs({ extra }: { extra: string[] }) {
  const { game, tab, wanted, snapshot } = useStore();
  const tabs = [
    ["move", snapshot.you ? msg("Your move") : msg("Now")],
    ["board", game.boardName],
    ...extra.map((name) => [name, name]),
    ["players", msg("Players")],
    ["story", msg("Story")],
  ] as [string, string][];
  return (
    <nav class="tabs" aria-label={msg("Parts of the table")}>
      {tabs.map(([id, name]) => (
        <button
          key={id}
          type="button"
          class={classes(id === "move" && wanted.value && "tab-wanted")}
          aria-current={tab.value === id}
          onClick={() => {
            tab.value = id;
          }}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}
