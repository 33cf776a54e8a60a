// The public state of play, in words: beside a player's move, and on the TV.

import type { BacklashView, SceneView, View } from "../../../generated/shadows";
import { seatColour } from "../../kit";
import { cardOf, nameOf, namesOf, OTHER_SLOTS } from "../labels";
import { MachinationSlips, PaperSlip } from "./PaperSlip";

export function SceneCast({ view, scene }: { view: View; scene: SceneView }) {
  const sealed = scene.machinations.map(({ seat }) => seat);
  const note = (seat: string) => {
    if (view.phase === "scheming") return sealed.includes(seat) ? "sealed" : "writing";
    return view.phase === "playing" && scene.done.includes(seat) ? "done" : "";
  };
  const roles = scene.actors.map((seat) => ({
    seat,
    part: scene.roles.find((role) => role.seat === seat)?.name,
  }));
  return (
    <section class="cast" aria-label="The scene">
      <p class="eyebrow">
        Scene {scene.number} · {scene.cards.map((id) => cardOf(view, id)?.name).join(" · ")}
      </p>
      {scene.opening && (
        <p class="cast-opening" dir="auto">
          {scene.opening}
        </p>
      )}
      <ul>
        {roles.map(({ seat, part }) => (
          <li key={seat} style={{ "--seat": seatColour(seat) }}>
            <b>
              <bdi>{nameOf(view, seat)}</bdi>
            </b>{" "}
            {part ? `plays ${part}` : "acts"} {note(seat) && <span class="tag">{note(seat)}</span>}
          </li>
        ))}
        <li class="muted">
          Audience: {namesOf(view, scene.audience)}
          {view.phase === "playing" &&
            scene.bored.length > 0 &&
            `. Ready to move on: ${namesOf(view, scene.bored)}`}
        </li>
        {scene.settled.map(({ winner, stakes }, place) => (
          <li key={place} class="muted">
            {winner ? `${nameOf(view, winner)} won a Conflict` : "A Conflict was left undecided"}
            {stakes && `: ${stakes}`}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Each player's total at this Backlash, as a row of dots. */
export function ExposureTotals({ view, backlash }: { view: View; backlash: BacklashView }) {
  return (
    <section class="reckoning" aria-label="Exposure">
      <p class="eyebrow">Exposure at this Backlash</p>
      <ul>
        {view.players.map(({ seat, name }) => {
          const total = backlash.totals[seat] ?? 0;
          return (
            <li key={seat}>
              <bdi>{name}</bdi>
              <span>
                {Array.from({ length: total }, (_, place) => (
                  <i key={place} class="dot" />
                ))}{" "}
                {total}{" "}
                {backlash.exposed.includes(seat) && (
                  <span class="tag at-risk">{backlash.last ? "Slain" : "Exposed"}</span>
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Suggestions({ view, backlash }: { view: View; backlash: BacklashView }) {
  return (
    <ul class="slips">
      {backlash.suggestions.map(({ seat, slot, text }) => (
        <PaperSlip key={seat} title={`${nameOf(view, seat)} suggests a ${OTHER_SLOTS[slot]}`}>
          {text}
        </PaperSlip>
      ))}
    </ul>
  );
}

/** What stays in view between moves, whoever is to make the next. */
export function SceneSummary({ view, choosing }: { view: View; choosing?: boolean }) {
  const { scene, backlash, phase } = view;
  const weighing = (phase === "suggesting" || phase === "choosing") && !choosing;
  const between = !scene && !view.ending && view.turned_up.length > 0;
  if (scene) return <SceneCast view={view} scene={scene} />;
  return (
    <>
      {backlash && weighing && backlash.suggestions.length > 0 && (
        <Suggestions view={view} backlash={backlash} />
      )}
      {backlash && <ExposureTotals view={view} backlash={backlash} />}
      {between && (phase === "framing" || phase === "candle") && (
        <MachinationSlips view={view} told={view.turned_up} />
      )}
    </>
  );
}
