import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { msg } from "../../i18n/messages";
import { NoSeat } from "../../pages/lobby/NoSeat";
import { classes } from "../../ui/classes";
import { useBeforePaint, usePhone } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { MyPart } from "../aloud/MyPart";
import { GameOver } from "../menu/Downloads";
import { Paused } from "../menu/LinesAndVeils";
import { OfferButton } from "../offers/OfferButton";
import { OfferDialogButton } from "../offers/OfferDialog";
import { OfferList } from "../offers/OfferList";
import { useStore, useWriting } from "../store";
import { Composer } from "./Composer";
import { KeepLineButton } from "./KeepLine";
import { Absent, Deadline, Detail, UnsentText } from "./Notes";
import "./dock.css";

/** The prompt and what can be done about it. With `composing`, it holds the composer too. */
export function Dock({ composing }: { composing: boolean }) {
  const store = useStore();
  const { game, snapshot, wanted, writing, drafts, tab, catchingUp } = store;
  const { prompt, status, view, you, style } = snapshot;
  const [phone, posting] = [usePhone(), useWriting()];
  const body = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const focused = useRef<Element | null>(null);
  const reclaim = store.offer("table.reclaim");
  const wake = store.offer("table.wake");
  const part = tab.value === "part";
  const form = store.open.value;
  const paused = status === "paused";
  const yours =
    wanted.value && !!you && (snapshot.awaited.includes(you) || snapshot.handed === you);

  // The player has turned from the move to the story: a form folds away, and the composer shows.
  const [aside, setAside] = useState(false);
  useLayoutEffect(() => setAside(false), [form?.id, yours, part]);
  const post = composing && store.composer.value ? drafts.values(store.composer.value) : undefined;
  const drafted = !!(post?.text || post?.only?.length);
  // "My part" has a composer only for a post that is begun, or for bots, which cannot hear.
  const typing = !part || (!form && (drafted || snapshot.seats.some(({ bot }) => bot)));
  const narrate = composing && typing && store.composer.value;
  // A phone shows the composer unasked only where it takes no room from a move.
  const idle = style !== "aloud" && status === "playing" && (writing.value || !yours);
  const roomy = !form && (!phone || (idle && tab.value === "scene"));
  // What the player missed comes first, wherever the move would take its room.
  const crowding = !!form || (phone && writing.value && !drafted);
  const shut = catchingUp.value && crowding && composing && !part && !paused && !wake;
  const folded = shut || (aside && !!form);
  const unfold = () => {
    catchingUp.value = false;
    setAside(false);
  };
  const detail = prompt.detail && !snapshot.handed && (
    <Detail key={prompt.detail} text={prompt.detail} />
  );

  // When a move takes away the control that made it, the keyboard goes on from the prompt.
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  });
  useBeforePaint(() => {
    if (document.activeElement?.matches("textarea")) return;
    body.current?.scrollTo(0, 0);
    // In a short window the whole column scrolls.
    if (yours) heading.current?.scrollIntoView({ block: "nearest" });
  }, [prompt.moment, yours, form?.due && form.verb]);

  return (
    <section
      class={classes("dock", yours && "dock-yours", writing.value && "dock-writing")}
      aria-label={msg("Your move")}
      onFocusIn={(event) => {
        focused.current = event.target as Element;
      }}
    >
      <div class="prompt">
        <h2 ref={heading} tabIndex={-1} class={classes(prompt.title.length > 48 && "prompt-long")}>
          {prompt.title}
        </h2>
        <div class="prompt-facts">
          {game.Purse && !paused && <game.Purse view={view} />}
          {!phone && <Deadline />}
          <span class="eyebrow">
            {yours
              ? msg("Your move")
              : you
                ? prompt.moment
                : msg(/* Translators: said of a spectator. */ "Watching")}
          </span>
        </div>
        {!shut && !wake && typing && (form || (narrate && !roomy)) && (
          <button type="button" class="button plain icon-button" onClick={() => setAside(!aside)}>
            <span class="prompt-fold">
              {aside
                ? msg("Back to the move")
                : form
                  ? msg("Go to the story")
                  : style === "aloud"
                    ? msg("Type instead of speaking")
                    : msg("Write a post")}
            </span>
            <Icon name={form ? (aside ? "up" : "down") : "pen"} />
          </button>
        )}
      </div>
      {phone && <Deadline />}
      {(writing.value || part) && !shut && detail}
      {part && <MyPart />}
      {narrate && !shut && (roomy || aside || drafted) && (
        <Composer
          offer={narrate}
          main={posting || folded}
          focused={aside && !form}
          onSent={() => setAside(false)}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={body} class="dock-body" tabIndex={0}>
        {!writing.value && !part && !folded && !wake && detail}
        {/* Phones that lie on the table go to sleep while their owners talk. */}
        {!(part && snapshot.scene?.playing) && <Absent />}
        <UnsentText />
        {paused && <Paused />}
        {reclaim && <OfferButton offer={reclaim} class="primary" />}
        {wake && !paused && (
          <>
            <p class="field-note">
              {msg("Nobody has played for a while, so deadlines have stopped.")}
            </p>
            <OfferButton offer={wake} class="primary" />
          </>
        )}
        {shut && (
          <button type="button" class="button primary" onClick={unfold}>
            {form || yours ? msg("Make your move") : msg("Write a post")}
          </button>
        )}
        {!paused && !wake && (
          <div class="dock-moves" hidden={folded}>
            {game.Move ? <game.Move view={view} /> : <OfferList />}
            {!part && !form && tab.value === "scene" && snapshot.scene?.playing && (
              <KeepLineButton />
            )}
            {style === "post" && !form && <Orders />}
            {status === "over" && <GameOver />}
            {!you && status !== "over" && <NoSeat />}
          </div>
        )}
      </div>
    </section>
  );
}

function Orders() {
  const store = useStore();
  const cancel = store.offer("table.cancel_order");
  if (!store.offer("table.order") && !store.offer("table.write_ahead")) return null;
  return (
    <div class="row orders">
      <OfferDialogButton verb="table.order" class="plain" />
      {cancel && <OfferButton offer={cancel} class="plain" />}
      <OfferDialogButton verb="table.write_ahead" class="plain" />
    </div>
  );
}
