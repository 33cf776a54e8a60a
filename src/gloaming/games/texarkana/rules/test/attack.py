"""An act of violence that comes filled in, so that naming the attacker calls it."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Field, Offer, Pick, SeatId, msg, verb
from gloaming.games.texarkana.rules.test import set_up, terms
from gloaming.games.texarkana.state import Campaign, Test, Turn


@verb("texarkana.attack", terms.Terms)
def attack(turn: Turn, _dealer: SeatId, agreed: terms.Terms) -> None:
    set_up.call(turn, agreed)


def fields(state: Campaign, draft: Test) -> list[Field]:
    """A fight goes on as it began: against the same foe, and unless told, with the same trumps."""
    last = state.last.test if state.last and state.last.test.kind == "violence" else None
    trumps = draft.trumps or (last and last.trumps) or ("pistols",)
    filled = terms.fields(state, replace(draft, trumps=trumps))
    if standing := [foe for foe in state.foes if not foe.out]:
        facing = tuple(foe.id for foe in state.foes_here if not foe.out)[-1:]
        options = tuple(map(set_up.foe_option, standing))
        filled[2] = set_up.RATED
        filled.insert(1, Pick("foe", msg("Against"), 0, 1, options, None, facing))
    return filled


def offers(state: Campaign) -> Iterator[Offer]:
    if state.violence and state.riding and not state.busy:
        blank = Test(0, "violence", "", "play")
        yield attack.offer(state.tests_set, msg("Call for an attack"), *fields(state, blank))
