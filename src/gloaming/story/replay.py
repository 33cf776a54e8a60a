"""The game as a spectator saw it, step by step."""

from typing import Any

from msgspec import Struct

from gloaming.engine.changes import Edit, diff
from gloaming.story.moments import moments
from gloaming.table.sitting import Sitting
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


def replay_of(sitting: Sitting) -> Replay:
    """A silent step, such as a drag, shows in the next frame. A vote or a pause has no frame."""
    game = sitting.game
    frames: list[Frame] = []
    shown: Any = None
    viewed, view = None, None
    for row, play in moments(sitting):
        if play is not None and (log := row.entries(None)):
            if play is not viewed:
                viewed, view = play, game.view(play, None)
            edits = diff(shown, view)
            if edits or any(entry.tone != "tally" for entry in log):
                frames.append(Frame(row.step, edits, log))
                shown = view
    if sitting.play is not None and (edits := diff(shown, game.view(sitting.play, None))):
        if not frames:
            frames.append(Frame(sitting.step, [], []))
        frames[-1].edits += edits
    return Replay(game.about.id, frames)
