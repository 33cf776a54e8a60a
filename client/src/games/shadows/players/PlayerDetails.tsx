// All that is known of one player's Other, and the working behind their numbers.

import type { PlayerView, View } from "../../../generated/shadows";
import { listed, msg, plural, RuleLink } from "../../kit";
import { nextIsLast } from "../labels";
import { OtherCharacteristics } from "./OtherCharacteristics";

export function PlayerDetails({ view, player }: { view: View; player: PlayerView }) {
  const sums = view.ending?.dooms.find(({ seat }) => seat === player.seat)?.sums ?? player.sums;
  const facades = view.cards.filter(
    ({ kind, owner }) => kind === "facade" && owner === player.seat,
  );
  const name = <bdi>{player.name}</bdi>;
  const blank = plural("{count} unused", "{count} unused", player.blank_facades);
  const dotted = {
    cards: plural("{count} dotted card fed on", "{count} dotted cards fed on", sums.dotted_fed),
    facades: plural("{count} dotted Facade", "{count} dotted Facades", sums.dotted_facades),
  };
  return (
    <div class="dossier">
      <div class="other-card">
        <p class="eyebrow">
          {player.other.in_web
            ? msg("{name}’s Other · in the Web", { name })
            : msg("{name}’s Other · outside the Web", { name })}
        </p>
        <OtherCharacteristics other={player.other} />
        {player.other.characteristics.includes(null) && (
          <p class="field-note">
            {msg(
              "Its Need is what it hungers for, and its Shame is what it hides. The other players write these secrets as it is found out.",
            )}
          </p>
        )}
      </div>
      {player.at_risk && !view.ending && (
        <p class="warning">
          {nextIsLast(view)
            ? msg(
                "If nothing changes, this Other will have the highest Exposure at the last Backlash. It will then be Slain, and cannot win.",
              )
            : msg(
                "If nothing changes, this Other will have the highest Exposure at the next Backlash. It will then be Exposed, so that one of its secrets is revealed and it loses a Facade.",
              )}
        </p>
      )}
      {player.fading && (
        <p class="warning">
          {msg(
            "With less than 1 Hold at the end of the game, this Other Fades away, and cannot win.",
          )}
        </p>
      )}
      <dl class="sums">
        <dt>
          <RuleLink rule="facade.enter">{msg("Facades")}</RuleLink>
        </dt>
        <dd>{listed([...facades.map(({ name }) => name), blank])}</dd>
        <dt>
          {msg("<link>Exposure</link> {total}", {
            link: <RuleLink rule="exposure.total" />,
            total: sums.total,
          })}
        </dt>
        <dd>
          {sums.doubled
            ? msg("{cards} + {facades}, doubled because the Other is dotted.", dotted)
            : msg("{cards} + {facades}.", dotted)}{" "}
          {!view.ending &&
            msg("After the dots next spread, it would be {total}.", {
              total: player.forecast,
            })}{" "}
          {msg("A black dot marks each card that the Chosen One knows about.")}
        </dd>
        {view.last_backlash !== null && (
          <>
            <dt>
              {msg("<link>Hold</link> {hold}", {
                link: <RuleLink rule="end.hold" />,
                hold: sums.hold,
              })}
            </dt>
            <dd>
              {msg("{marks} + {facades} − {written}.", {
                marks: plural("{count} feeding mark", "{count} feeding marks", sums.marks),
                facades: plural(
                  "{count} Facade in the Web",
                  "{count} Facades in the Web",
                  sums.facades,
                ),
                written: plural(
                  "{count} secret revealed",
                  "{count} secrets revealed",
                  sums.written,
                ),
              })}
            </dd>
          </>
        )}
      </dl>
    </div>
  );
}
