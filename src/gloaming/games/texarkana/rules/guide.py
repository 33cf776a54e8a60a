"""A guided game shows each way in which Woe moves, one at a time, and stacks the deck to do it."""

from collections.abc import Callable

from gloaming.games.texarkana.cards import CARDS, CardId, PlayingCard
from gloaming.games.texarkana.state import Campaign, Turn

LESSONS = {
    "woe.flip": 0,
    "woe.play": 1,
    "presence.add": 2,
    "test.intent": 4,
    "woe.discard": 6,
    "woe.invocation": 8,
    "horrific.add": 0,
    "woe.empty": 0,
}
"""By rule, how many tests come first. The last two wait for a fight and for the finale."""

TAUGHT = (*LESSONS, "woe.start", "encounter.spend", "woe.dealer")
"""The last three come in any telling of the adventure."""

_RESERVE = 3
"""The Woe that is kept back for the Encounters and the fight."""


def due(state: Campaign) -> tuple[str, ...]:
    if not state.guided or state.phase != "session":
        return ()
    ripe = (rule for rule, after in LESSONS.items() if state.tonight.tests >= after)
    return tuple(rule for rule in ripe if rule not in state.taught)


def take_note(turn: Turn) -> None:
    if turn.state.guided:
        shown = dict.fromkeys(line.rule for line in turn.lines if line.rule)
        fresh = [it for it in shown if it in TAUGHT and it not in turn.state.taught]
        turn.set(taught=(*turn.state.taught, *fresh), lesson=fresh[0] if fresh else None)


def chips(state: Campaign, finale: bool) -> int:
    """The Woe that a cued test starts with."""
    lessons = due(state)
    if state.violence:
        return int("horrific.add" in lessons)
    if finale and "woe.empty" in lessons:
        return state.woe
    return int(
        "presence.add" in lessons or ("presence.add" in state.taught and state.woe > _RESERVE)
    )


def _skull(card: PlayingCard) -> bool:
    return card.skull


def for_hand(state: Campaign, hand: tuple[CardId, ...]) -> Callable[[PlayingCard], bool] | None:
    """What the next card drawn into this hand should be, if it matters."""
    wanted = state.guided and not {"woe.play", "woe.discard"} <= set(state.taught)
    return _skull if wanted and not any(CARDS[card].skull for card in hand) else None


def for_flip(state: Campaign) -> Callable[[PlayingCard], bool] | None:
    lessons, test = due(state), state.test
    if not lessons or test is None:
        return None
    if test.kind == "invocation" and "woe.invocation" in lessons:
        return lambda card: card.rank in ("J", "Q", "K") and not card.skull
    if test.chips == state.woe and "woe.empty" in lessons:
        return lambda card: not card.skull
    return _skull if "woe.flip" in lessons and not test.gains else None
