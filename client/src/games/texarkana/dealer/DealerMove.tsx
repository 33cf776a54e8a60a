/** Behind the Dealer's screen: one thing to do, a row of turns the story can take, and a fold. */

import type { Cardplay, DealerScreen } from "../../../generated/texarkana";
import { classes, msg, type Offer, OfferForm, useSend } from "../../kit";
import { useDocked } from "../board/dock";
import { ActionButton, ActionButtons, OneTapMoves } from "../controls/ActionButton";
import type { View } from "../labels";
import { isVerb, pickOf, useOffers } from "../offers";
import { Chip, Chips } from "../pieces/WoeChips";
import { AdventureCue } from "./AdventureCue";
import { TestFormWithFoes, useFoe } from "./FoePicker";
import { TestForm, type TestFormProps } from "./TestForm";

/** Forms that play is waiting for. Only one kind is ever open. */
const CHORES = ["manifest", "damage", "verdict", "judge", "session.start"];
const TURNS = ["scene.open", "violence.begin", "violence.end"];
const AT_A_TEST = ["trait", "withdraw", "reward.close", "epilogue.close"];
const BEFORE_A_SESSION = ["session.start", "attendance", "foe.add", "campaign.end"];
const DRAWN_APART = ["test", "test.against", "invocation.set", "encounter", "flip", "reward.judge"];
const WITH_THE_FOES = ["notes", "foe.add", "foe.edit", "foe.remove"];

export function DealerMove({ view, screen }: { view: View; screen: DealerScreen }) {
  const { all, of, open } = useOffers();
  const rail = useDocked();
  const [test] = open("test");
  const naming = useFoe(view, test);
  const [invocation] = open("invocation.set");
  const session = view.phase === "session";
  const chores = open(...CHORES);
  // Where room is short, the session's end stays in the fold until there is a reason for it.
  const ends = of("session.end", "campaign.end").filter((offer) =>
    isVerb(offer, "session.end") ? rail || (offer.due && (view.sign || !test)) : offer.due,
  );
  const turns = session
    ? [...of(...TURNS), ...ends]
    : of(...BEFORE_A_SESSION).filter(
        (offer) => view.phase === "between" && !chores.includes(offer),
      );
  const rest = all.filter(
    (offer) =>
      !turns.includes(offer) &&
      !isVerb(offer, ...CHORES, ...AT_A_TEST, ...DRAWN_APART, ...WITH_THE_FOES),
  );
  const pace = screen.pace && (
    <p class="pace">
      <span class="eyebrow">{msg("Pace")}</span> {screen.pace}
    </p>
  );

  return (
    <div class="dealer-move">
      {view.test && <SecretDifficulty test={view.test} chance={screen.chance} />}
      {screen.cue && (
        <AdventureCue
          key={screen.cue.verb + screen.cue.about}
          view={view}
          screen={screen}
          cue={screen.cue}
        />
      )}
      <OneTapMoves offers={of("flip")} />
      {chores.map((offer) => (
        <OfferForm key={offer.verb} offer={offer} />
      ))}
      {invocation && <TestForm view={view} screen={screen} offer={invocation} />}
      {open("reward.judge").map((offer) => (
        <Claim key={offer.about} view={view} offer={offer} />
      ))}
      <div class="tools">
        <ActionButtons offers={of(...AT_A_TEST)} />
      </div>
      <div class={classes("turns", session && "rail")}>
        <div class="tools">
          {of("encounter").map((offer) => (
            <Encounter key={offer.verb} view={view} screen={screen} offer={offer} />
          ))}
          <ActionButtons offers={turns} />
        </div>
        {rail && pace}
      </div>
      {test && (
        <TestFormWithFoes
          view={view}
          screen={screen}
          offer={test}
          naming={naming}
          against={open("test.against")[0]}
        />
      )}
      {!rail && pace}
      {rest.length > 0 && (
        <details class="fold">
          <summary>{session ? msg("Harm, favours and endings") : msg("Harm and favours")}</summary>
          <div class="tools">
            <ActionButtons offers={rest} />
          </div>
        </details>
      )}
    </div>
  );
}

function Encounter(props: TestFormProps) {
  return (
    <ActionButton offer={props.offer} form={(close) => <TestForm {...props} onSent={close} />}>
      <Chip />
      <span>
        {msg("<optional>Metaphysical </optional>Encounter", {
          optional: <span class="encounter-more" />,
        })}
      </span>
    </ActionButton>
  );
}

function SecretDifficulty({
  test: { difficulty, name },
  chance,
}: {
  test: Cardplay;
  chance: number | null;
}) {
  if (!difficulty) return null;
  return (
    <section class="behind" aria-label={msg("Behind your screen")}>
      <p class="eyebrow">{msg("Behind your screen")}</p>
      <p class="behind-sum">
        <span>{msg("Difficulty <b>{sum}</b>", { b: <b />, sum: difficulty.sum })}</span>
        <Chips count={difficulty.chips} />
      </p>
      <p class="muted">
        {difficulty.chips
          ? msg("The Posse sees neither it nor the Woe until the reveal.")
          : msg("The Posse does not see it until the reveal.")}{" "}
        {chance !== null &&
          msg("As it was set, {name} succeeds about {percent}% of the time.", {
            name: <bdi>{name}</bdi>,
            percent: chance,
          })}
      </p>
    </section>
  );
}

function Claim({ view, offer }: { view: View; offer: Offer }) {
  const rider = view.posse.find(({ seat }) => seat === offer.about);
  const send = useSend();
  const words = rider?.claim?.words || rider?.character?.sheet.motivation;
  return (
    <section class="behind stack" aria-label={offer.label}>
      <b>{offer.label}</b>
      {words && (
        <i class="claim-words" dir="auto">
          {words}
        </i>
      )}
      <div class="tools">
        {pickOf(offer, "answer")?.options.map(({ id, label }, place) => (
          <button
            key={id}
            type="button"
            class={classes("button", !place && "primary")}
            value={id}
            // The second half of a double tap would land on the next claim.
            onClick={(event) => event.detail < 2 && send(offer, { answer: [id] })}
          >
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}
