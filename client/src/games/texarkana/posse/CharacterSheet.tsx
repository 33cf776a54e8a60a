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
  const rows: [string, string[], string[]?][] = [
    [msg("Background"), [sheet.background]],
    [msg("Characteristics"), sheet.characteristics, wagered],
    [msg("Flaws"), sheet.flaws],
    [msg("Traits"), sheet.traits],
    [msg("Invocations"), sheet.invocations, invoked],
    [msg("Weapon"), [msg("{weapon}, Damage {damage}", { weapon, damage: sheet.damage })]],
    [msg("Injuries"), injuries],
  ];
  return (
    <dl class="particulars">
      {rows
        .filter(([, entries]) => entries.some(Boolean))
        .map(([name, entries, used]) => (
          <div key={name}>
            <dt class="eyebrow">{name}</dt>
            {entries.map((entry, place) => (
              <dd key={place}>
                <bdi>{entry}</bdi>{" "}
                {used?.includes(entry) && <span class="tag">{msg("used tonight")}</span>}
              </dd>
            ))}
          </div>
        ))}
    </dl>
  );
}
