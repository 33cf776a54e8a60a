"""The 117 cards, and what they count."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

CardId: TypeAlias = str
Suit: TypeAlias = Literal[
    "hearts", "diamonds", "horns", "pistols", "clubs", "spades", "masks", "tomes", "skulls"
]
Rank: TypeAlias = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]

SUITS: tuple[Suit, ...] = get_args(Suit)
RANKS: tuple[Rank, ...] = get_args(Rank)
SKILLS: dict[Suit, str] = {
    "hearts": "empathy, courage",
    "diamonds": "trade, gambling",
    "horns": "riding, the wild",
    "pistols": "shooting, noticing",
    "clubs": "brawling, threats",
    "spades": "labour, machines",
    "masks": "stealth, swindles",
    "tomes": "learning, the occult",
}
"""The suits that can be trumps. Skulls stand for no skill."""

BEST = 21
DEALER_STANDS = 17
TRUMP_BONUS = 3

_RANK_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
_PIPS = {rank: min(place, 10) for place, rank in enumerate(RANKS, 1)}


class PlayingCard(Struct, frozen=True):
    id: CardId
    suit: Suit
    rank: Rank

    @property
    def name(self) -> str:
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {self.suit.title()}"

    @property
    def pips(self) -> int:
        """What it counts, with an Ace as 1."""
        return _PIPS[self.rank]

    @property
    def skull(self) -> bool:
        return self.suit == "skulls"


CARDS: dict[CardId, PlayingCard] = {
    f"{rank}-{suit}": PlayingCard(f"{rank}-{suit}", suit, rank) for suit in SUITS for rank in RANKS
}
DECK: tuple[CardId, ...] = tuple(CARDS)


def faces(cards: Iterable[CardId]) -> tuple[PlayingCard, ...]:
    return tuple(CARDS[card] for card in cards)


def best_count(pips: int, ace: bool) -> int:
    return pips + 10 if ace and pips + 10 <= BEST else pips


def count(cards: Iterable[CardId]) -> int:
    """
    >>> count(["A-tomes", "K-horns"]), count(["A-tomes", "K-horns", "5-masks"])
    (21, 16)
    """
    pips = [CARDS[card].pips for card in cards]
    return best_count(sum(pips), 1 in pips)
