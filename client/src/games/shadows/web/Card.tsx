import type { CardView, Characteristic, View } from "../../../generated/shadows";
import { classes, msg, seatColour } from "../../kit";
import { OTHER_SLOTS, presence, standing } from "../labels";
import { AutoSizeText } from "./AutoSizeText";
import { type Point, tilt } from "./geometry";
import { cardTarget, type Targets, traitTarget } from "./targets";
import "./card.css";

const ONE_LINE = 26;

interface Props {
  view: View;
  card: CardView;
  targets: Targets;
  /** Where a hand is holding it. */
  held?: Point;
}

/** Two punctures, in the colour of whoever fed. */
function FeedingMark({ seat }: { seat: string }) {
  return <i class="bite" style={{ "--seat": seatColour(seat) }} />;
}

export function Dot({ card }: { card: Pick<CardView, "dotted" | "threatened" | "ring"> }) {
  if (card.dotted)
    return (
      <i
        class="dot"
        key="dotted"
        title={msg("Dotted: the Chosen One knows of it")}
        style={{ "--ring": card.ring }}
      />
    );
  return card.threatened ? (
    <i class="dot dot-next" key="next" title={msg("The dots reach it next")} />
  ) : null;
}

export function Card({ view, card, targets, held }: Props) {
  const { x, y } = held ?? card;
  const present = presence(view, card);
  const foot = [standing(view, card), !card.owner && present].filter(Boolean).join(" · ");
  const feeders = card.characteristics.flatMap((trait) => trait?.fed_by ?? []);
  const line = (trait: Characteristic | null, slot: number) => {
    const target = traitTarget(card.id, slot);
    const used = view.scene?.conflict?.exchange.some((blow) => blow.target === target);
    return (
      <div
        key={slot}
        class={classes(slot ? "card-line" : "card-name", trait?.fed_by && "fed", used && "used")}
        // A long line borrows room from the short and empty ones.
        style={{ flexGrow: slot && ((trait?.text.length ?? 0) > ONE_LINE ? 2 : 1) }}
        data-target={target}
        data-state={targets.get(target)?.state}
      >
        <AutoSizeText key={trait?.text} text={trait?.text ?? ""}>
          {card.kind === "other" && (slot > 0 || !trait) && <small>{OTHER_SLOTS[slot]} </small>}
          {trait?.fed_by && <FeedingMark seat={trait.fed_by} />}
        </AutoSizeText>
      </div>
    );
  };
  return (
    <div
      class={classes("card", `card-${card.kind}`, present && "card-present", held && "card-held")}
      data-card={card.id}
      data-target={cardTarget(card.id)}
      data-state={targets.get(cardTarget(card.id))?.state}
      style={{
        "--seat": card.owner && seatColour(card.owner),
        translate: `${x}px ${y}px`,
        rotate: `${tilt(card.id)}deg`,
      }}
    >
      <div class="card-near">
        {card.characteristics.map(line)}
        <div class="card-foot">{foot && <AutoSizeText text={foot} />}</div>
      </div>
      <div class="card-far">
        <div class="card-title">
          <AutoSizeText text={card.name} />
        </div>
        <div class="card-signs">
          {card.kind !== "ordinary" && <AutoSizeText text={standing(view, card)} />}
        </div>
        <div class="card-bites">
          {feeders.map((seat, n) => (
            <FeedingMark key={n} seat={seat} />
          ))}
        </div>
      </div>
      <Dot card={card} />
    </div>
  );
}
