import type { Cardplay } from "../../../generated/texarkana";
import {
  Choices,
  msg,
  type Offer,
  OfferForm,
  type Pick,
  useDraft,
  usePhone,
  useSnapshot,
} from "../../kit";
import { ActionButtons, OneTapMoves } from "../controls/ActionButton";
import type { View } from "../labels";
import { isVerb, pickOf, useOffers } from "../offers";
import { RiderScores } from "../posse/Posse";
import { ChooseCharacter } from "./ChooseCharacter";
import { Hand, HandPick } from "./Hand";

const FROM_HAND = ["play", "burn", "discard"];
const TOLD = ["reward.claim", "epilogue"];
const TAPPED = ["flip", "stand"];
const CHOSEN = ["character.take", "character.write"];

export function PlayerMove({ view }: { view: View }) {
  const { all, of, open } = useOffers();
  const [cards] = open(...FROM_HAND);
  const phone = usePhone();
  const taps = of(...TAPPED);
  const rest = all.filter((it) => !isVerb(it, ...FROM_HAND, ...TOLD, ...TAPPED, ...CHOSEN));
  return (
    <>
      {phone && view.test && !view.test.player.cards.length && <Stakes test={view.test} />}
      <ChooseCharacter
        view={view}
        take={of("character.take")[0]}
        write={of("character.write")[0]}
      />
      <OneTapMoves offers={taps} />
      {open(...TOLD).map((offer) => (
        <OfferForm key={offer.verb} offer={offer} />
      ))}
      {phone && view.hand.length > 0 && <OwnScores view={view} unseen={!!cards} />}
      {cards ? <FromHand key={cards.verb} view={view} offer={cards} /> : <Hand view={view} />}
      <div class="tools">
        <ActionButtons offers={rest} />
      </div>
    </>
  );
}

/** A phone keeps the players a tab away, and a wound or a lost wager would pass unseen. */
function OwnScores({ view, unseen }: { view: View; unseen: boolean }) {
  const { you } = useSnapshot();
  const rider = view.posse.find(({ seat }) => seat === you);
  if (!rider?.character) return null;
  // It makes way for a form without leaving the page, so that only a changed score flashes.
  return (
    <div class={unseen ? "unseen" : "own-scores"}>
      <RiderScores rider={rider} character={rider.character} />
    </div>
  );
}

function Stakes({ test }: { test: Cardplay }) {
  const title = <b dir="auto">{test.title}</b>;
  return (
    <p class="stakes">
      {test.against
        ? msg("{title}, against {foe}", { title, foe: <bdi>{test.against}</bdi> })
        : title}
      {test.stakes && (
        <span class="muted">
          <br />
          {msg("At stake: {stakes}", { stakes: <bdi>{test.stakes}</bdi> })}
        </span>
      )}
    </p>
  );
}

function FromHand({ view, offer }: { view: View; offer: Offer }) {
  const draft = useDraft(offer);
  const cards = pickOf(offer, "card") ?? pickOf(offer, "cards");
  const wager = pickOf(offer, "wager");
  const card = cards?.options.find(({ id }) => id === draft.picked("card")[0]);
  const label =
    card &&
    (isVerb(offer, "burn")
      ? msg("Burn the {card}", { card: card.label })
      : msg("Play the {card}", { card: card.label }));
  return (
    <OfferForm offer={offer} label={label}>
      {wager && <Wager offer={offer} field={wager} />}
      {cards && <HandPick view={view} offer={offer} field={cards} />}
    </OfferForm>
  );
}

/** Only the wager that is picked says what it would cause, which leaves room for the hand. */
function Wager({ offer, field }: { offer: Offer; field: Pick }) {
  const [picked] = useDraft(offer).picked(field.name);
  const options = field.options.map((option) => ({ ...option, preview: null }));
  const preview = field.options.find(({ id }) => id === picked)?.preview;
  return (
    <div>
      <Choices offer={offer} field={{ ...field, options, hint: null }} />
      <p class="preview" aria-live="polite">
        {preview && `${preview} ${field.hint ?? ""}`}
      </p>
    </div>
  );
}
