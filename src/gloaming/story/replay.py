"""The game as a spectator saw it, step by step."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from gloaming.engine.diff import Edit, diff
from gloaming.table.open_table import OpenTable
from gloaming.table.past_states import moments
from gloaming.table.snapshot import Entry


class Frame(Struct):
    step: int
    edits: list[Edit]
    """To the view of the frame before. The first frame's set the whole view."""
    log: list[Entry]


class Replay(Struct):
    game: str
    frames: list[Frame]
    """Empty in the lobby."""
    more: bool = False
    """Only the first frames were asked for."""


def replay_of(open_table: OpenTable, most: int | None = None) -> Replay:
    """A silent step, such as a drag, shows in the next frame. A vote or a pause has no frame."""
    game = open_table.game
    frames: list[Frame] = []
    shown: Any = None
    viewed, view = None, None
    for row, play in moments(open_table):
        if most is not None and len(frames) >= most:
            return Replay(game.about.id, frames, more=True)
        if play is not None and (log := row.entries(None)):
            if play is not viewed:
                # An import checks only a share of a long game's past states.
                with suppress(Exception):
                    viewed, view = play, game.view(play, None)
            edits = diff(shown, view)
            if edits or any(entry.tone != "tally" for entry in log):
                frames.append(Frame(row.step, edits, log))
                shown = view
    if open_table.play is not None and (edits := diff(shown, game.view(open_table.play, None))):
        if not frames:
            frames.append(Frame(open_table.step, [], []))
        frames[-1].edits += edits
    return Replay(game.about.id, frames)
