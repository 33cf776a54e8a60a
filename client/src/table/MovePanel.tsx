import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed } from "../i18n/format";
import { msg, plural } from "../i18n/messages";
import { useGameInBrief } from "../pages/rules/GameInBrief";
import { RuleText } from "../pages/rules/RuleText";
import { classes } from "../ui/classes";
import { Callout } from "./Callout";
import { Lesson, NewMechanic } from "./Lesson";
import { GameOver } from "./menu/Downloads";
import { Paused } from "./menu/LinesAndVeils";
import { OfferButton } from "./offers/OfferButton";
import { OfferList } from "./offers/OfferList";
import { Lines } from "./StoryLog";
import { useStore } from "./store";
import { WhileYouWereAway } from "./WhileYouWereAway";
import "./move.css";

const LONGEST_DETAIL = 280;

export function MovePanel() {
  const store = useStore();
  const { game, snapshot, wanted } = store;
  const { prompt, status, view, you, log } = snapshot;
  const panel = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const focused = useRef<Element | null>(null);
  const reclaim = store.offer("table.reclaim");
  const yours = wanted.value && !!you && snapshot.awaited.includes(you);
  const form = store.open.value;

  // When a move takes away the control that made it, the keyboard goes on from the prompt.
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  });
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("textarea")) panel.current?.scrollTo(0, 0);
  }, [prompt.moment, yours, form?.due && form.verb]);

  return (
    <section
      ref={panel}
      class="move"
      aria-label={msg("Your move")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onFocusIn={(event) => {
        focused.current = event.target as Element;
      }}
    >
      <WhileYouWereAway />
      <div class="prompt">
        <p class={classes("eyebrow", yours && "prompt-yours")}>
          {[prompt.moment, yours && msg("Your move"), !you && msg("Watching")]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <h2 ref={heading} tabIndex={-1} class={classes(prompt.title.length > 70 && "prompt-long")}>
          {prompt.title}
        </h2>
        {prompt.detail && <Detail key={prompt.detail} text={prompt.detail} />}
        <Absent />
      </div>
      <UnsentText />
      {status === "paused" && <Paused />}
      {reclaim && <OfferButton offer={reclaim} class="primary" />}
      {status !== "paused" && (
        <>
          {prompt.rule && <Lesson key={prompt.rule} rule={prompt.rule} />}
          {game.Move ? <game.Move view={view} /> : <OfferList />}
          {game.Private && <game.Private view={view} />}
          {status === "over" && <GameOver />}
          {!you && status !== "over" && <Watching />}
          {snapshot.tour && you && status !== "over" && <TourNote />}
          <NewMechanic />
          <div class="latest">
            <Lines entries={log.filter(({ step }) => step === log.at(-1)?.step).slice(-3)} />
          </div>
        </>
      )}
    </section>
  );
}

/** It may quote a player at any length, and must not bury the move. */
function Detail({ text }: { text: string }) {
  const [whole, setWhole] = useState(text.length <= LONGEST_DETAIL);
  return (
    <>
      <p class={classes("muted", !whole && "prompt-cut")}>{text}</p>
      {!whole && (
        <button type="button" class="button plain" onClick={() => setWhole(true)}>
          {msg("Read it all")}
        </button>
      )}
    </>
  );
}

/** Says so when play is waiting for somebody who is not there to see it. */
function Absent() {
  const { seats, awaited, you } = useStore().snapshot;
  const names = seats.filter((it) => awaited.includes(it.id) && !it.online).map(({ name }) => name);
  if (!names.length) return null;
  return (
    <p class="warning">
      {plural("{names} is offline.", "{names} are offline.", names.length, {
        names: listed(names),
      })}
      {you && ` ${msg("The menu has ways to carry on.")}`}
    </p>
  );
}

/** A visitor has not been through the lobby, where the game is explained. */
function TourNote() {
  const primer = useGameInBrief();
  return (
    <>
      <p class="field-note">
        {msg(
          "You are trying the game with bots: follow the prompt. With friends, most of this is said aloud.",
        )}
      </p>
      {primer && (
        <details>
          <summary>{primer.title}</summary>
          <RuleText html={primer.html} />
        </details>
      )}
    </>
  );
}

function Watching() {
  const { code, table } = useStore().snapshot;
  return (
    <>
      {code && (
        <a class="button" href={`t/${table}`}>
          {msg("Take a seat")}
        </a>
      )}
      <p class="field-note">
        {msg(
          "Lost your seat? Ask a player to choose “Hand a seat on” in their menu, and send you the link.",
        )}
      </p>
    </>
  );
}

function UnsentText() {
  const { stranded } = useStore();
  if (!stranded.value.length) return null;
  const clear = () => {
    stranded.value = [];
  };
  return (
    <Callout title={msg("The table moved on before you sent this")} onDismiss={clear}>
      <p class="paper stranded" dir="auto">
        {stranded.value.join("\n")}
      </p>
    </Callout>
  );
}
