"""Plays seeded games between bots through the real rules, and reports on their numbers.

A game joins the lab with a module here that is named as the game is, and has a `STUDY`.
"""

from importlib import import_module
from typing import Any

from gloaming.games import find_game
from gloaming.lab.study import Study


def find_study(game: str) -> Study[Any, Any]:
    study: Study[Any, Any] = import_module(f"{__name__}.{find_game(game).about.id}").STUDY
    return study
