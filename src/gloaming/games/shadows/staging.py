"""Most moves change neither the Web nor who and what is in the scene, so what follows is kept."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from gloaming.games.shadows.state import State
from gloaming.games.shadows.web import Args, T, Web, remembered


@remembered
def _latest(web: Web) -> list[Any]:
    """A staging, and what is known of it."""
    return [None, {}]


@remembered
def _known(state: State) -> dict[object, Any]:
    scene, latest = state.scene, _latest(state.web)
    staging = (
        (state.length, state.threshold, state.most_tokens),
        (state.scenes, state.tension, state.backlashes, not state.backlash),
        scene and (scene.framer, scene.actors, scene.cards, scene.roles, scene.opening),
    )
    if latest[0] != staging:
        latest[:] = staging, {}
    known: dict[object, Any] = latest[1]
    return known


def staged(work_out: Callable[[State, *Args], T]) -> Callable[[State, *Args], T]:
    """For what reads only the Web, names, and the staging above. Any more must be an argument.

    The Web keeps the result, which therefore must not hold the state.
    """

    @wraps(work_out)
    def recall(state: State, *args: *Args) -> T:
        known: dict[object, T] = _known(state)
        key = work_out, args
        if key not in known:
            known[key] = work_out(state, *args)
        return known[key]

    return recall
