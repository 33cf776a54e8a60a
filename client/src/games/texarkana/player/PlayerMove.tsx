import {
  Change,
  Choices,
  FieldControl,
  Glossed,
  msg,
  type Offer,
  OfferForm,
  OfferList,
  type Pick,
  useDraft,
  useOpenOffer,
  useSnapshot,
} from "../../kit";
import { ActionButton, ActionButtons, OneTapMoves } from "../controls/ActionButton";
import { SCORE_NAMES, type View } from "../labels";
import { isVerb, pickOf, useOffers } from "../offers";
import { SCORES } from "../posse/CharacterPoster";
import { useScoreChanges } from "../posse/Posse";
import { ChooseCharacter } from "./ChooseCharacter";
import { HandPick } from "./Hand";
import "./from-hand.css";

export const FROM_HAND = ["play", "burn", "discard"];
const ASIDE = ["invoke", "reward.claim"];

export function PlayerMove({ view }: { view: View }) {
  const { all, of, open } = useOffers();
  const [cards] = open(...FROM_HAND);
  const [form] = useOpenOffer();
  const [approach] = open("approach");
  const ways = open("decline", "skip");
  const { seats, style } = useSnapshot();
  // A person who deals can hear that the Posse is ready.
  const botDeals = seats.some(({ id, bot }) => id === view.dealer && bot);
  // A bot finds the attempts in what is posted, so a table that writes has one way to act.
  const tries = botDeals && style !== "aloud" ? [] : ["intent"];
  const aside = [...tries, ...ASIDE, ...(botDeals ? ["go_on"] : [])];
  // By post "Continue" is due, and stands beside the other ways to answer.
  const busy = all.some((offer) => offer.due && !isVerb(offer, "go_on"));
  return (
    <>
      <ChooseCharacter view={view} take={of("character.take")[0]} write={of("character.write")[0]}>
        <ActionButtons offers={open("attend")} />
      </ChooseCharacter>
      <OneTapMoves offers={of("flip", "stand")} gold={view.should_flip ? "flip" : "stand"} />
      {open("reward.claim", "epilogue").map(
        (offer) => offer.due && <OfferForm key={offer.verb} offer={offer} />,
      )}
      {cards && (
        <div class="from-hand">
          <FromHand key={cards.verb} view={view} offer={cards} />
          {(approach || ways.length > 0) && (
            <div class="instead">
              {approach && (
                <ActionButton offer={approach}>
                  <Glossed name={msg("Another way")} gloss={msg("to try it")} />
                </ActionButton>
              )}
              <Decline ways={ways} />
            </div>
          )}
        </div>
      )}
      <div class="tools">
        <ActionButtons offers={open("reward.pass")} />
      </div>
      {botDeals && style === "aloud" && !busy && !form && view.scene && (
        <p class="field-note">
          {msg("The Dealer is a bot, and hears only what you type. Tap the pencil to write.")}
        </p>
      )}
      {!busy && <OfferList offers={open(...aside)} />}
      {botDeals && !cards && <OneTapMoves offers={ways} />}
    </>
  );
}

/** There is room for one button beside the hand, so its dialog holds the choice. */
function Decline({ ways }: { ways: Offer[] }) {
  const [first] = ways;
  const both = ways.length > 1 ? () => <OneTapMoves offers={ways} /> : undefined;
  if (!first) return null;
  return (
    <ActionButton offer={first} form={both}>
      <Glossed name={first.label} gloss={msg("do not try it")} />
    </ActionButton>
  );
}

/** Will during a session, Grit during a fight, and any score that has just changed. */
export function Purse({ view }: { view: View }) {
  const { you } = useSnapshot();
  const character = view.posse.find(({ seat }) => seat === you)?.character;
  const changes = useScoreChanges(character);
  const always =
    view.phase === "session" ? ["will", ...(view.scene?.violence ? ["grit"] : [])] : [];
  const shown = SCORES.filter((score) => always.includes(score) || changes[score]);
  if (!character || !shown.length) return null;
  return (
    <span class="standing purse">
      {shown.map((score) => (
        <span key={score}>
          {SCORE_NAMES[score]} <b key={character[score]}>{character[score]}</b>
          <Change by={changes[score]} />{" "}
        </span>
      ))}
    </span>
  );
}

function FromHand({ view, offer }: { view: View; offer: Offer }) {
  const draft = useDraft(offer);
  const cards = pickOf(offer, "card") ?? pickOf(offer, "cards");
  const wager = pickOf(offer, "wager");
  const words = offer.fields.find(({ name }) => name === "words");
  const wagered = useSnapshot().style !== "aloud" && draft.picked("wager").length > 0;
  const card = cards?.options.find(({ id }) => id === draft.picked("card")[0]);
  const label =
    card &&
    (isVerb(offer, "burn")
      ? msg(/* Translators: {card} is a bare name, such as King of Skulls. */ "Burn the {card}", {
          card: card.label,
        })
      : msg(/* Translators: {card} is a bare name, such as King of Skulls. */ "Play the {card}", {
          card: card.label,
        }));
  return (
    <OfferForm offer={offer} label={label} explained={isVerb(offer, "play")}>
      {cards && <HandPick view={view} offer={offer} field={cards} />}
      {wager && <Wager offer={offer} field={wager} />}
      {words && (wagered || draft.text("words")) && <FieldControl offer={offer} field={words} />}
    </OfferForm>
  );
}

/** Only the wager that is picked says what it would cause, which leaves room for the hand. */
function Wager({ offer, field }: { offer: Offer; field: Pick }) {
  const [picked] = useDraft(offer).picked(field.name);
  const options = field.options.map((option) => ({ ...option, preview: null }));
  const preview = field.options.find(({ id }) => id === picked)?.preview;
  return (
    <div class="wager">
      <Choices offer={offer} field={{ ...field, options, hint: null }} />
      <p class="preview" aria-live="polite">
        {preview && `${preview} ${field.hint ?? ""}`}
      </p>
    </div>
  );
}
