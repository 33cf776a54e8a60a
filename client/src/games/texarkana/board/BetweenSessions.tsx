/** The felt outside a session: the Posse gathering, rewards, the Ledger, and the end. */
import type { Rider } from "../../../generated/texarkana";
import { sessionName, type View } from "../labels";
import { CharacterPoster } from "../posse/CharacterPoster";
import { LedgerSession } from "../posse/Ledger";
import { Narration } from "./Cardplay";

const ENDINGS = {
  beaten: "The Malignant Force is beaten",
  fallen: "The Posse has fallen",
  unfinished: "The trail ends here",
};

function heading(view: View): [string, string] {
  if (view.ending) return [view.phase === "over" ? "The end" : "Epilogues", ENDINGS[view.ending]];
  if (view.phase === "rewards") return [sessionName(view), "What drove you tonight?"];
  if (view.session) return [`After session ${view.session}`, "The Posse makes camp"];
  return ["A new campaign", "The Posse gathers"];
}

export function BetweenSessions({ view, told }: { view: View; told?: string }) {
  const [eyebrow, title] = heading(view);
  const page = view.phase === "between" && view.ledger.at(-1);
  return (
    <>
      <div class="billing">
        <p class="eyebrow">{eyebrow}</p>
        <h2>{title}</h2>
      </div>
      {told && <Narration text={told} />}
      {page ? (
        <LedgerSession page={page} />
      ) : (
        <ul class="posters">
          {view.posse.map((rider) => (
            <li key={rider.seat}>
              {rider.character ? (
                <CharacterPoster character={rider.character} condition={rider.condition}>
                  <Words view={view} rider={rider} />
                </CharacterPoster>
              ) : (
                <p class="poster-blank">
                  <span>
                    <bdi>{rider.player}</bdi> has no character yet
                  </span>
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Words({ view, rider: { character, claim, epilogue } }: { view: View; rider: Rider }) {
  const words = view.ending ? epilogue : character?.sheet.motivation;
  return (
    <>
      {words && <i dir="auto">{words}</i>}
      {claim && (
        <span class="poster-claim">
          <b>Claims {claim.reward === "will" ? "Will" : "Grit"}</b> <bdi>{claim.words}</bdi>
        </span>
      )}
    </>
  );
}
