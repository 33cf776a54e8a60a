"""An act of violence that comes filled in, so that naming the attacker calls it."""

from collections.abc import Iterator

from gloaming.engine import Field, Offer, Pick, msg, verb
from gloaming.games.texarkana.cards import Suit
from gloaming.games.texarkana.rules.test import flow, set_up, terms
from gloaming.games.texarkana.state import Campaign, Test

attack = verb("texarkana.attack", terms.Terms)(set_up.call_as_agreed)


def fields(state: Campaign, draft: Test) -> list[Field]:
    """A fight goes on against the foe that was last faced."""
    filled = terms.fields(state, draft)
    if standing := [foe for foe in state.foes if not foe.out]:
        options = tuple(map(set_up.foe_option, standing))
        filled[2] = set_up.RATED
        filled.insert(1, Pick("foe", msg("Against"), 0, 1, options, None, flow.facing(state)))
    return filled


def _trumps(state: Campaign) -> tuple[Suit, ...]:
    """Those of the last blow, unless they were for some particular thing that a player tried."""
    last = state.last.test if state.last else None
    if last and last.kind == "violence" and last.trumps and (last.cue is not None or not last.aim):
        return last.trumps
    return ("pistols",)


def offers(state: Campaign) -> Iterator[Offer]:
    if state.violence and state.riding and not state.busy:
        blank = Test(0, "violence", "", "play", trumps=_trumps(state))
        yield attack.offer(state.tests_set, msg("Call for an attack"), *fields(state, blank))
