/** All else that the Dealer may do: a few turns of the story in a row, and the rest in a list. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes, Dialog, msg, type Offer, OfferDialog, term } from "../../kit";
import { ActionButton } from "../controls/ActionButton";
import { isVerb, useOffer, useOffers } from "../offers";
import { TestFormWithFoes, useFoe } from "./FoePicker";
import { TestForm, type TestFormProps } from "./TestForm";

type Props = Omit<TestFormProps, "offer">;

const TURNS = [
  "test",
  "encounter",
  "violence.begin",
  "violence.end",
  "adventure.scene",
  "scene.open",
];
const LISTED: [string, string[]][] = [
  [msg("The story"), [...TURNS, "trait", "withdraw", "scene.close"]],
  [msg("Harm and favours"), ["resource", "award", "injure", "heal", "force_discard", "kill"]],
  [msg("The evening"), ["attendance", "session.start", "session.end", "campaign.end"]],
];

function shortName(offer: Offer): string | undefined {
  if (isVerb(offer, "encounter")) return term("a button", "Encounter");
  if (isVerb(offer, "violence.begin")) return term("a button", "Violence");
  return isVerb(offer, "adventure.scene") ? msg("Next scene") : undefined;
}

/** The tests have a form of their own. */
export function useForms({ view, screen }: Props) {
  const naming = useFoe(view, useOffer("test"));
  const against = useOffer("test.against");
  return (offer: Offer) => {
    const props = { view, screen, offer };
    if (isVerb(offer, "encounter")) {
      return (close: () => void) => <TestForm {...props} onSent={close} />;
    }
    if (!isVerb(offer, "test")) return undefined;
    return (close: () => void) => (
      <TestFormWithFoes {...props} naming={naming} against={against} onSent={close} />
    );
  };
}

export type Forms = (offer: Offer) => ((close: () => void) => ComponentChildren) | undefined;

/** The commonest turns, but for the one that is cued. */
export function Turns({ forms, but }: { forms: Forms; but: Offer | undefined }) {
  const open = useOffers().open(...TURNS);
  const cued = open.some((it) => isVerb(it, "adventure.scene"));
  const turns = open.filter((it) => it !== but && !(cued && isVerb(it, "scene.open")));
  return (
    <>
      {turns.map((offer) => (
        <ActionButton key={offer.verb} offer={offer} form={forms(offer)}>
          {shortName(offer)}
        </ActionButton>
      ))}
    </>
  );
}

export function More({ forms }: { forms: Forms }) {
  const { all, of } = useOffers();
  const [listing, setListing] = useState(false);
  const [verb, setVerb] = useState<string>();
  const chosen = all.find((offer) => offer.verb === verb);
  const close = () => setVerb(undefined);
  useEffect(close, [!!verb && !chosen]);
  const groups = LISTED.map(([name, verbs]) => ({ name, offers: of(...verbs) })).filter(
    ({ offers }) => offers.length,
  );
  if (!groups.length) return null;
  return (
    <>
      <button
        type="button"
        class="button more"
        aria-haspopup="dialog"
        onClick={() => setListing(true)}
      >
        {msg("More…")}
      </button>
      {listing && (
        <Dialog title={msg("What else you can do")} onClose={() => setListing(false)}>
          {groups.map(({ name, offers }) => (
            <section key={name} class="stack tool-group">
              <h3 class="eyebrow">{name}</h3>
              <div class="tools">
                {offers.map((offer) => (
                  <button
                    key={offer.verb}
                    type="button"
                    class={classes("button", offer.refusal && "refused")}
                    data-verb={offer.verb}
                    onClick={() => {
                      setListing(false);
                      setVerb(offer.verb);
                    }}
                  >
                    {offer.label}
                    {offer.refusal && <span class="unseen">{msg("(not now)")}</span>}
                  </button>
                ))}
              </div>
            </section>
          ))}
        </Dialog>
      )}
      {chosen && (
        <OfferDialog offer={chosen} onClose={close}>
          {forms(chosen)?.(close)}
        </OfferDialog>
      )}
    </>
  );
}
