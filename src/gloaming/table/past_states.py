"""A table's past as the story knows it, with nothing that was taken back."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from gloaming.engine.diff import patch
from gloaming.table.history import read_position
from gloaming.table.open_table import OpenTable
from gloaming.table.rows import Row


def moments(open_table: OpenTable) -> Iterator[tuple[Row, Any]]:
    """Each step that stands, and the game's state after it: the same object, if it is unchanged.

    A step may stand among moves that were taken back, as narration does. Its state holds those
    moves, so it is given the state from before them.
    """
    history = open_table.history
    clouded = _clouded(history.rows)
    folded, play, changed = None, None, False
    for row in history.rows:
        edits = msgspec.json.decode(row.change)
        folded = patch(folded, edits)
        changed = changed or any(path[:1] != ["table"] for _, path, _ in edits)
        if changed and row.step not in clouded:
            play, changed = read_position(open_table.game, folded, row.version).play, False
        if row.step not in history.withdrawn:
            yield history.as_mended(row), play


def _clouded(rows: Sequence[Row]) -> set[int]:
    """The steps from each move that was taken back, up to the step that took it back."""
    steps = set()
    earliest = len(rows)
    for row in reversed(rows):
        if row.step >= earliest:
            steps.add(row.step)
        if row.back_to is not None:
            earliest = min(earliest, row.back_to)
    return steps
