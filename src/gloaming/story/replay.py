"""The game as a spectator saw it, step by step."""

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


def replay_of(open_table: OpenTable) -> Replay:
    """A silent step, such as a drag, shows in the next frame. A vote or a pause has no frame."""
    game = open_table.game
    frames: list[Frame] = []
    shown: Any = None
    viewed, view = None, None
    for row, play in moments(open_table):
        if play is not None and (log := row.entries(None)):
            if play is not viewed:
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
