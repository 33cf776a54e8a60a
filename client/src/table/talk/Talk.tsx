/** Table talk: what the players say to each other, outside the story. */
import { msg, plural } from "../../i18n/messages";
import { lazy } from "../../ui/lazy";
import { useStore } from "../store";
import "./talk.css";

/** The talk and the box to add to it. It fills the height that it is given. Draw it for a seat only. */
export const Talk = lazy(() => import("./TalkPanel"));

export function UnreadTalk() {
  const { live, talkRead } = useStore();
  const unread = live.chatter.talked.value - talkRead.value;
  if (unread <= 0) return null;
  return (
    <span class="badge">
      <span aria-hidden="true">{Math.min(unread, 99)}</span>
      <span class="unseen">{plural("{count} unread", "{count} unread", unread)}</span>
    </span>
  );
}

/** On a wide window, the talk opens over the board. */
export function TalkButton() {
  const { tab } = useStore();
  const open = tab.value === "talk";
  const toggle = () => {
    tab.value = open ? "scene" : "talk";
  };
  return (
    <button type="button" class="button plain" aria-expanded={open} onClick={toggle}>
      {msg("Table talk")} <UnreadTalk />
    </button>
  );
}
