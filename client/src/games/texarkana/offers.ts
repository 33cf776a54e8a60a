import { type Offer, type Pick, useSnapshot } from "../kit";

const PREFIX = "texarkana.";

export function isVerb(offer: Offer, ...verbs: string[]): boolean {
  return verbs.some((verb) => offer.verb === PREFIX + verb);
}

/** This seat's offers in the game, and those of some verbs, in the order asked for. */
export function useOffers() {
  const all = useSnapshot().offers.filter(({ verb }) => verb.startsWith(PREFIX));
  const of = (...verbs: string[]) => verbs.flatMap((verb) => all.filter((it) => isVerb(it, verb)));
  return { all, of, open: (...verbs: string[]) => of(...verbs).filter((it) => !it.refusal) };
}

/** The open offer that a cue, or a row of the Dealer's page, stands for. */
export function useOffer(verb: string | undefined, about?: string | null): Offer | undefined {
  return useOffers()
    .open(verb ?? "")
    .find((offer) => !about || offer.about === about);
}

export function pickOf(offer: Offer, name: string): Pick | undefined {
  return offer.fields.find((field): field is Pick => field.kind === "pick" && field.name === name);
}
