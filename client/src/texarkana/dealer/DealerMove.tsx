/** Behind the Dealer's screen: one thing to do, a row of turns the story can take, and a fold. */
import { type Offer, OfferForm } from "../../kit";
import type { Cardplay, DealerScreen } from "../../types/texarkana";
import { isVerb, useOffers } from "../offers";
import { Chips } from "../pieces/Chips";
import { Taps, Tool, Tools } from "../Tool";
import type { View } from "../words";
import { Composer, TestForm } from "./TestForm";

/** Forms that play is waiting for. Only one kind is ever open. */
const CHORES = ["manifest", "damage", "verdict", "judge", "session.start"];
const TURNS = ["scene.open", "violence.begin", "violence.end"];
const AT_A_TEST = ["trait", "withdraw"];
const ELSEWHERE = ["test", "test.against", "invocation.set", "encounter", "flip", "reward.judge"];
const ON_THE_SCREEN = ["notes", "foe.add", "foe.edit", "foe.remove"];

export function DealerMove({ view, screen }: { view: View; screen: DealerScreen }) {
  const { all, of, open } = useOffers();
  const [test] = open("test", "invocation.set");
  const [encounter] = of("encounter");
  const session = view.phase === "session";
  // The end comes out of the fold once the table has a reason to reach for it.
  const ends = of("session.end", "campaign.end").filter(
    (it) => it.due && (view.sign || !session || !open("test").length),
  );
  const waits = session ? [] : of("session.start", "attendance", "foe.add");
  const shown = [...CHORES, ...TURNS, ...AT_A_TEST, ...ELSEWHERE, ...ON_THE_SCREEN];
  const rest = all.filter((it) => !isVerb(it, ...shown) && ![...ends, ...waits].includes(it));
  const turns = (
    <div class="tools">
      {encounter && (
        <Tool
          offer={encounter}
          form={(close) => <TestForm {...{ view, screen }} offer={encounter} onSent={close} />}
        />
      )}
      <Tools offers={[...of(...AT_A_TEST), ...of(...TURNS), ...ends]} />
    </div>
  );
  const composing = !!test && isVerb(test, "test");

  return (
    <>
      {view.test && <Secret test={view.test} chance={screen.chance} />}
      <Taps offers={of("flip")} />
      {open(...CHORES).map((offer) => (
        <OfferForm key={offer.verb} offer={offer} />
      ))}
      {open("reward.judge").map((offer) => (
        <Claim key={offer.about} view={view} offer={offer} />
      ))}
      {composing && turns}
      {test && <Composer {...{ view, screen }} offer={test} against={open("test.against")[0]} />}
      {!composing && turns}
      <div class="tools">
        <Tools offers={waits.filter((it) => it.refusal || !it.due)} />
      </div>
      {screen.pace && (
        <div class="pace">
          <p class="eyebrow">Pace</p>
          <p>{screen.pace}</p>
        </div>
      )}
      {rest.length > 0 && (
        <details class="fold">
          <summary>
            {session ? "Harm, favours, and ending the session" : "Harm and favours"}
          </summary>
          <div class="tools">
            <Tools offers={rest} />
          </div>
        </details>
      )}
    </>
  );
}

function Secret({ test: { difficulty, name }, chance }: { test: Cardplay; chance: number | null }) {
  if (!difficulty) return null;
  return (
    <section class="behind" aria-label="Behind your screen">
      <p class="eyebrow">Behind your screen</p>
      <p class="behind-sum">
        <span>
          Difficulty <b>{difficulty.sum}</b>
        </span>
        <Chips count={difficulty.chips} />
      </p>
      <p class="muted">
        The Posse sees {difficulty.chips ? "neither it nor the Woe" : "it only at the reveal"}
        {difficulty.chips > 0 && " until the reveal"}.{" "}
        {chance !== null && (
          <>
            As it was set, <bdi>{name}</bdi> succeeds about {chance}% of the time.
          </>
        )}
      </p>
    </section>
  );
}

function Claim({ view, offer }: { view: View; offer: Offer }) {
  const rider = view.posse.find(({ seat }) => seat === offer.about);
  const words = rider?.claim?.words || rider?.character?.sheet.motivation;
  return (
    <section class="behind stack" aria-label={offer.label}>
      <p>
        <b>{offer.label}.</b> <i dir="auto">{words}</i>
      </p>
      <OfferForm offer={offer} label="Give the answer" />
    </section>
  );
}
