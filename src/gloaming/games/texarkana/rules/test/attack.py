"""An act of violence that comes filled in, so that naming the attacker calls it."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Offer, Pick, SeatId, msg, verb
from gloaming.games.texarkana.rules.test import set_up, terms
from gloaming.games.texarkana.state import Campaign, Test, Turn


@verb("texarkana.attack", terms.Terms)
def attack(turn: Turn, _dealer: SeatId, agreed: terms.Terms) -> None:
    unrated = agreed.difficulty == "rating" and not agreed.foe
    set_up.call(turn, replace(agreed, difficulty="0") if unrated else agreed)


def offers(state: Campaign) -> Iterator[Offer]:
    if state.busy or not state.violence or not state.riding:
        return
    # A fight goes on as it began: against the same foe, and with the same trumps.
    last = state.last.test if state.last and state.last.test.kind == "violence" else None
    draft = Test(0, "violence", "", "play", trumps=last.trumps if last else ("pistols",))
    fields = terms.fields(state, draft)
    if standing := [foe for foe in state.foes if not foe.out]:
        facing = tuple(foe.id for foe in state.foes_here if not foe.out)[-1:]
        options = tuple(map(set_up.foe_option, standing))
        fields[2] = set_up.RATED
        fields.insert(1, Pick("foe", msg("Against"), 0, 1, options, None, facing))
    yield attack.offer(state.tests_set, msg("Call for an attack"), *fields)
