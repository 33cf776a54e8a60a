"""Checks on texts, counts and seats, which the invariants share."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from gloaming.engine.judge import UNPRINTABLE
from gloaming.games.shadows.state import State

LONGEST_SENTENCE = 400
MANY = 1_000_000


def repeats(items: Iterable[Hashable]) -> list[Hashable]:
    return [item for item, times in Counter(items).items() if times > 1]


def bad_text(what: str, text: str | None, most: int, *, least: int = 1) -> Iterator[str]:
    if text is None:
        return
    if len(text) > most:
        yield f"{what} is too long: {len(text)} characters, and the most is {most}."
    elif len(text.strip()) < least:
        yield f"{what} is empty."
    elif UNPRINTABLE.search(text):
        yield f"{what} holds a control character."


def bad_count(what: str, number: int, most: int = MANY, least: int = 0) -> Iterator[str]:
    if not least <= number <= most:
        yield f"{what} must be from {least} to {most}."


def strangers(state: State, where: str, seats: Iterable[str | None]) -> Iterator[str]:
    for seat in seats:
        if seat is not None and seat not in state.by_seat:
            yield f"{where} names an unknown seat, {seat[:20]!r}."
