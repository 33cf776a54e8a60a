"""The registry: the only way that the rest of Gloaming reaches a game."""

from importlib import import_module
from typing import Any

from gloaming.engine import Game, Refused

_PACKAGES: list[str] = [
    # Each has a `GAME`.
    "shadows",
    "texarkana",
]

GAMES: dict[str, Game[Any]] = {name: import_module(f"{__name__}.{name}").GAME for name in _PACKAGES}


def find_game(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refused(f"There is no game named {name[:40]!r}. There are: {', '.join(GAMES)}.")
    return GAMES[name]
