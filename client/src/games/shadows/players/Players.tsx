import { useState } from "preact/hooks";
import type { PlayerView, View } from "../../../generated/shadows";
import {
  Change,
  classes,
  Dialog,
  msg,
  PlayerCard,
  plural,
  term,
  useChange,
  usePhone,
  useSnapshot,
} from "../../kit";
import { FATES, nextIsLast } from "../labels";
import { PlayerDetails } from "./PlayerDetails";
import "./players.css";

const places = (length: number) => Array.from({ length }, (_, place) => place);

/** The framer can always end a scene, and so is `awaited`, but waits in turn for its actors. */
function useToMove({ phase, scene, advice }: View): readonly string[] {
  const { awaited, handed, deadlines } = useSnapshot();
  if (phase !== "playing" || !scene?.unfinished.length || handed || advice) return awaited;
  return [...scene.unfinished, ...Object.keys(deadlines)];
}

function partOf(view: View, { seat, fate }: PlayerView, moving: boolean): string {
  const role = view.scene?.roles.find((it) => it.seat === seat);
  if (fate) return FATES[fate];
  if (role && view.phase === "scheming" && !view.scene?.machinations.some((it) => it.seat === seat))
    return msg("writing a Machination");
  if (role && view.phase === "playing" && view.scene?.done.includes(seat) && !moving)
    return msg("done, as {part}", { part: role.name });
  if (view.scene?.bored.includes(seat)) return msg("has seen enough");
  if (role) return msg("as {part}", { part: role.name });
  if (view.scene?.audience.includes(seat)) return msg("Audience");
  if (view.backlash?.exposed.includes(seat))
    return view.backlash.last ? msg("Slain") : msg("Exposed");
  return view.framer === seat ? term("a player", "framing") : "";
}

type Changes = ReturnType<typeof useChanges>;

/** How the reader's own counts have just moved. */
function useChanges({ ending }: View, player: PlayerView | undefined) {
  // At the End the counts are frozen, whatever is still written on the Other.
  const own = useSnapshot().you === player?.seat && !ending ? player : undefined;
  return {
    tokens: useChange(own?.tokens),
    hold: useChange(own?.hold),
    total: useChange(own?.total),
  };
}

function Tokens({ count, most, change }: { count: number; most: number; change: number }) {
  return (
    <span class="tokens" role="img" aria-label={plural("{count} token", "{count} tokens", count)}>
      <span>
        {places(most).map((place) => (
          <i key={place} class={classes(place < count && "held")} />
        ))}
      </span>
      <b>{count}</b>
      <Change by={change} />
    </span>
  );
}

/** Each count is left out while it is zero and threatens nothing. */
function ExposureAndHold(props: { view: View; player: PlayerView; changes: Changes }) {
  const { view, player, changes } = props;
  const { total, hold } =
    view.ending?.dooms.find(({ seat }) => seat === player.seat)?.sums ?? player;
  const last = nextIsLast(view);
  const warned = player.at_risk && !view.ending && !view.backlash;
  const { forecast, fading } = player;
  return (
    <>
      {view.last_backlash !== null && !!(hold || changes.hold || fading || total) && (
        <span class="count">
          {msg("Hold {hold}", { hold })}
          <Change by={changes.hold} />
        </span>
      )}{" "}
      {!!(total || changes.total || warned) && (
        <span class="count">
          {msg("Exposure {total}", { total })}
          <Change by={changes.total} />
        </span>
      )}{" "}
      {warned && forecast !== total && (
        <span class="forecast">{msg("({forecast} at the next Backlash)", { forecast })} </span>
      )}
      {warned && (
        <span class="tag at-risk" title={msg("At the next Backlash, if nothing changes")}>
          {last ? msg("would be Slain") : msg("would be Exposed")}
        </span>
      )}
      {fading && <span class="tag at-risk">{msg("would Fade")}</span>}
    </>
  );
}

/** What an actor has to spend, and on a phone, where the players are a tab away, how they stand. */
export function Purse({ view }: { view: View }) {
  const { you, style, awaited } = useSnapshot();
  const phone = usePhone();
  const player = view.players.find(({ seat }) => seat === you);
  const changes = useChanges(view, player);
  const playing = view.phase === "playing" || view.phase === "conflict";
  const weighing = phone && view.phase === "forfeiting" && awaited.includes(you ?? "");
  const spending = weighing || (playing && view.scene?.actors.includes(you ?? ""));
  // Only the warning that cannot wait is worth its room here.
  const last = nextIsLast(view);
  if (!player || !(spending || (phone && Object.values(changes).some(Boolean)))) return null;
  return (
    <span class="purse">
      {style === "aloud" && view.phase === "playing" ? (
        <>
          <small aria-hidden="true">{msg("Tokens")}</small>
          <Tokens count={player.tokens} most={view.most_tokens} change={changes.tokens} />
        </>
      ) : (
        <>
          {plural("{count} token", "{count} tokens", player.tokens)}
          <Change by={changes.tokens} />
        </>
      )}
      {phone && (
        <small>
          <ExposureAndHold
            view={view}
            player={{ ...player, at_risk: player.at_risk && last }}
            changes={changes}
          />
        </small>
      )}
    </span>
  );
}

function Player({ view, player }: { view: View; player: PlayerView }) {
  const { you } = useSnapshot();
  const phone = usePhone();
  const [opened, setOpened] = useState(false);
  const toMove = useToMove(view);
  const changes = useChanges(view, player);
  const part = partOf(view, player, toMove.includes(player.seat));
  const known = player.other.characteristics.filter((text) => text !== null);
  const counts = <ExposureAndHold view={view} player={player} changes={changes} />;
  const supplies = (
    <span class="supplies">
      <Tokens count={player.tokens} most={view.most_tokens} change={changes.tokens} />
      <span
        class="blanks"
        role="img"
        aria-label={plural("{count} unused Facade", "{count} unused Facades", player.blank_facades)}
      >
        {phone && player.blank_facades > 0 && <small>{msg("Unused Facades")}</small>}
        {places(player.blank_facades).map((place) => (
          <i key={place} title={msg("An unused Facade")} />
        ))}
      </span>
    </span>
  );
  return (
    <PlayerCard
      seat={player.seat}
      toMove={toMove}
      part={
        part && (
          <span class="part" title={part}>
            {part}
          </span>
        )
      }
    >
      {phone ? (
        <>
          {supplies}
          <details class="standing" open={player.seat === you}>
            <summary>
              <span class="count">{msg("Details")}</span> {counts}
            </summary>
            <PlayerDetails view={view} player={player} />
          </details>
        </>
      ) : (
        <button
          type="button"
          class="standing"
          aria-haspopup="dialog"
          onClick={() => setOpened(true)}
        >
          <span class="unseen">{player.name}</span>
          {supplies}
          {known.length > 0 && <span class="standing-other">{known.join(" · ")}</span>}
          {counts}
        </button>
      )}
      {opened && (
        <Dialog title={player.name} onClose={() => setOpened(false)}>
          <PlayerDetails view={view} player={player} />
        </Dialog>
      )}
    </PlayerCard>
  );
}

export function Players({ view }: { view: View }) {
  return view.players.map((player) => <Player key={player.seat} view={view} player={player} />);
}
