// The public state of play, in words: beside a player's move, and on the TV.

import type { BacklashView, SceneView, Settled, View } from "../../../generated/shadows";
import { msg, seatColour, term } from "../../kit";
import { cardOf, nameOf, namesOf } from "../labels";
import { MachinationSlips, PaperSlip } from "./PaperSlip";

function outcomeOf(view: View, { winner, stakes }: Settled): string {
  if (!winner) {
    return stakes
      ? msg("A Conflict was left undecided: {stakes}", { stakes })
      : msg("A Conflict was left undecided");
  }
  const name = nameOf(view, winner);
  return stakes
    ? msg("{name} won a Conflict: {stakes}", { name, stakes })
    : msg("{name} won a Conflict", { name });
}

const SUGGESTS = [
  (name: string) => msg("{name} suggests a Name", { name }),
  (name: string) => msg("{name} suggests a Need", { name }),
  (name: string) => msg("{name} suggests a Shame", { name }),
];

export function SceneCast({ view, scene }: { view: View; scene: SceneView }) {
  const sealed = scene.machinations.map(({ seat }) => seat);
  const note = (seat: string) => {
    if (view.phase === "scheming") {
      return sealed.includes(seat) ? term("a Machination", "sealed") : term("a player", "writing");
    }
    return view.phase === "playing" && scene.done.includes(seat) ? term("a player", "done") : "";
  };
  const role = (seat: string) => {
    const name = (
      <b>
        <bdi>{nameOf(view, seat)}</bdi>
      </b>
    );
    const part = scene.roles.find((it) => it.seat === seat)?.name;
    return part ? msg("{name} plays {part}", { name, part }) : msg("{name} acts", { name });
  };
  const audience = namesOf(view, scene.audience);
  return (
    <section class="cast" aria-label={msg("The scene")}>
      <p class="eyebrow">
        {msg("Scene {number}", { number: scene.number })} ·{" "}
        {scene.cards.map((id) => cardOf(view, id)?.name).join(" · ")}
      </p>
      {scene.opening && (
        <p class="cast-opening" dir="auto">
          {scene.opening}
        </p>
      )}
      <ul>
        {scene.actors.map((seat) => (
          <li key={seat} style={{ "--seat": seatColour(seat) }}>
            {role(seat)} {note(seat) && <span class="tag">{note(seat)}</span>}
          </li>
        ))}
        <li class="muted">
          {view.phase === "playing" && scene.bored.length > 0
            ? msg("Audience: {audience}. Ready to move on: {ready}", {
                audience,
                ready: namesOf(view, scene.bored),
              })
            : msg("Audience: {audience}", { audience })}
        </li>
        {scene.settled.map((settled, place) => (
          <li key={place} class="muted">
            {outcomeOf(view, settled)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Each player's total at this Backlash, as a row of dots. */
export function ExposureTotals({ view, backlash }: { view: View; backlash: BacklashView }) {
  return (
    <section class="reckoning" aria-label={msg("Exposure")}>
      <p class="eyebrow">{msg("Exposure at this Backlash")}</p>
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
                  <span class="tag at-risk">{backlash.last ? msg("Slain") : msg("Exposed")}</span>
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
        <PaperSlip key={seat} title={SUGGESTS[slot]?.(nameOf(view, seat)) ?? ""}>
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
