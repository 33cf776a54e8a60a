"""Standing orders: what a player would do, given beforehand so that play need not wait for them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias

from gloaming.engine.offers import Field, Offer, Values
from gloaming.engine.seats import SeatId
from gloaming.engine.steps import S

Order: TypeAlias = Mapping[str, Sequence[str]]
"""What was picked in each field of the form."""


@dataclass(frozen=True, slots=True)
class OrderForm:
    occasion: object
    """An order lapses when this changes, or when it no longer fits the fields."""
    fields: tuple[Field, ...]
    preview: str
    label: str


@dataclass(frozen=True, slots=True)
class Orders(Generic[S]):
    form: Callable[[S, SeatId], OrderForm | None]
    """Its `initial` picks are a sensible order."""
    follow: Callable[[S, SeatId, Order, Mapping[str, Offer]], tuple[Offer, Values] | None]
    """From the seat's due offers by verb, the move to make. With None, the player is asked."""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """By verb: what its player is told of a move that they might not have expected."""
    fullest: Order = field(default_factory=dict)
    """Picks that spare more waits than the initial ones. The lab's players make them."""


def due_by_verb(offers: Sequence[Offer]) -> dict[str, Offer]:
    return {offer.verb: offer for offer in offers if offer.due}
