import type { Adversary } from "../../../generated/texarkana";
import { msg, type Offer, OfferForm, useDraft } from "../../kit";
import { ActionButton, ActionButtons } from "../controls/ActionButton";
import { SUITS, type Suit, signed, type View } from "../labels";
import { useOffers } from "../offers";
import { Grit } from "../pieces/Grit";
import { SuitIcon } from "../pieces/SuitIcon";

/** What only the Dealer keeps: a list of foes. */
export function Foes({ view: { screen } }: { view: View }) {
  const { of } = useOffers();
  if (!screen) return null;
  return (
    <div class="stack">
      <p class="muted">
        {msg(
          "Only you see this. Name a foe in a test, and its rating and Damage are proposed for you.",
        )}
      </p>
      <ul class="foes">
        {screen.foes.map((foe) => (
          <Foe key={foe.id} foe={foe} />
        ))}
      </ul>
      <div class="tools">
        <ActionButtons offers={of("foe.preset", "foe.add")} />
      </div>
    </div>
  );
}

function Foe({ foe }: { foe: Adversary }) {
  const { of } = useOffers();
  const [edit, remove] = of("foe.edit", "foe.remove").filter(({ about }) => about === foe.id);
  const ratings = Object.entries(foe.ratings).filter(([, rating]) => rating);
  const named = { unseen: <span class="unseen" />, foe: foe.name };
  return (
    <li class="behind stack">
      <div>
        <h3 dir="auto">{foe.name}</h3>
        <i dir="auto">{foe.description}</i>
        <p class={foe.grit ? "muted" : "warning"}>
          <Grit foe={foe} /> · {msg("Damage {damage}", { damage: foe.damage })}
        </p>
        <p class="row">
          {ratings.map(([suit, rating]) => (
            <span key={suit}>
              <SuitIcon suit={suit as Suit} /> {SUITS[suit as Suit]} {signed(rating)}
            </span>
          ))}
        </p>
      </div>
      <div class="tools">
        {edit && (
          <ActionButton offer={edit}>{msg("Change <unseen>{foe}</unseen>", named)}</ActionButton>
        )}
        {remove && (
          <ActionButton offer={remove}>
            {msg("Strike off <unseen>{foe}</unseen>", named)}
          </ActionButton>
        )}
      </div>
    </li>
  );
}

export function Notes({ view }: { view: View }) {
  const [offer] = useOffers().of("notes");
  const kept = view.screen?.notes ?? "";
  return offer ? <NotesForm offer={offer} kept={kept} /> : <p class="notes">{kept}</p>;
}

function NotesForm({ offer, kept }: { offer: Offer; kept: string }) {
  const saved = useDraft(offer).text("notes").trim() === kept && kept;
  return <OfferForm offer={offer} label={saved ? msg("Notes kept") : offer.label} />;
}
