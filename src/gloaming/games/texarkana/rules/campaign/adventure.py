"""Where a table stands in our adventure."""

from typing import Any, TypeAlias

from gloaming.games.texarkana.content.adventure import ACTS, TITLE, Beat
from gloaming.games.texarkana.state import Campaign

Place: TypeAlias = Any
"""A campaign, or a bot's view of one."""


def scenes_opened(place: Place) -> int:
    before = sum(page.tally.scenes for page in place.ledger if page.title.startswith(TITLE))
    tonight = place.phase == "session" and place.title.startswith(TITLE)
    return before + (place.tonight.scenes if tonight else 0)


def beat(place: Place, back: int = 0) -> Beat | None:
    """The scene's next test, or an earlier one. The finale repeats for as long as it is asked."""
    opened = scenes_opened(place)
    if not place.scene or not place.title.startswith(TITLE) or opened > len(ACTS):
        return None
    beats, at = ACTS[opened - 1].beats, place.scene.tests - back
    if opened == len(ACTS):
        at = min(at, len(beats) - 1)
    return beats[at] if 0 <= at < len(beats) else None


def omen(state: Campaign) -> str | None:
    """How a Presence shows itself in the test just revealed, if that was one of ours."""
    last = beat(state, back=1)
    ours = last and state.last and state.last.test.aim == last.aim
    return last.omen if last and ours else None
