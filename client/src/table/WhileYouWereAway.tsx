import { useEffect, useState } from "preact/hooks";
import { inBrowser } from "../connection/storage";
import { msg, plural } from "../i18n/messages";
import { Callout } from "./Callout";
import { Lines } from "./StoryLog";
import { useStore } from "./store";

const MOST_LINES = 3;
/** Steps after which it is old news. */
const STALE_AFTER = 2;

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}

/** What happened while the page was closed, hidden or offline. It goes with the player's next move. */
export function WhileYouWereAway() {
  const { snapshot, live, tab } = useStore();
  const { table, step, log, you } = snapshot;
  const present = useVisible() && !live.trouble.value;
  const moving = live.outbox.value.length > 0;
  const [gap, setGap] = useState<{ after: number; until: number }>();
  const key = `seen:${table}`;

  useEffect(() => {
    const after = inBrowser.read(key, step);
    if (present && after < step) setGap({ after, until: step });
  }, [present]);
  useEffect(() => {
    if (present && you) inBrowser.write(key, step);
  }, [present, step]);
  useEffect(() => {
    if (!moving) return;
    // Once the move is answered: it would shift the button under the finger to go sooner.
    return () => setGap(undefined);
  }, [moving]);

  useEffect(() => {
    // With a new prompt, when the panel is changing anyway.
    if (gap && step >= gap.until + STALE_AFTER) setGap(undefined);
  }, [snapshot.prompt.title]);

  const missed = gap ? log.filter((it) => it.step > gap.after && it.step <= gap.until) : [];
  if (!missed.length || snapshot.status === "paused") return null;
  const told = missed.filter(({ tone }) => tone !== "tally");
  const shown = (missed.length > MOST_LINES && told.length ? told : missed).slice(-MOST_LINES);
  const more = missed.length - shown.length;
  const readOn = () => {
    tab.value = "story";
    setGap(undefined);
  };
  return (
    <Callout class="missed" title={msg("While you were away")} onDismiss={() => setGap(undefined)}>
      <Lines entries={shown} />
      {more > 0 && (
        <button type="button" class="button plain" onClick={readOn}>
          {plural("{count} more line in the story", "{count} more lines in the story", more)}
        </button>
      )}
    </Callout>
  );
}
