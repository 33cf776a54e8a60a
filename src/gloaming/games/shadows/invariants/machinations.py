"""The invariants of Machinations, in their scene and after it."""

from collections.abc import Iterator

from gloaming.games.shadows.invariants.checks import LONGEST_SENTENCE, bad_text, repeats
from gloaming.games.shadows.invariants.phase import ACTING
from gloaming.games.shadows.rules.forms import LONGEST_LABEL, LONGEST_NAME, LONGEST_TRAIT
from gloaming.games.shadows.rules.ratification import written
from gloaming.games.shadows.state import Machination, State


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


def check_machinations(state: State) -> Iterator[str]:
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
    if (scene.votes and phase in ACTING) or (not choices and phase not in ACTING):
        yield f"The phase is {phase}, which does not fit the votes."
    if not {seat for picks in scene.votes.values() for seat in picks} <= {
        it.seat for it in choices
    }:
        yield "A vote is for a Machination that nobody wrote."
    if bool(scene.pending) != (phase == "substituting") or repeats(scene.pending):
        yield f"The phase is {phase}, which does not fit the Machinations that are pending."
    if any(it not in choices for it in scene.pending):
        yield "A pending Machination is one that nobody wrote."
