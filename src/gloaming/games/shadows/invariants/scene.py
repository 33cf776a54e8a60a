"""The invariants of a scene and its Conflicts."""

from collections.abc import Iterator

from gloaming.games.shadows.invariants.checks import (
    LONGEST_SENTENCE,
    bad_count,
    bad_text,
    repeats,
    strangers,
)
from gloaming.games.shadows.rules.forms import LONGEST_LINE, LONGEST_NAME, LONGEST_PROSE
from gloaming.games.shadows.state import Conflict, Settled, State


def check_scene(state: State) -> Iterator[str]:
    scene, web = state.scene, state.web
    if not scene:
        return
    if sorted(scene.actors + scene.audience) != sorted(state.by_seat):
        yield "The scene does not have each seat once, as an actor or as Audience."
    if len(scene.actors) < 2 or not scene.audience:
        yield "The scene needs two actors and an Audience."
    if scene.framer != state.framer:
        yield "The scene was not framed by the player whose turn it is."
    inside = {card.id for card in web.inside}
    if not scene.cards or repeats(scene.cards) or not set(scene.cards) <= inside:
        yield "The scene's cards are not different cards of the Web."
    if tuple(it.seat for it in scene.roles) != (() if state.phase == "casting" else scene.actors):
        yield "The scene does not have one role for each actor."
    for role in scene.roles:
        yield from bad_text("A role", role.name, LONGEST_NAME, least=0)
        if role.card is not None and role.card not in scene.cards:
            yield "An actor plays a card that is not in the scene."
    yield from bad_text("The scene's opening", scene.opening, LONGEST_PROSE, least=0)
    yield from bad_count("The tokens spent in Conflicts", scene.pot)
    if not {*scene.machinations, *scene.fed, *scene.done} <= set(scene.actors):
        yield "Somebody who is no actor has acted in the scene."
    if not {*scene.bored, *scene.votes} <= set(scene.audience) or repeats(scene.bored):
        yield "Somebody has judged the scene who is not its Audience, or has done so twice."


def check_conflicts(state: State) -> Iterator[str]:
    scene = state.scene
    if not scene:
        return
    conflict = scene.conflict
    if bool(conflict) != (state.phase == "conflict"):
        yield f"The phase is {state.phase}, which does not fit the Conflict."
    fought: list[Settled | Conflict] = [*scene.settled, *filter(None, [conflict])]
    for it in fought:
        yield from bad_text("A Conflict's stakes", it.stakes, LONGEST_LINE, least=0)
        if it.aggressor == it.defender or not {it.aggressor, it.defender} <= set(scene.actors):
            yield "A Conflict is not between two actors."
    yield from strangers(state, "A Conflict", (it.winner for it in scene.settled))
    if not conflict:
        return
    seats = {conflict.turn, *(blow.seat for blow in conflict.exchange)}
    if not seats <= {conflict.aggressor, conflict.defender}:
        yield "A third player has a move in the Conflict."
    lead = max((blow.weight for blow in conflict.exchange if blow.leads), default=0)
    yield from bad_count("The activations owed in the Conflict", conflict.owed, lead)
    for blow in conflict.exchange:
        yield from bad_text("An activation", blow.text, LONGEST_SENTENCE)
        yield from bad_text("An activation's target", blow.target, LONGEST_NAME)
        yield from bad_text("An activation's reason", blow.words, LONGEST_PROSE, least=0)
        yield from bad_count("An activation's cost", blow.cost, 3)
        yield from bad_count("An activation's weight", blow.weight, 6, 1)
