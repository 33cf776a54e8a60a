import { Choices, type Field, msg, type Offer, type Option, type Pick } from "../../kit";
import { type Suit, signed, type View, withSkill } from "../labels";

/** By the word before the colon in an option's id: the group's name, and its options' labels. */
const GROUPS: Record<string, [string, (detail: string, view: View) => string]> = {
  trump: [msg("It adds a trump suit"), (suit, view) => withSkill(view, suit as Suit)],
  score: [msg("It moves the score"), (by) => signed(Number(by))],
};

/** What a Trait can do is one long pick, which reads better as a few short ones. */
export function TraitEffects({ view, offer, field }: { view: View; offer: Offer; field: Field }) {
  const groups = new Map<string, Option[]>();
  for (const option of (field as Pick).options) {
    const [kind = "", detail = ""] = option.id.split(":");
    const [name, label] = GROUPS[kind] ?? [msg("Or"), () => option.label];
    groups.set(name, [...(groups.get(name) ?? []), { ...option, label: label(detail, view) }]);
  }
  return [...groups].map(([label, options]) => (
    <Choices key={label} offer={offer} field={{ ...(field as Pick), label, options }} />
  ));
}
