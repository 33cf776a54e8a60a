import { useEffect, useState } from "preact/hooks";
import { inBrowser } from "../../connection/storage";
import { useVisible } from "../../ui/hooks";
import { useStore } from "../store";

/**
 * The last step that this seat saw before the page was closed, hidden or offline, if it has missed
 * any. The mark stays there until the player's next move.
 */
export function useUnread(): number | undefined {
  const { snapshot, live } = useStore();
  const { step, you } = snapshot;
  const present = useVisible() && !live.trouble.value;
  const moving = live.outbox.value.length > 0;
  const key = `seen:${live.shelf}`;
  const missed = () => {
    const seen = inBrowser.read(key, step);
    return you && seen < step ? seen : undefined;
  };
  const [mark, setMark] = useState(missed);

  useEffect(() => {
    if (present) setMark(missed() ?? mark);
  }, [present]);
  useEffect(() => {
    if (present && you) inBrowser.write(key, step);
  }, [present, step]);
  useEffect(() => {
    if (!moving) return;
    return () => setMark(undefined);
  }, [moving]);
  return mark;
}
