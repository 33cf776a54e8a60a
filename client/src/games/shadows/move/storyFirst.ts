import type { Offer } from "../../kit";

/** With its story question ahead of its picks. */
export function storyFirst(offer: Offer): Offer {
  const of = (kind: string) => offer.fields.filter((field) => field.kind === kind);
  return { ...offer, fields: [...of("text"), ...of("pick")] };
}
