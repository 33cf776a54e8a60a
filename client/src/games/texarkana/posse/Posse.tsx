import { useState } from "preact/hooks";
import type { Character, Rider } from "../../../generated/texarkana";
import { Change, Dialog, msg, PlayerCard, useChange, usePhone, useSnapshot } from "../../kit";
import { CONDITIONS, SCORE_NAMES, type View } from "../labels";
import { WoePool } from "../pieces/WoeChips";
import { SCORES } from "./CharacterPoster";
import { CharacterSheet } from "./CharacterSheet";
import "./posse.css";

export function Posse({ view }: { view: View }) {
  const { you } = useSnapshot();
  const phone = usePhone();
  return (
    <>
      {view.posse.map((rider) => (
        <Member key={rider.seat} view={view} rider={rider} />
      ))}
      {(phone || you !== view.dealer) && <PlayerCard seat={view.dealer} part={msg("the Dealer")} />}
    </>
  );
}

function Member({ view, rider }: { view: View; rider: Rider }) {
  const { you } = useSnapshot();
  const [shown, setShown] = useState(false);
  const { seat, character } = rider;
  const changes = useScoreChanges(seat === you ? character : null);
  if (!character) return <PlayerCard seat={seat} part={msg("has no character yet")} />;
  const name = <bdi>{character.sheet.name}</bdi>;
  const opener = (
    <button type="button" class="rider-open" aria-haspopup="dialog" onClick={() => setShown(true)}>
      {msg("{name}<unseen>: see the sheet</unseen>", { name, unseen: <span class="unseen" /> })}
    </button>
  );
  return (
    <PlayerCard seat={seat} part={you ? opener : name}>
      <RiderScores rider={rider} character={character} changes={changes} />
      {shown && (
        <Dialog
          title={msg("{player}’s character", { player: rider.player })}
          onClose={() => setShown(false)}
        >
          <CharacterSheet view={view} rider={rider} />
        </Dialog>
      )}
    </PlayerCard>
  );
}

/** How the reader's own scores have just moved. A new character's have not moved at all. */
export function useScoreChanges(character: Character | null | undefined) {
  const whose = character?.sheet.name;
  return {
    will: useChange(character?.will, whose),
    grit: useChange(character?.grit, whose),
    coin: useChange(character?.coin, whose),
    luck: useChange(character?.luck, whose),
  };
}

interface ScoresProps {
  rider: Rider;
  character: Character;
  changes?: ReturnType<typeof useScoreChanges>;
}

/** The scores at a glance. A score is keyed by its value, so that it flashes as it changes. */
export function RiderScores({ rider, character, changes }: ScoresProps) {
  const marks = [
    !rider.present && msg("Absent"),
    rider.condition && CONDITIONS[rider.condition],
    character.injuries.length > 0 && msg("Injuries {count}", { count: character.injuries.length }),
  ].filter(Boolean);
  return (
    <div class="standing">
      {SCORES.map((score) => (
        <span key={score}>
          {SCORE_NAMES[score]} <b key={character[score]}>{character[score]}</b>
          <Change by={changes?.[score] ?? 0} />{" "}
        </span>
      ))}
      {marks.length > 0 && <span class="warning">{marks.join(" · ")}</span>}
    </div>
  );
}

/** The pool and the Posse's scores for the replay, which has no header and no seats. */
export function PosseScores({ view }: { view: View }) {
  if (view.phase !== "session") return null;
  return (
    <div class="roll">
      <WoePool view={view} />
      {view.posse.map(
        (rider) =>
          rider.character && (
            <div key={rider.seat}>
              <b dir="auto">{rider.character.sheet.name}</b>
              <RiderScores rider={rider} character={rider.character} />
            </div>
          ),
      )}
    </div>
  );
}
