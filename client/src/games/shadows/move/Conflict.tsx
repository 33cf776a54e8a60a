import type { Blow, Conflict, View } from "../../../generated/shadows";
import { classes, counted, seatColour } from "../../kit";
import { nameOf } from "../labels";

/** The newest are what has to be answered; the story has the rest. */
const SHOWN = 3;

function cost({ target, cost, weight }: Blow): string {
  const price = cost ? counted(cost, "token") : "free";
  return target ? price : `${price}, ${weight} to answer`;
}

/** The blows of a Conflict, the aggressor's on one side and the defender's on the other. */
export function ConflictExchange({ view, conflict }: { view: View; conflict: Conflict }) {
  const { aggressor, defender, exchange, turn, owed } = conflict;
  const earlier = Math.max(0, exchange.length - SHOWN);
  const side = (seat: string) => (
    <b style={{ "--seat": seatColour(seat) }}>
      <bdi>{nameOf(view, seat)}</bdi>
      {seat === turn && (
        <small> {owed ? `to answer${owed > 1 ? ` ${owed}` : ""}` : "to lead"}</small>
      )}
    </b>
  );
  return (
    <section class="exchange" aria-label="The Conflict">
      <p class="exchange-sides">
        {side(aggressor)} <span class="muted">against</span> {side(defender)}
      </p>
      {earlier > 0 && <p class="exchange-earlier muted">{earlier} earlier</p>}
      {exchange.length > 0 && (
        <ol>
          {exchange.slice(earlier).map((blow, place) => (
            <li
              key={earlier + place}
              class={classes(
                blow.seat === defender && "blow-defends",
                !blow.target && "blow-stunt",
              )}
              style={{ "--seat": seatColour(blow.seat) }}
            >
              <span class="unseen">{nameOf(view, blow.seat)}: </span>
              <bdi>{blow.text}</bdi> <small>· {cost(blow)}</small>
              {blow.words && <q dir="auto">{blow.words}</q>}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
