"""A table's past as the story knows it, with nothing that was taken back."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

from gloaming.engine.diff import patch
from gloaming.table.history import read_position
from gloaming.table.open_table import OpenTable
from gloaming.table.rows import Row


def moments(open_table: OpenTable) -> Iterator[tuple[Row, Any]]:
    """Each step that stands, and the game's state after it: the same object, if it is unchanged.

    A step may stand among moves that were taken back, as narration does. Its state holds those
    moves, so it is given the state from before them.
    """
    game, history = open_table.game, open_table.history
    folded, play = None, None
    paths: list[Sequence[Any]] = []
    for row in history.rows:
        edits = msgspec.json.decode(row.change)
        folded = patch(folded, edits)
        paths += (path[1:] for _, path, _ in edits if path[:1] != ["table"])
        if paths and row.step not in history.clouded:
            if row.version < game.version:
                play = read_position(game, folded, row.version).play
            else:
                play = refreshed(play, folded["play"], game.state_type | None, paths)
            paths = []
        if row.step not in history.withdrawn:
            yield history.as_mended(row), play


def refreshed(old: Any, folded: Any, hint: Any, paths: Sequence[Sequence[Any]]) -> Any:
    """`folded` in its types, where only those paths have changed since it was `old`.

    It shares the rest with `old`, so that a step costs what it changed, however long the game.
    """
    if isinstance(old, Struct) and all(paths):
        known, touched = _fields(type(old)), {path[0] for path in paths}
        if all(key in known and key in folded for key in touched):
            changes = {}
            for key in touched:
                name, inner = known[key]
                within = [path[1:] for path in paths if path[0] == key]
                changes[name] = refreshed(getattr(old, name), folded[key], inner, within)
            return replace(old, **changes)
    new = msgspec.convert(folded, hint)
    if type(old) is type(new) is tuple:
        same = [was if was == now else now for was, now in zip(old, new, strict=False)]
        return (*same, *new[len(same) :])
    return new


@cache
def _fields(kind: type[Struct]) -> dict[str, tuple[str, Any]]:
    return {it.encode_name: (it.name, it.type) for it in fields(kind)}
