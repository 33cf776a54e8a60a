"""Skulls give the Dealer Woe: played, flipped or discarded."""

from collections.abc import Sequence

from gloaming.engine import msg, plural
from gloaming.games.texarkana.cards import CARDS, CardId
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import Turn


def why_played(name: str) -> str:
    return msg("{name} played a Skull.", name=name)


def why_flipped(name: str | None) -> str:
    """With no name, it was the Dealer."""
    return msg("{name} flipped a Skull.", name=name) if name else msg("The Dealer flipped a Skull.")


def played(turn: Turn, name: str, card: CardId) -> None:
    if CARDS[card].skull:
        pool.gain(turn, "woe.play", why_played(name))


def flipped(turn: Turn, name: str | None, card: CardId) -> None:
    if CARDS[card].skull:
        pool.gain(turn, "woe.flip", why_flipped(name))


def discarded(turn: Turn, name: str, cards: Sequence[CardId]) -> None:
    """One chip for the whole discard."""
    if count := sum(CARDS[card].skull for card in cards):
        why = plural(
            "{name} discarded {count} Skull.", "{name} discarded {count} Skulls.", count, name=name
        )
        pool.gain(turn, "woe.discard", why)
    else:
        turn.say("woe.only", msg("No Skull was among them, so they give no Woe."))
