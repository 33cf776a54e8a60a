import type { VNode } from "preact";
import type { Doom, Ending, View } from "../../../generated/shadows";
import { classes, msg, seatColour, ViewProse } from "../../kit";
import { FATES, nameOf } from "../labels";
import { OtherCharacteristics } from "../players/OtherCharacteristics";
import { inReadingOrder } from "./order";
import "./fates.css";

const CHOSEN = {
  lives: (name: VNode) => msg("{name} lives on.", { name }),
  dies: (name: VNode) => msg("{name} was fed upon, and dies with the old world.", { name }),
  turns: (name: VNode) => msg("{name} becomes the first of the new Others.", { name }),
};

function Fate({ view, doom, place }: { view: View; doom: Doom; place: number }) {
  const player = view.players.find(({ seat }) => seat === doom.seat);
  const { total, hold } = doom.sums;
  return (
    <li
      class={classes("fate", `fate-${doom.fate}`)}
      style={{ "--seat": seatColour(doom.seat), "--place": place }}
    >
      <p class="eyebrow">
        <bdi>{nameOf(view, doom.seat)}</bdi> ·{" "}
        {msg("Exposure {total} · Hold {hold}", { total, hold })}
      </p>
      <h3>{FATES[doom.fate]}</h3>
      <p class="fate-why muted">{player?.why}</p>
      {player && <OtherCharacteristics other={player.other} />}
      {doom.epilogue && (
        <p class="fate-epilogue" dir="auto">
          <ViewProse view={view} text={doom.epilogue} />
        </p>
      )}
    </li>
  );
}

export function chosenFate(view: View, ending: Ending) {
  const chosen = view.cards.find((card) => card.kind === "chosen");
  return CHOSEN[ending.chosen](<bdi>{chosen?.name}</bdi>);
}

/** What became of each Other and of the Chosen One, filled in as the epilogues are told. */
export function Fates(props: { view: View; ending: Ending; reader?: string | null }) {
  const { view, ending, reader } = props;
  return (
    <>
      <h2 class="fates-title">{chosenFate(view, ending)}</h2>
      <ul class="fates" aria-label={msg("The fates")}>
        {inReadingOrder(ending, reader).map((doom, place) => (
          <Fate key={doom.seat} view={view} doom={doom} place={place} />
        ))}
      </ul>
      {ending.omen && (
        <div class="omen">
          <p class="eyebrow">{msg("The next world’s Prophecy begins")}</p>
          <p dir="auto">
            <ViewProse view={view} text={ending.omen} />
          </p>
        </div>
      )}
    </>
  );
}
