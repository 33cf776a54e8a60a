/** The Dealer's dock: what play is waiting for, or else the cue, and a way to all the rest. */

import type { ComponentChildren } from "preact";
import type { Cardplay, DealerScreen } from "../../../generated/texarkana";
import {
  firstTap,
  Glossed,
  msg,
  type Offer,
  OfferForm,
  useDraft,
  usePhone,
  useSend,
  useShowDesk,
  useSnapshot,
  ViewProse,
} from "../../kit";
import { ActionButtons, OneTapMoves } from "../controls/ActionButton";
import type { View } from "../labels";
import { isVerb, pickOf, useOffer, useOffers } from "../offers";
import { preferred, ROOMY_NAMES } from "./Call";
import { Cued, Roll } from "./Cued";
import { OpenedForm, Opener } from "./Forms";
import { Answers, OneTap } from "./OneTap";
import { TestForm } from "./TestForm";
import { More, Turns } from "./Tools";
import "./dealer.css";

const CLOSING = ["reward.close", "epilogue.close"];

/** The offer that the dock puts first: the Dealer's pick, the cue, or the plain next thing. */
export function useCued(view: View, { cue }: DealerScreen): Offer | undefined {
  const { open } = useOffers();
  const cued = useOffer(cue?.verb, cue?.about);
  if (view.phase !== "session") return cued;
  const [plain] = open("attack", view.scene ? "test" : "scene.open", "session.end");
  return open("adventure.test").find(({ id }) => id === preferred.value) ?? cued ?? plain;
}

export function DealerMove({ view, screen }: { view: View; screen: DealerScreen }) {
  const { of, open } = useOffers();
  const cued = useCued(view, screen);
  const phone = usePhone();
  const showDesk = useShowDesk();
  const wide = !phone && view.phase === "session";
  const [roll] =
    view.phase === "between" && screen.cue?.verb !== "campaign.end" ? open("attendance") : [];
  const [claim] = open("reward.judge");
  const [trait] = open("trait");
  const due = (verb: string) => open(verb).filter((offer) => offer.due);
  const more = <More key="more" />;
  const ending = !wide && view.scene?.violence && !screen.cue ? open("violence.end") : [];
  const aloud = useSnapshot().style === "aloud";
  const testing = cued && isVerb(cued, "adventure.test");
  const roomy = !aloud && view.posse.filter(({ present }) => present).length <= ROOMY_NAMES;
  const [next] = roomy && testing ? open("adventure.scene") : [];
  const [close] = aloud && testing ? open("scene.close") : [];
  const others = [
    close && (
      <Opener key="close" offer={close}>
        {msg("End scene")}
      </Opener>
    ),
    <ActionButtons key="calm" offers={ending} />,
    next && (
      <Opener key="next" offer={next}>
        {msg("Next scene")}
      </Opener>
    ),
    more,
  ];
  // Aloud, only the players' names are big buttons.
  const beside = !wide && (aloud && testing ? <div class="lesser-moves">{others}</div> : others);
  const [damage] = due("damage");
  const asked = due("judge").length + due("invocation.set").length > 0;
  const proposed = trait?.preview && !asked ? trait : undefined;
  return (
    <div class="dealer-move">
      {view.test && <SecretDifficulty test={view.test} chance={screen.chance} />}
      {screen.untold && <Untold view={view} words={screen.untold} />}
      {roll && <Roll offer={roll} />}
      {claim && <Claim view={view} offer={claim} />}
      {due("manifest").map((offer) => (
        <OfferForm key={offer.id} offer={offer} />
      ))}
      {due("invocation.set").map((offer) => (
        <TestForm key={offer.id} view={view} screen={screen} offer={offer} />
      ))}
      {damage && <Damage offer={damage} beside={beside} />}
      {due("verdict").map((offer) => (
        <Answers key={offer.id} offer={offer} field="fate" gold />
      ))}
      {open("judge").map((offer) => (
        <div key={offer.id} class="judging">
          <OneTapMoves offers={of("flip").map((it) => ({ ...it, preview: null }))} />
          <Answers offer={offer} field="result" />
        </div>
      ))}
      {proposed && (
        <OneTap offer={proposed} beside={beside}>
          <p class="preview">{proposed.preview}</p>
        </OneTap>
      )}
      {cued && <Cued view={view} screen={screen} offer={cued} beside={beside} />}
      {phone && !view.scene && cued && isVerb(cued, "adventure.scene") && (
        <p class="field-note secrets-note">
          {msg("What is really going on is in the Secrets tab.")}
        </p>
      )}
      {(wide || !(cued || damage || proposed)) && (
        <div class="tools turns">
          {phone && !view.session && (
            <button type="button" class="button" onClick={showDesk}>
              {msg("Read the adventure")}
            </button>
          )}
          {trait && !proposed && (
            <Opener offer={trait}>
              <Glossed name={trait.label} gloss={msg("if a talent of theirs helps")} />
            </Opener>
          )}
          <ActionButtons offers={open(...(wide ? ["withdraw"] : []), ...CLOSING)} />
          <Turns but={cued} />
          {more}
        </div>
      )}
      <OpenedForm view={view} screen={screen} />
    </div>
  );
}

/** The game does not hear posts, so it is the page that sees this done. */
function Untold({ view, words }: { view: View; words: string }) {
  const latest = useSnapshot().log.findLast(
    ({ tone, stakes, seat }) => stakes !== null || (tone === "voice" && seat === view.dealer),
  );
  const waiting = view.posse.some(({ intent }) => intent);
  return latest?.tone === "story" && !waiting ? <p class="preview untold">{words}</p> : null;
}

function Damage({ offer, beside }: { offer: Offer; beside: ComponentChildren }) {
  const draft = useDraft(offer);
  const damage = <b>{draft.picked("damage")[0]}</b>;
  const injury = draft.text("injury");
  const send = useSend();
  // Not all that is tried in a fight is a blow.
  const none = (
    <button
      key="none"
      type="button"
      class="button"
      onClick={(event) => firstTap(event) && send(offer, { damage: ["0"], injury: "" })}
    >
      {msg("No Damage")}
    </button>
  );
  return (
    <OneTap offer={offer} beside={[none, beside]}>
      <p class="cue-note">
        {injury
          ? msg("{damage} Damage, and an Injury: {injury}.", {
              damage,
              injury: <bdi>{injury}</bdi>,
            })
          : msg("{damage} Damage.", { damage })}{" "}
        <span class="muted">{pickOf(offer, "damage")?.hint}</span>
      </p>
    </OneTap>
  );
}

function SecretDifficulty({ test, chance }: { test: Cardplay; chance: number | null }) {
  if (!test.difficulty) return null;
  return (
    <p class="behind-sum">
      <span>{msg("Secret Difficulty <b>{sum}</b>", { b: <b />, sum: test.difficulty.sum })}</span>
      {chance !== null && !test.player.cards.length && (
        <span class="muted">{msg("{percent}% to win", { percent: chance })}</span>
      )}
    </p>
  );
}

function Claim({ view, offer }: { view: View; offer: Offer }) {
  const rider = view.posse.find(({ seat }) => seat === offer.about);
  const words = rider?.claim?.words;
  const motivation = <bdi>{rider?.character?.sheet.motivation}</bdi>;
  return (
    <section class="one-tap" aria-label={offer.label}>
      <p class="cue-note">
        <b>{offer.label}</b>
      </p>
      <p class="cue-note">
        {words ? (
          <i dir="auto">
            <ViewProse view={view} text={words} />
          </i>
        ) : (
          msg("Motivation: {motivation}", { motivation })
        )}
      </p>
      <Answers offer={offer} field="answer" gold={offer.due} />
    </section>
  );
}
