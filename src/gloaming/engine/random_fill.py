"""Fills an offer at random, knowing nothing but the offer."""

from collections.abc import Callable

from gloaming.engine.chance import Chance
from gloaming.engine.offers import Offer, Option, Pick, Text, Values


def fill(offer: Offer, chance: Chance, write: Callable[[Text], str]) -> Values:
    return {
        field.name: write(field) if isinstance(field, Text) else pick_any(field, chance)
        for field in offer.fields
    }


def pick_any(field: Pick, chance: Chance) -> list[str]:
    """Games offer no option that would leave too few others to go with it, so greed will do."""
    wanted = field.min + chance.below(field.max - field.min + 1)
    left = [option for option in field.options if not option.refusal]
    picked: list[Option] = []
    while left and len(picked) < wanted:
        last = left.pop(chance.below(len(left)))
        picked.append(last)
        left = [it for it in left if it.id not in last.excludes and last.id not in it.excludes]
    return [option.id for option in picked]
