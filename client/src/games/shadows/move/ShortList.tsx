// A long pick, cut to what is likeliest. The rest is on the Web, or a press away.

import { useState } from "preact/hooks";
import type { View } from "../../../generated/shadows";
import {
  Choices,
  classes,
  type Field,
  msg,
  type Offer,
  type Option,
  type Pick,
  useDraft,
  usePhone,
  useSnapshot,
} from "../../kit";

interface Props {
  view: View;
  offer: Offer;
  field: Field;
}

const IN_THE_SCENE = 1;

/** The lower an option's rank, the likelier it is. */
function ShortList({
  offer,
  field,
  rank,
}: {
  offer: Offer;
  field: Pick;
  rank: (option: Option) => number;
}) {
  const [whole, setWhole] = useState(false);
  const picked = useDraft(offer).picked(field.name);
  // A pick that comes made already leaves a phone's room to the words below it.
  const made = field.max === 1 && field.initial.length > 0;
  const few = usePhone() ? (made ? 2 : 4) : 8;
  const open = field.options.filter(({ refusal }) => !refusal).sort((a, b) => rank(a) - rank(b));
  // Nothing is folded away to save the room of one button.
  const fits = whole || open.length <= few + 1;
  const options = open
    .filter(({ id }, place) => fits || place < few || picked.includes(id))
    .map((it) => ({ ...it, preview: undefined }));
  const preview = open.find(({ id }) => picked.includes(id))?.preview;
  // A card of this scene would be missed, so the list says why it is not there.
  const missed = field.options.find(
    (it) => it.refusal && it.target?.startsWith("card:") && rank(it) <= IN_THE_SCENE,
  );
  return (
    <div class={classes("short-list", !whole && "short-list-cut")}>
      <Choices
        offer={offer}
        field={{ ...field, options, max: Math.min(field.max, options.length) }}
      />
      <p class="preview" aria-live="polite">
        {preview}
      </p>
      {missed && (
        <p class="field-note short-list-missed">
          <bdi>{missed.label}</bdi>: {missed.refusal?.message}
        </p>
      )}
      {!fits && (
        <button type="button" class="button plain" onClick={() => setWhole(true)}>
          {msg("Show all {count}", { count: open.length })}
        </button>
      )}
    </div>
  );
}

/** The scene's cards first, and of those the one that this seat plays. */
function useNearness(view: View): (option: Option) => number {
  const { you } = useSnapshot();
  const mine = view.scene?.roles.find(({ seat }) => seat === you)?.cards ?? [];
  return ({ target }) => {
    const [kind, id = ""] = target?.split(":") ?? [];
    const cards = kind === "string" ? (view.strings.find((it) => it.id === id)?.ends ?? []) : [id];
    if (cards.some((card) => mine.includes(card))) return 0;
    return cards.some((card) => view.scene?.cards.includes(card)) ? IN_THE_SCENE : 2;
  };
}

/** A card's name is seldom the characteristic that is wanted. */
const isName = ({ target }: Option) => Number(!!target?.endsWith(":0"));

export function OnTheWeb({ view, offer, field }: Props) {
  const nearness = useNearness(view);
  if (field.kind !== "pick") return null;
  return (
    <ShortList
      key={offer.id}
      offer={offer}
      field={field}
      rank={(it) => nearness(it) + 3 * isName(it)}
    />
  );
}

/** What is free comes first, and then what is nearest to this seat's character. */
export function useActivationRank(view: View): (option: Option) => number {
  const nearness = useNearness(view);
  const free = view.scene?.conflict?.free ?? [];
  return (it) => (free.includes(it.id) ? -3 : 0) + nearness(it) + 2 * isName(it);
}

export function Activations({ view, offer, field }: Props) {
  const rank = useActivationRank(view);
  if (field.kind !== "pick") return null;
  return <ShortList key={offer.id} offer={offer} field={field} rank={rank} />;
}
