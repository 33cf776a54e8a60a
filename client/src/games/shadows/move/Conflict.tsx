import type { BlowView, ConflictView, View } from "../../../generated/shadows";
import { classes, msg, plural, seatColour, term } from "../../kit";
import { nameOf } from "../labels";

/** The newest are what has to be answered; the story has the rest. */
const SHOWN = 3;

function cost({ target, cost, weight }: BlowView): string {
  if (target) return cost ? plural("{count} token", "{count} tokens", cost) : term("cost", "free");
  return cost
    ? plural("{count} token, {weight} to answer", "{count} tokens, {weight} to answer", cost, {
        weight,
      })
    : msg("free, {weight} to answer", { weight });
}

/** The blows of a Conflict, the aggressor's on one side and the defender's on the other. */
export function ConflictExchange({ view, conflict }: { view: View; conflict: ConflictView }) {
  const { aggressor, defender, exchange, turn, owed } = conflict;
  const earlier = Math.max(0, exchange.length - SHOWN);
  const side = (seat: string) => (
    <b style={{ "--seat": seatColour(seat) }}>
      <bdi>{nameOf(view, seat)}</bdi>
      {seat === turn && (
        <small> {owed ? plural("to answer", "to answer {count}", owed) : msg("to lead")}</small>
      )}
    </b>
  );
  return (
    <section class="exchange" aria-label={msg("The Conflict")}>
      <p class="exchange-sides">
        {msg("{aggressor} <muted>against</muted> {defender}", {
          aggressor: side(aggressor),
          muted: <span class="muted" />,
          defender: side(defender),
        })}
      </p>
      {earlier > 0 && (
        <p class="exchange-earlier muted">
          {plural("{count} earlier", "{count} earlier", earlier)}
        </p>
      )}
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
