import { useState } from "preact/hooks";
import type { PlayerView, View } from "../../../generated/shadows";
import { classes, Dialog, msg, PlayerCard, plural, term, usePhone, useSnapshot } from "../../kit";
import { FATES } from "../labels";
import { PlayerDetails } from "./PlayerDetails";
import "./players.css";

const places = (length: number) => Array.from({ length }, (_, place) => place);

function partOf(view: View, { seat, fate }: PlayerView): string {
  const role = view.scene?.roles.find((it) => it.seat === seat);
  if (fate) return FATES[fate];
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
  return (
    <>
      {view.last_backlash === null
        ? msg("Exposure {total}", { total })
        : msg("Exposure {total} · Hold {hold}", { total, hold })}{" "}
      {player.at_risk && !view.ending && !view.backlash && (
        <span class="tag at-risk">{msg("at risk")}</span>
      )}
    </>
  );
}

/** A player's own numbers, beside their move on a phone, where the players are a tab away. */
export function OwnTokens({ view, player }: { view: View; player: PlayerView }) {
  return (
    <p class="supplies purse">
      <Tokens count={player.tokens} most={view.most_tokens} />
      <span class="muted">
        <ExposureAndHold view={view} player={player} />
      </span>
    </p>
  );
}

function Player({ view, player }: { view: View; player: PlayerView }) {
  const { you } = useSnapshot();
  const phone = usePhone();
  const [opened, setOpened] = useState(false);
  const part = partOf(view, player);
  const known = player.other.characteristics.filter((text) => text !== null);
  return (
    <PlayerCard
      seat={player.seat}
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
