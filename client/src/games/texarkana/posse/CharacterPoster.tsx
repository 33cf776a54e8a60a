import type { ComponentChildren } from "preact";
import type { Character, Rider } from "../../../generated/texarkana";
import { msg } from "../../kit";
import { CONDITIONS, SCORE_NAMES } from "../labels";
import "./poster.css";

export const SCORES = ["will", "grit", "coin", "luck"] as const;

export function Scores({ character }: { character: Character }) {
  return (
    <span class="scores">
      {SCORES.map((score) => (
        <span key={score}>
          {SCORE_NAMES[score]} <b>{character[score]}</b>{" "}
        </span>
      ))}
    </span>
  );
}

interface Props {
  character: Character;
  condition?: Rider["condition"];
  children?: ComponentChildren;
}

/** A character as a handbill. It is all spans, so that it can be the face of a button. */
export function CharacterPoster({ character, condition, children }: Props) {
  const { name, moniker } = character.sheet;
  return (
    <span class="poster">
      {moniker && (
        <span class="poster-moniker">
          {msg("Known as {moniker}", { moniker: <q dir="auto">{moniker}</q> })}
        </span>
      )}{" "}
      <bdi class="poster-name">{name}</bdi>{" "}
      {condition && CONDITIONS[condition] && <b class="poster-fate">{CONDITIONS[condition]}</b>}
      {children} <Scores character={character} />
    </span>
  );
}
