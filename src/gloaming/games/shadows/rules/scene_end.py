"""The ways that play in a scene comes to an end."""

from gloaming.engine import Offer, Play, SeatId, verb
from gloaming.games.shadows.rules.forms import Nothing, Words, words
from gloaming.games.shadows.rules.ratification import ask_audience
from gloaming.games.shadows.rules.tension import breaks
from gloaming.games.shadows.state import Settled, State, amend_scene

_LAST_WORDS = words("What you do", "Your character’s part, for the story.", "beats")


def settle(play: Play[State], winner: SeatId | None) -> None:
    scene = play.state.stage
    if it := scene.conflict:
        settled = Settled(it.aggressor, it.defender, it.stakes, winner)
        amend_scene(play, conflict=None, settled=(*scene.settled, settled))
        play.set(phase="playing")


def cut_short(play: Play[State]) -> None:
    """Ends the scene if Tension has reached the Threshold."""
    if not breaks(play.state):
        return
    play.say("tension.threshold", "People have noticed. The scene breaks off.", "story")
    undecided = "The Conflict is left undecided. " if play.state.stage.conflict else ""
    play.say("backlash.ratify", f"{undecided}The scene is ratified before the Backlash.")
    settle(play, None)
    ask_audience(play)


@verb("shadows.scene.close", Nothing)
def close(play: Play[State], seat: SeatId, form: Nothing) -> None:
    play.say("scene.close", f"{play.state.name(seat)} closes the scene.")
    ask_audience(play)


@verb("shadows.scene.bored", Nothing)
def bored(play: Play[State], seat: SeatId, form: Nothing) -> None:
    scene = play.state.stage
    amend_scene(play, bored=(*scene.bored, seat))
    play.say("scene.bored", f"{play.state.name(seat)} has seen enough.")
    if 2 * len(play.state.stage.bored) >= len(scene.audience):
        play.say("scene.close", "The Audience closes the scene.")
        ask_audience(play)


@verb("shadows.scene.done", Words)
def done(play: Play[State], seat: SeatId, form: Words) -> None:
    amend_scene(play, done=(*play.state.stage.done, seat))
    play.quote("scene.close", seat, form.words)
    play.say("scene.close", f"{play.state.name(seat)} is ready for the scene to close.")


def closing_offers(state: State, seat: SeatId) -> list[Offer]:
    scene, number, offers = state.stage, state.scenes, []
    if seat == scene.framer:
        label = "Close the scene"
        if scene.conflict:
            offers.append(close.refuse(number, label, "scene.bored", "Settle the Conflict first."))
        else:
            offers.append(close.offer(number, label, due=True))
    elif seat in scene.actors and seat not in scene.done and not scene.conflict:
        signal = f"It tells {state.name(scene.framer)} that the scene can close."
        offers.append(done.offer(number, "I have played my part", _LAST_WORDS, preview=signal))
    if seat in scene.audience and seat not in scene.bored:
        label = "I have seen enough"
        if scene.conflict:
            offers.append(
                bored.refuse(number, label, "scene.bored", "The Conflict must end first.")
            )
        else:
            enough = 2 * (len(scene.bored) + 1) >= len(scene.audience)
            preview = "This closes the scene." if enough else "Half of the Audience must say so."
            offers.append(bored.offer(number, label, preview=preview))
    return offers
