import type { PlayingCard } from "../../../generated/texarkana";
import { classes, term } from "../../kit";
import { cardName, SUITS } from "../labels";
import { SuitIcon } from "./SuitIcon";
import "./card.css";

interface Props {
  card: PlayingCard;
  trump?: boolean;
  burned?: boolean;
}

/** A card, face up. It is as wide as `--card`. */
export function Card({ card, trump, burned }: Props) {
  const name = [
    cardName(card),
    trump && term("a card", "a trump"),
    burned && term("a card", "burned"),
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <span
      class={classes("playing-card", trump && "trump", burned && "burned")}
      data-suit={card.suit}
      role="img"
      aria-label={name}
    >
      <span class="card-index">
        {card.rank}
        <SuitIcon suit={card.suit} />
      </span>
      <SuitIcon suit={card.suit} />
      <span class="card-suit" style={{ "--letters": SUITS[card.suit].length }}>
        {SUITS[card.suit].toLocaleLowerCase()}
      </span>
      {trump && <span class="card-star" />}
    </span>
  );
}

export function CardBack() {
  return (
    <span class="playing-card card-back">
      <span class="card-star" />
    </span>
  );
}
