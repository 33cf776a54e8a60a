"""Suggestions for a blank mind, from the files in `lists/`."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"lists/{name}.toml").read_text("utf-8"))


def _joined(lists: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(idea for ideas in lists for idea in ideas))


_CARDS = _read("cards")
NAMES: dict[str, list[str]] = _CARDS["cards"]
"""By the sort of card: person, group, place, thing or ideal."""
LABELS: dict[str, dict[str, list[str]]] = _CARDS["strings"]
"""By the sorts of a string's first and second ends."""
TRAITS: dict[str, dict[str, str]] = _read("traits")["traits"]
"""By the sort of card, each with a Corruption of it."""

_SORTS = {name: sort for sort, names in NAMES.items() for name in names}


def sort_of(name: str) -> str:
    """A name that is not on our lists is taken for a person's."""
    return _SORTS.get(name, "person")


IDEAS: dict[str, tuple[str, ...]] = {
    **{
        name: tuple(ideas)
        for file in ("prophecy", "others", "scenes", "powers")
        for name, ideas in _read(file).items()
    },
    "people": tuple(NAMES["person"]),
    "cards": _joined(NAMES.values()),
    "strings": _joined(labels for by_end in LABELS.values() for labels in by_end.values()),
    "traits": _joined(TRAITS.values()),
    "corruptions": _joined(pairs.values() for pairs in TRAITS.values()),
}
