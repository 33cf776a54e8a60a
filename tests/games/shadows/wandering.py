"""Random games that take the interruptions too, for tests that need states of every kind."""

from functools import cache

from gloaming.engine import Chance, judge
from gloaming.engine.random_fill import fill
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import seats


def random_step(state, chance):
    offers = [
        (seat, offer)
        for seat in GAME.seated(state)
        for offer in GAME.offers(state, seat)
        if not offer.refusal
    ]
    seat, offer = chance.pick(offers)
    values = fill(offer, chance, lambda field: chance.pick(GAME.ideas[field.ideas]))
    return GAME.apply(state, judge([offer], seat, offer.id, values), chance)


@cache
def states():
    found = []
    for players in (3, 4, 5, 6):
        chance = Chance(b"wandering", players)
        state = GAME.start(seats(players), {}, chance).state
        while not GAME.over(state):
            found.append(state)
            state = random_step(state, chance).state
    return found


def sent_to(state, seat):
    """All that the table could send a seat, or a spectator, about this state."""
    offers = (GAME.offers(state, seat), GAME.corrections(state, seat)) if seat else ()
    return GAME.view(state, seat), GAME.prompt(state, seat), GAME.awaited(state), offers
