"""Where a table stands in our adventure, and what its Dealer could do next.

A session belongs to the adventure by its title, and the place in it is counted from scenes and
tests. So nothing is stored, and a scene or a test of the Dealer's own takes the place of ours.
"""

from typing import TypeAlias

from gloaming.games.texarkana.content.adventure import (
    ACTS,
    CONTINUED,
    TITLE,
    VICTORY,
    Beat,
    Villain,
)
from gloaming.games.texarkana.state import MOST_FOES, Campaign
from gloaming.games.texarkana.views.types import Cue, TexarkanaView

Place: TypeAlias = Campaign | TexarkanaView
"""A bot has only its view, which says as much of this as the state does."""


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


def cue(state: Campaign) -> Cue | None:
    if state.phase == "between":
        return _between(state)
    if state.phase != "session" or state.busy or not state.riding:
        return None
    return _in_session(state) if state.title.startswith(TITLE) else None


def _between(state: Campaign) -> Cue | None:
    opened = scenes_opened(state)
    if not state.session:
        text = f"No story in mind? “{TITLE}” is five scenes long, and cues you at each step."
        return Cue("session.start", "Deal our story", text, {"title": TITLE})
    if not state.ledger or not state.ledger[-1].title.startswith(TITLE):
        return None
    if opened < len(ACTS):
        text = f"“{TITLE}” goes on with “{ACTS[opened].title}”."
        return Cue("session.start", "Go on with it", text, {"title": CONTINUED})
    text = f"“{TITLE}” is told. End there, or ride on into a story of your own."
    return Cue("campaign.end", "Read the ending", text, {"words": VICTORY}, {"ending": ("beaten",)})


def _in_session(state: Campaign) -> Cue:
    opened, coming = scenes_opened(state), beat(state)
    if state.last and state.last.success and coming is beat(state, back=1):
        coming = None
    if state.violence and state.violence != (coming and coming.violence):
        return Cue("violence.end", "End the fight", "The fight has run its course.")
    if coming is None and opened >= len(ACTS):
        return Cue("session.end", "Gather at the fire", "That was the last scene.")
    if coming is None:
        act = ACTS[opened]
        text = f"Read “{act.title}” aloud, then ask what they do."
        return Cue("scene.open", "Set the scene", text, {"title": act.title, "words": act.words})
    foe = next((it for it in state.foes if coming.foe and it.name == coming.foe.name), None)
    if coming.foe and not foe and len(state.foes) < MOST_FOES:
        return _listing(coming.foe)
    if coming.violence and not state.violence:
        text = f"It comes to a {coming.violence.capitalize()}."
        return Cue("violence.begin", "Start the fight", text, picks={"kind": (coming.violence,)})
    return _test(state, coming, foe.id if foe else None)


def _listing(foe: Villain) -> Cue:
    numbers = [("grit", foe.grit), ("damage", foe.damage), *foe.ratings.items()]
    picks: dict[str, tuple[str, ...]] = {name: (str(it),) for name, it in numbers}
    text = f"They are about to face {foe.name}."
    return Cue("foe.add", "List the foe", text, {"name": foe.name}, picks)


def _test(state: Campaign, coming: Beat, foe: str | None) -> Cue:
    texts = {"aim": coming.aim, "stakes": coming.stakes}
    picks: dict[str, tuple[str, ...]] = {
        "trumps": coming.trumps,
        "difficulty": ("rating" if foe else str(coming.difficulty),),
    }
    text = f"{coming.aim}." if coming.encounter else f"Ask who tries it: {coming.aim}."
    if coming.encounter and state.woe:
        return Cue("encounter", "Spring it", text, texts, picks)
    picks["horror"] = ("yes",) if coming.horror or coming.encounter else ()
    if foe:
        picks["foe"] = (foe,)
    return Cue("test.against" if foe else "test", "Set this test", text, texts, picks)
