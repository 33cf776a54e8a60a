import type { LiveTable } from "../../connection/liveTable";
import { msg } from "../../i18n/messages";
import { firstTap } from "../../table/offers/OfferButton";
import { seatColour } from "../../table/PlayerCard";
import { classes } from "../../ui/classes";
import { isWanted, personAt } from "./turns";
import type { Turn } from "./useRound";

/** They are anonymous, so any seat can send them for whoever reaches out. */
const SAFETY = ["table.pause", "table.resume"];

interface Props {
  seats: LiveTable[];
  turn: Turn;
  /** Whose page this is. */
  holder: LiveTable;
  onPass: (to: LiveTable) => void;
}

/** Under the public table: a way into each seat, and the pause, which must never wait for a turn. */
export function PassBar({ seats, turn, holder, onPass }: Props) {
  const { next, reading, middle } = turn;
  const [any] = seats;
  const safety = any?.snapshot.value?.offers.find((it) => SAFETY.includes(it.verb) && !it.refusal);
  return (
    <section class="device-bar" aria-label={msg("Players on this device")}>
      {reading && (
        <p>
          {msg("{name} has secrets to read before you play.", { name: personAt(next)?.name ?? "" })}
        </p>
      )}
      {middle && <p>{msg("Leave this in the middle. To make a move, press your name.")}</p>}
      {!next && !middle && <span class="eyebrow">{msg("On this device")}</span>}
      {seats.map((seat) => {
        const name = personAt(seat)?.name;
        if (!name) return null;
        const label = msg("Pass to {name}", { name });
        return (
          <button
            key={seat.shelf}
            type="button"
            class={classes("button", seat === next && "primary", isWanted(seat) && "device-wanted")}
            aria-label={label}
            aria-pressed={seat === holder || undefined}
            onClick={() => onPass(seat)}
          >
            {seat === next ? label : <bdi>{name}</bdi>}
          </button>
        );
      })}
      {safety && (
        <button
          type="button"
          class="button device-safety"
          onClick={(event) => firstTap(event) && any?.send(safety.id, {})}
        >
          {safety.label}
        </button>
      )}
    </section>
  );
}

export function PrivateBar({ seat, onHide }: { seat: LiveTable; onHide: () => void }) {
  const { id = "", name = "" } = personAt(seat) ?? {};
  return (
    <section
      class="device-bar device-private"
      aria-label={msg("Players on this device")}
      style={{ "--seat": seatColour(id) }}
    >
      <p>{msg("For {name} alone", { name })}</p>
      <button type="button" class="button" onClick={onHide}>
        {msg("Hide and pass on")}
      </button>
    </section>
  );
}
