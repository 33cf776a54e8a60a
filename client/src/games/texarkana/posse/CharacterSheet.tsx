import type { Character, Rider } from "../../../generated/texarkana";
import { msg, term, useSnapshot } from "../../kit";
import { ActionButtons } from "../controls/ActionButton";
import type { View } from "../labels";
import { useOffers } from "../offers";
import { CharacterPoster } from "./CharacterPoster";

/** The Dealer's verbs that act on one of the Posse. */
const ON_A_RIDER = ["resource", "award", "injure", "heal", "force_discard", "kill"];

/** A character's whole sheet, with what this seat can do to it. */
export function CharacterSheet({ view, rider }: { view: View; rider: Rider }) {
  const { you } = useSnapshot();
  const { of } = useOffers();
  const { character } = rider;
  if (!character) return <p class="muted">{msg("No character yet.")}</p>;
  const verbs = you === view.dealer ? ON_A_RIDER : you === rider.seat ? ["invoke", "spend"] : [];
  return (
    <div class="stack sheet">
      <CharacterPoster character={character} condition={rider.condition}>
        <i dir="auto">{character.sheet.motivation}</i>
      </CharacterPoster>
      <div class="tools">
        <ActionButtons offers={of(...verbs)} who={rider.seat} />
      </div>
      <SheetDetails character={character} />
    </div>
  );
}

export function SheetDetails({ character }: { character: Character }) {
  const { sheet, wagered, invoked, injuries } = character;
  const weapon = sheet.weapon || term("a weapon", "Unnamed");
  const scores = msg(
    "Will is the cards in your hand, and Grit is how much harm you can take. Coin is money, and Luck is good fortune. Those two never change a test, and buy only what you describe in the story.",
  );
  const rows: [name: string, meaning: string, entries: string[], used?: string[]][] = [
    [msg("Scores"), "", [scores]],
    [msg("Background"), "", [sheet.background]],
    [
      msg("Characteristics"),
      msg("Strengths. Bet one on a test to win or lose 1 Luck."),
      sheet.characteristics,
      wagered,
    ],
    [msg("Flaws"), msg("Weaknesses. Bet one on a test to win or lose 1 Will."), sheet.flaws],
    [
      msg("Traits"),
      msg("Talents. Tell the Dealer when one fits a test. A bot Dealer applies them for you."),
      sheet.traits,
    ],
    [
      msg("Invocations"),
      msg("Spells or prayers. Try each once a session."),
      sheet.invocations,
      invoked,
    ],
    [msg("Weapon"), "", [msg("{weapon}, Damage {damage}", { weapon, damage: sheet.damage })]],
    [msg("Injuries"), "", injuries],
  ];
  return (
    <dl class="particulars">
      {rows
        .filter(([, , entries]) => entries.some(Boolean))
        .map(([name, meaning, entries, used]) => (
          <div key={name}>
            <dt class="eyebrow">{name}</dt>
            {meaning && <dd class="field-note">{meaning}</dd>}
            {entries.map((entry, place) => (
              <dd key={place}>
                <bdi>{entry}</bdi>{" "}
                {used?.includes(entry) && (
                  <span class="tag">{msg("used up for this session")}</span>
                )}
              </dd>
            ))}
          </div>
        ))}
    </dl>
  );
}
