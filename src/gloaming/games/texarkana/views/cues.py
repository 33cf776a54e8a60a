"""Where a table stands in our adventure, and what its Dealer could do next.

A session belongs to the adventure by its title, and the place in it is counted from scenes and
tests. So nothing is stored, and a scene or a test of the Dealer's own takes the place of ours.
"""

from gloaming.engine import msg
from gloaming.games.texarkana.content.adventure import (
    ACTS,
    CONTINUED,
    TITLE,
    VICTORY,
    Beat,
    Villain,
)
from gloaming.games.texarkana.rules.campaign.adventure import beat, scenes_opened
from gloaming.games.texarkana.rules.forms import VIOLENCE_NAMES, sentence
from gloaming.games.texarkana.state import MOST_FOES, Campaign
from gloaming.games.texarkana.views.types import Cue


def cue(state: Campaign) -> Cue | None:
    if state.phase == "between":
        return _between(state)
    if state.phase != "session" or state.busy or not state.riding:
        return None
    return _in_session(state) if state.title.startswith(TITLE) else None


def _between(state: Campaign) -> Cue | None:
    opened = scenes_opened(state)
    if not state.session:
        text = msg(
            "No story in mind? “{title}” is five scenes long, and cues you at each step.",
            title=TITLE,
        )
        return Cue("session.start", msg("Deal our story"), text, {"title": TITLE})
    if not state.ledger or not state.ledger[-1].title.startswith(TITLE):
        return None
    if opened < len(ACTS):
        text = msg("“{title}” goes on with “{scene}”.", title=TITLE, scene=ACTS[opened].title)
        return Cue("session.start", msg("Go on with it"), text, {"title": CONTINUED})
    text = msg("“{title}” is told. End there, or ride on into a story of your own.", title=TITLE)
    return Cue(
        "campaign.end", msg("Read the ending"), text, {"words": VICTORY}, {"ending": ("beaten",)}
    )


def _in_session(state: Campaign) -> Cue:
    opened, coming = scenes_opened(state), beat(state)
    if state.last and state.last.success and coming is beat(state, back=1):
        coming = None
    if state.violence and state.violence != (coming and coming.violence):
        return Cue("violence.end", msg("End the fight"), msg("The fight has run its course."))
    if coming is None and opened >= len(ACTS):
        return Cue("session.end", msg("Gather at the fire"), msg("That was the last scene."))
    if coming is None:
        act = ACTS[opened]
        text = msg("Read “{title}” aloud, then ask what they do.", title=act.title)
        return Cue(
            "scene.open", msg("Set the scene"), text, {"title": act.title, "words": act.words}
        )
    foe = next((it for it in state.foes if coming.foe and it.name == coming.foe.name), None)
    if coming.foe and not foe and len(state.foes) < MOST_FOES:
        return _listing(coming.foe)
    if coming.violence and not state.violence:
        text = msg("It comes to a {kind}.", kind=VIOLENCE_NAMES[coming.violence])
        return Cue(
            "violence.begin", msg("Start the fight"), text, picks={"kind": (coming.violence,)}
        )
    return _test(state, coming, foe.id if foe else None)


def _listing(foe: Villain) -> Cue:
    numbers = [("grit", foe.grit), ("damage", foe.damage), *foe.ratings.items()]
    picks: dict[str, tuple[str, ...]] = {name: (str(it),) for name, it in numbers}
    text = msg("They are about to face {foe}.", foe=foe.name)
    return Cue("foe.add", msg("List the foe"), text, {"name": foe.name}, picks)


def _test(state: Campaign, coming: Beat, foe: str | None) -> Cue:
    texts = {"aim": coming.aim, "stakes": coming.stakes}
    picks: dict[str, tuple[str, ...]] = {
        "trumps": coming.trumps,
        "difficulty": ("rating" if foe else str(coming.difficulty),),
    }
    text = (
        sentence(coming.aim)
        if coming.encounter
        else msg("Ask who tries it: {aim}.", aim=coming.aim)
    )
    if coming.encounter and state.woe:
        return Cue("encounter", msg("Spring it"), text, texts, picks)
    picks["horror"] = ("yes",) if coming.horror or coming.encounter else ()
    if foe:
        picks["foe"] = (foe,)
    return Cue("test.against" if foe else "test", msg("Set this test"), text, texts, picks)
