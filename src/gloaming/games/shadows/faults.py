"""The invariants of a state. Each check may rely on those before it, so that none can crash."""

from collections.abc import Iterator

from gloaming.games.shadows import soundness
from gloaming.games.shadows.exposure import suggesters
from gloaming.games.shadows.fields import (
    LONGEST_LABEL,
    LONGEST_LINE,
    LONGEST_NAME,
    LONGEST_PROSE,
    LONGEST_TRAIT,
)
from gloaming.games.shadows.flow import due_verse
from gloaming.games.shadows.phases import awaited
from gloaming.games.shadows.prophecy import spoken
from gloaming.games.shadows.ratification import may_substitute, written
from gloaming.games.shadows.soundness import (
    LONGEST_SENTENCE,
    bad_count,
    bad_text,
    repeats,
    strangers,
)
from gloaming.games.shadows.state import Conflict, Machination, Settled, State
from gloaming.games.shadows.tension import breaks
from gloaming.games.shadows.web import CHOSEN

_ACTING = ("casting", "scheming", "playing", "conflict")
_SCENE = (*_ACTING, "ratifying", "substituting")
_BACKLASH = ("candle", "suggesting", "choosing", "forfeiting")
_ENDING = ("unmasking", "epilogue", "omen")


def _phase(state: State) -> Iterator[str]:
    phase, said = state.phase, spoken(state)
    begun = said == len(state.prophecy)
    last = state.backlashes == state.last_backlash
    fits = {
        "the Prophecy": all(verse.text for verse in state.prophecy[:said])
        and (phase == "over" or begun != (phase == "prophecy")),
        "the Chosen One's card": begun == (CHOSEN in state.web.card),
        "the turn": begun == (state.turn is not None),
        "the scene": bool(state.scene) == (phase in _SCENE),
        "the Backlash": phase in ("framing", *_SCENE)
        or bool(state.backlash) == (phase in _BACKLASH),
        "the ending": phase == "over" or bool(state.ending) == (phase in _ENDING),
        "the count of Backlashes": phase in ("candle", "over") or last == bool(state.ending),
        "the candles": phase == "over" or (due_verse(state) is not None) == (phase == "candle"),
        "the Tension": not breaks(state) or phase in ("ratifying", "substituting", "over"),
    }
    for what, sound in fits.items():
        if not sound:
            yield f"The phase is {phase}, which does not fit {what}."


def _backlash(state: State) -> Iterator[str]:
    crisis = state.backlash
    if not crisis:
        return
    if sorted(crisis.totals) != sorted(state.by_seat):
        yield "The Backlash does not have a total for each seat."
    for total in crisis.totals.values():
        yield from bad_count("An Exposure total", total)
    yield from strangers(state, "The Backlash", [*crisis.exposed, *crisis.waiting])
    if repeats(crisis.exposed) or crisis.waiting != crisis.exposed[-len(crisis.waiting) :]:
        yield "Those who await their Exposure are not the last of the Exposed."
    if not crisis.waiting and state.phase != "candle":
        yield "The Backlash has nobody left to Expose."
    for text in (crisis.learned, crisis.undone):
        yield from bad_text("What an Exposure showed", text, LONGEST_SENTENCE, least=0)


def _suggestions(state: State) -> Iterator[str]:
    if not state.backlash:
        return
    made, other = state.backlash.suggestions, state.web.other[state.framer]
    seats = [suggestion.seat for suggestion in made]
    if repeats(seats) or not set(seats) <= set(suggesters(state)):
        yield "A suggestion comes from somebody who may not make it."
    for suggestion in made:
        yield from bad_text("A suggestion", suggestion.text, LONGEST_TRAIT)
        yield from bad_count("A suggestion's slot", suggestion.slot, len(other.traits) - 1)
    if state.phase in ("suggesting", "choosing") and (
        not other.empty or any(it.slot not in other.empty for it in made)
    ):
        yield "The Exposed Other has no blank for a suggestion."
    if state.phase == "choosing" and not made:
        yield "There is no suggestion to choose."
    if state.phase == "forfeiting" and not state.web.facades(state.framer):
        yield "The Exposed player has no Facade in play to give up."


def _scene(state: State) -> Iterator[str]:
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


def _conflicts(state: State) -> Iterator[str]:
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


def _well_aimed(state: State, it: Machination) -> bool:
    cards = [state.web.card[card] for card in it.cards if card in state.web.card]
    if len(cards) < len(it.cards) or (it.name is not None and it.kind != "bind"):
        return False
    if it.kind == "sever":
        return not cards and it.slot is None and len(it.string or "") in range(1, 8)
    if it.string is not None or not any(card.cell for card in cards):
        return False
    if it.kind == "bind":
        return it.slot is None and len(set(it.cards)) == len(cards) == (1 if it.name else 2)
    other = cards[0].kind == "other"
    if len(cards) != 1 or (it.slot is not None and it.slot not in range(len(cards[0].traits))):
        return False
    if it.kind == "corrupt":
        return it.slot is not None and not other
    return other == (it.slot is not None)


def _machinations(state: State) -> Iterator[str]:
    scene, phase = state.scene, state.phase
    if not scene:
        return
    for seat, it in scene.machinations.items():
        if not it:
            continue
        if it.seat != seat or not _well_aimed(state, it):
            yield f"{state.name(seat)}'s Machination has no proper author or target."
        most = LONGEST_LABEL if it.kind == "bind" else LONGEST_TRAIT
        yield from bad_text("A Machination's text", it.text, most, least=int(it.kind != "sever"))
        yield from bad_text("A Machination", it.sentence, LONGEST_SENTENCE)
        yield from bad_text("A new card's name", it.name, LONGEST_NAME)
    choices = written(state)
    if (len(scene.machinations) == len(scene.actors)) == (phase in ("casting", "scheming")):
        yield f"The phase is {phase}, which does not fit the Machinations written."
    if (scene.votes and phase in _ACTING) or (not choices and phase not in _ACTING):
        yield f"The phase is {phase}, which does not fit the votes."
    if not {seat for picks in scene.votes.values() for seat in picks} <= {
        it.seat for it in choices
    }:
        yield "A vote is for a Machination that nobody wrote."
    if bool(scene.pending) != (phase == "substituting") or repeats(scene.pending):
        yield f"The phase is {phase}, which does not fit the Machinations that are pending."
    if any(it not in choices for it in scene.pending):
        yield "A pending Machination is one that nobody wrote."


def _history(state: State) -> Iterator[str]:
    for told in (*state.turned_up, *state.unratified):
        yield from strangers(state, "A Machination", [told.seat])
        yield from bad_text("A Machination", told.text, LONGEST_SENTENCE)
        yield from bad_count("A Machination's scene", told.scene, state.scenes)
    if not state.ending:
        return
    dooms = state.ending.dooms
    if sorted(doom.seat for doom in dooms) != sorted(state.by_seat):
        yield "The ending does not have one fate for each seat."
    for doom in dooms:
        yield from bad_text("An epilogue", doom.epilogue, LONGEST_PROSE, least=0)
    yield from bad_text("The next world's Prophecy", state.ending.omen, LONGEST_LINE)
    untold = any(doom.epilogue is None for doom in dooms)
    if state.phase != "over" and untold == (state.phase == "omen"):
        yield f"The phase is {state.phase}, which does not fit the epilogues told."


def _progress(state: State) -> Iterator[str]:
    if state.phase == "substituting" and not may_substitute(state):
        yield "A substitution is awaited, but none is possible."
    elif state.phase != "over" and not awaited(state):
        yield f"The phase is {state.phase}, but play is waiting for nobody."


_CHECKS = (
    *(soundness.players, soundness.cards, soundness.strings, soundness.shape),
    *(_phase, _backlash, _suggestions, _scene, _conflicts, _machinations, _history, _progress),
)


def faults(state: State) -> Iterator[str]:
    """Those of the first check that finds any."""
    for check in _CHECKS:
        if found := list(check(state)):
            yield from found
            return
