import { useState } from "preact/hooks";
import type { PlayerView, View } from "../../../generated/shadows";
import { classes, Dialog, msg, PlayerCard, plural, term, usePhone, useSnapshot } from "../../kit";
import { FATES } from "../labels";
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
    return term("a player", "scheming");
  if (role && view.phase === "playing" && view.scene?.done.includes(seat) && !moving)
    return msg("done, as {part}", { part: role.name });
  if (view.scene?.bored.includes(seat)) return msg("has seen enough");
  if (role) return msg("as {part}", { part: role.name });
  if (view.scene?.audience.includes(seat)) return msg("Audience");
  if (view.backlash?.exposed.includes(seat))
    return view.backlash.last ? msg("Slain") : msg("Exposed");
  return view.framer === seat ? term("a player", "framing") : "";
}

function Tokens({ count, most }: { count: number; most: number }) {
  return (
    <span class="tokens" role="img" aria-label={plural("{count} token", "{count} tokens", count)}>
      <span>
        {places(most).map((place) => (
          <i key={place} class={classes(place < count && "held")} />
        ))}
      </span>
      <b>{count}</b>
    </span>
  );
}

function ExposureAndHold({ view, player }: { view: View; player: PlayerView }) {
  const { total, hold } =
    view.ending?.dooms.find(({ seat }) => seat === player.seat)?.sums ?? player;
  const last = view.backlashes + 1 === view.last_backlash;
  const warned = player.at_risk && !view.ending && !view.backlash;
  const { forecast } = player;
  return (
    <>
      {view.last_backlash !== null && `${msg("Hold {hold}", { hold })} · `}
      <span class="exposure-total">{msg("Exposure {total}", { total })}</span>{" "}
      {warned && forecast !== total && `${msg("({forecast} at the next Backlash)", { forecast })} `}
      {warned && (
        <span class="tag at-risk" title={msg("At the next Backlash, as the Web stands")}>
          {last ? msg("would be Slain") : msg("would be Exposed")}
        </span>
      )}
      {player.fading && <span class="tag at-risk">{msg("would Fade")}</span>}
    </>
  );
}

/** What an actor has to spend, and on a phone, where the players are a tab away, how they stand. */
export function Purse({ view }: { view: View }) {
  const { you } = useSnapshot();
  const phone = usePhone();
  const spending = view.phase === "playing" || view.phase === "conflict";
  const player = view.players.find(({ seat }) => seat === you && view.scene?.actors.includes(seat));
  if (!spending || !player) return null;
  return (
    <span class="purse">
      {plural("{count} token", "{count} tokens", player.tokens)}
      {phone && (
        <small>
          <ExposureAndHold view={view} player={{ ...player, at_risk: false }} />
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
  const part = partOf(view, player, toMove.includes(player.seat));
  const known = player.other.characteristics.filter((text) => text !== null);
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
      <div class="supplies">
        <Tokens count={player.tokens} most={view.most_tokens} />
        <span
          class="blanks"
          role="img"
          aria-label={plural("{count} blank Facade", "{count} blank Facades", player.blank_facades)}
        >
          {places(player.blank_facades).map((place) => (
            <i key={place} title={msg("A blank Facade")} />
          ))}
        </span>
      </div>
      {phone ? (
        <details class="standing" open={player.seat === you}>
          <summary>
            <ExposureAndHold view={view} player={player} />
          </summary>
          <PlayerDetails view={view} player={player} />
        </details>
      ) : (
        <button type="button" class="standing" onClick={() => setOpened(true)}>
          {known.length > 0 && <span class="standing-other">{known.join(" · ")}</span>}
          <ExposureAndHold view={view} player={player} />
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
  return (
    <>
      {view.players.map((player) => (
        <Player key={player.seat} view={view} player={player} />
      ))}
    </>
  );
}
