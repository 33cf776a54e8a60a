import type { Doom, Ending, View } from "../../../generated/shadows";
import { classes, seatColour } from "../../kit";
import { FATES, nameOf } from "../labels";
import { OtherCharacteristics } from "../players/OtherCharacteristics";
import "./fates.css";

const CHOSEN = {
  lives: "lives on",
  dies: "dies with the old world",
  turns: "becomes the first of the new Others",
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
        <bdi>{nameOf(view, doom.seat)}</bdi> · Exposure {total} · Hold {hold}
      </p>
      <h3>{FATES[doom.fate]}</h3>
      {player && <OtherCharacteristics other={player.other} />}
      {doom.epilogue && (
        <p class="fate-epilogue" dir="auto">
          {doom.epilogue}
        </p>
      )}
    </li>
  );
}

/** What became of each Other and of the Chosen One, filled in as the epilogues are told. */
export function Fates({ view, ending }: { view: View; ending: Ending }) {
  const chosen = view.cards.find((card) => card.kind === "chosen");
  return (
    <>
      <h2 class="fates-title">
        <bdi>{chosen?.name}</bdi> {CHOSEN[ending.chosen]}.
      </h2>
      <ul class="fates" aria-label="The fates">
        {ending.dooms.map((doom, place) => (
          <Fate key={doom.seat} view={view} doom={doom} place={place} />
        ))}
      </ul>
      {ending.omen && (
        <div class="omen">
          <p class="eyebrow">The next world’s Prophecy begins</p>
          <p dir="auto">{ending.omen}</p>
        </div>
      )}
    </>
  );
}
