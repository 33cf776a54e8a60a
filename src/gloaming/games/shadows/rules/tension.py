"""Tension, and the Threshold at which it breaks."""

from gloaming.engine import Play
from gloaming.games.shadows.state import Cause, State


def raise_tension(play: Play[State], points: int, cause: Cause, rule: str) -> None:
    state = play.state
    if state.backlash:
        play.say("exposure.calm", "Tension is frozen, so it does not rise.")
        return
    causes = state.causes | {cause: state.causes.get(cause, 0) + points}
    play.set(tension=state.tension + points, causes=causes, stirred=True)
    tension, threshold = play.state.tension, state.threshold
    against = f", past the Threshold of {threshold}" if tension > threshold else f" of {threshold}"
    play.say(rule, f"Tension rises to {tension}{against}.")


def breaks(state: State, points: int = 0) -> bool:
    """Whether a Backlash is to come, if this much more Tension is added."""
    return not state.backlash and state.tension + points >= state.threshold


def next_is_last(state: State) -> bool:
    return state.backlashes + 1 == state.last_backlash


def coming(state: State) -> str:
    return "the last Backlash" if next_is_last(state) else "a Backlash"


def one_more(state: State) -> str:
    """What a point of Tension would do."""
    if state.backlash:
        return "Tension is frozen in this scene."
    if breaks(state, 1) and not breaks(state):
        return f"Tension +1: {coming(state)} follows."
    return "Tension +1."
