"""States of version 1, which counted their place in the adventure from titles, scenes and tests."""

from typing import Any

import msgspec
from msgspec.structs import replace

from gloaming.engine import Chance, Play
from gloaming.games.texarkana.content.adventure import Beat
from gloaming.games.texarkana.content.shelf import SHELF
from gloaming.games.texarkana.rules import notes_and_foes
from gloaming.games.texarkana.state import Campaign, Place, Test, Tried

DRY_WELL = SHELF.built_in("dry-well").content
_ACTS = DRY_WELL.scenes


def upgraded(saved: Any) -> Any:
    return msgspec.to_builtins(_placed(msgspec.convert(saved, Campaign)))


def _ours(title: str) -> bool:
    return title.startswith(DRY_WELL.title)


def _same(test: Test, beat: Beat) -> bool:
    """An Encounter's aim has been reworded since."""
    return test.aim == beat.aim or (beat.encounter and test.stakes == beat.stakes)


def _placed(state: Campaign) -> Campaign:
    """The place is the one that the old cues showed, even if a session has dropped them since."""
    tonight = state.phase in ("session", "rewards") and _ours(state.title)
    pages = [page for page in state.ledger if _ours(page.title)]
    scenes = sum(page.tally.scenes for page in pages) + tonight * state.tonight.scenes
    opened = max(0, min(scenes, len(_ACTS)))
    elsewhere = state.phase == "session" and not tonight
    place = Place(bool(pages or tonight) and not elsewhere, opened, tuple(range(opened)))
    if not (tonight and state.scene and 0 < scenes <= len(_ACTS)):
        return replace(state, place=place)
    act, last = opened - 1, state.last
    beats = _ACTS[act].tests
    won = last is not None and last.success and last.test.aim == beats[-1].aim
    played = [n for n, it in enumerate(beats) if n < state.scene.tests and (won or not it.decisive)]
    tried = tuple(Tried(act, cue, "", True) for cue in played)

    def cued(test: Test | None) -> Test | None:
        aims = (n for n, it in enumerate(beats) if test and _same(test, it))
        return test and replace(test, cue=next(aims, None))

    # The old cues listed a foe only as its test came up. Enlisting draws nothing.
    turn = Play(state, Chance(b"", 0))
    for villain in DRY_WELL.foes:
        if any(beats[cue].foe == villain.name for cue in range(len(beats)) if cue not in played):
            notes_and_foes.enlist(turn, villain)
    return replace(
        turn.state,
        place=replace(place, act=act, tried=tried),
        scene=replace(
            state.scene,
            act=act,
            opening=_ACTS[act].opening * (state.scene.title == _ACTS[act].title),
        ),
        test=cued(state.test),
        waiting=cued(state.waiting),
        last=last and replace(last, test=cued(last.test)),
    )
