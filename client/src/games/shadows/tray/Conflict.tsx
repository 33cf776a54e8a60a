import type { BlowView, ConflictView, View } from "../../../generated/shadows";
import { classes, msg, plural, seatColour, term } from "../../kit";
import { nameOf } from "../labels";

function cost({ target, cost, weight, leads, wasted }: BlowView): string {
  const tokens = cost ? plural("{count} token", "{count} tokens", cost) : term("cost", "free");
  if (target) return tokens;
  if (leads) return msg("{tokens}, answers needed: {weight}", { tokens, weight });
  if (!wasted && weight === cost) return tokens;
  return wasted
    ? msg("{tokens}, counts as {weight}, {wasted} wasted", {
        tokens,
        weight: weight - wasted,
        wasted,
      })
    : msg("{tokens}, counts as {weight}", { tokens, weight });
}

/** The newest blows of a Conflict, the aggressor's on one side and the defender's on the other. */
export function ConflictExchange(props: { view: View; conflict: ConflictView; shown: number }) {
  const { view, conflict, shown } = props;
  const { aggressor, defender, exchange, turn, owed } = conflict;
  const earlier = Math.max(0, exchange.length - shown);
  const side = (seat: string) => (
    <b style={{ "--seat": seatColour(seat) }}>
      <bdi>{nameOf(view, seat)}</bdi>
      {seat === turn && (
        <small>
          {" ("}
          {owed
            ? plural("must answer", "must answer {count} times", owed)
            : msg(/* Translators: a badge: this side of a Conflict goes first. */ "attacks")}
          {")"}
        </small>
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
              <span class="muted">{nameOf(view, blow.seat)}: </span>
              <bdi>{blow.text}</bdi> <small>{cost(blow)}</small>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
