"""Tension, and the Threshold at which it breaks."""

from gloaming.engine import Play, msg
from gloaming.games.shadows.state import Cause, State


def raise_tension(play: Play[State], points: int, cause: Cause, rule: str) -> None:
    state = play.state
    if state.backlash:
        play.say("exposure.calm", msg("Tension is frozen, so it does not rise."))
        return
    causes = state.causes | {cause: state.causes.get(cause, 0) + points}
    play.set(tension=state.tension + points, causes=causes, stirred=True)
    now = {"tension": play.state.tension, "threshold": state.threshold}
    if play.state.tension > state.threshold:
        play.say(rule, msg("Tension rises to {tension}, past the Threshold of {threshold}.", **now))
    else:
        play.say(rule, msg("Tension rises to {tension} of {threshold}.", **now))


def breaks(state: State, points: int = 0) -> bool:
    """Whether a Backlash is to come, if this much more Tension is added."""
    return not state.backlash and state.tension + points >= state.threshold


def next_is_last(state: State) -> bool:
    return state.backlashes + 1 == state.last_backlash


def coming(state: State) -> str:
    return msg("the last Backlash") if next_is_last(state) else msg("a Backlash")


def one_more(state: State) -> str:
    """What a point of Tension would do."""
    if state.backlash:
        return msg("Tension is frozen in this scene.")
    if breaks(state, 1) and not breaks(state):
        return msg("Tension +1: {backlash} follows.", backlash=coming(state))
    return msg("Tension +1.")
