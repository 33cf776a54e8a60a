import type { ComponentChildren } from "preact";
import type { Entry } from "../../generated/api";
import { formatTime } from "../../i18n/format";
import { msg } from "../../i18n/messages";
import { RuleLink } from "../../pages/rules/RuleLink";
import { classes } from "../../ui/classes";
import { memo } from "../../ui/memo";
import { Prose } from "../../ui/Prose";
import { seatColour } from "../PlayerCard";
import { useStore } from "../store";
import { isNotice, isOutcome, type Passage } from "./passages";
import { WhisperMark } from "./WhisperMark";
import "./passage.css";

interface Props {
  passage: Passage;
  /** The reader's seat. */
  you?: string | null;
  /** Beside a post's time. It may depend only on the post. */
  tool?: ComponentChildren;
  /** When the date changes, times are worded anew. */
  today?: number;
  /** Bookkeeping links to its rule. */
  cited?: boolean;
}

/** One item of the stream. A line keeps its identity, so a new one leaves the rest as drawn. */
export const PassageItem = memo(
  Item,
  ({ passage: was, ...before }, { passage: now, ...after }) =>
    was.told === now.told &&
    was.opening === now.opening &&
    before.cited === after.cited &&
    before.you === after.you &&
    before.today === after.today &&
    !before.tool === !after.tool,
);

function Item({ passage: { told, opening }, you, tool, cited }: Props) {
  if (told.tone === "voice") return <Post entry={told} you={you} tool={tool} />;
  return (
    <li
      class={classes(
        "passage",
        `line-${told.tone}`,
        isOutcome(told) && "outcome",
        isNotice(told, you ?? null) && "line-notice",
      )}
      data-scene={told.scene || undefined}
      data-rule={told.rule ?? undefined}
      data-success={told.success?.toString()}
    >
      {told.stakes && (
        <p class="eyebrow" dir="auto">
          {told.stakes}
        </p>
      )}
      <p>
        {told.secret && <span class="tag">{msg("secret")}</span>} {told.text}{" "}
        {cited && told.tone === "tally" && told.rule && (
          <RuleLink rule={told.rule} skipped>
            {msg("why?")}
          </RuleLink>
        )}
      </p>
      {opening && (
        <div class="line-opening">
          <Prose text={opening.text} prose={opening.prose} />
          {opening.model && (
            <p class="post-facts">
              <ByModel />
            </p>
          )}
        </div>
      )}
    </li>
  );
}

function ByModel() {
  return <span>{msg("written by a language model")}</span>;
}

/** A surname says more than "Mr." or "The". */
function initialOf(name: string): string {
  const words = name.split(" ");
  const word = words.find((it) => !/^the$|\.$/i.test(it)) ?? name;
  return [...word][0]?.toUpperCase() ?? "";
}

function Post({ entry, you, tool }: { entry: Entry } & Omit<Props, "passage">) {
  const { speaker, by, seat, at, text, prose, mended, narrator } = entry;
  const name = speaker ?? by ?? "";
  const player = seat && seat === you ? msg("you") : by && msg("played by {name}", { name: by });
  return (
    <li
      class={classes(
        "passage line-voice",
        (narrator || !speaker) && "post-narrated",
        entry.secret && "whispered",
        !!entry.shows && "post-shown",
      )}
      style={seat ? { "--seat": seatColour(seat) } : undefined}
    >
      {entry.secret && <WhisperMark entry={entry} />}
      <span class="post-initial" aria-hidden="true" data-initial={initialOf(name)} />
      <div class="post-head">
        <bdi class="post-name">{name}</bdi>{" "}
        <span class="post-facts">
          {speaker && <bdi>{player}</bdi>} {at && <time dateTime={at}>{formatTime(at)}</time>}{" "}
          {mended && <span>{msg(/* Translators: a post that has been edited. */ "edited")}</span>}{" "}
          {entry.model && <ByModel />}
        </span>
        {tool}
      </div>
      <div class="post-words">
        {entry.shows ? <Shown line={entry} /> : <Prose text={text} prose={prose} />}
      </div>
    </li>
  );
}

function Shown({ line }: { line: Entry }) {
  const { game, snapshot } = useStore();
  return game.Handout ? <game.Handout view={snapshot.view} line={line} /> : null;
}
