"""An imported state is refused with its cause, or else is fit to play."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from gloaming.engine import Chance, judge
from gloaming.engine.random_fill import fill
from gloaming.games.texarkana import GAME
from tests.support.texarkana import ADA, DEALER, ELI, Table


def moments():
    table = Table(start=False)
    yield table.state
    table.do(DEALER, "session.start")
    table.do(DEALER, "foe.add", name="The Deacon")
    table.call(horror="yes", woe=1)
    table.do(DEALER, "trait", effect="score:2")
    yield table.state
    table.play("2-horns", wager="flaw:2")
    table.call(ELI, "encounter")
    yield table.state
    table.stand("K-clubs", "Q-clubs")
    yield table.state
    table.settle()
    table.win()
    table.turn_horrific()
    table.call(verb="test.against")
    table.lose()
    yield table.state
    table.settle()
    table.do(DEALER, "force_discard", who=ELI, count=2)
    yield table.state
    table.settle()
    table.do(DEALER, "session.end")
    table.do(ADA, "reward.claim", reward="will")
    yield table.state


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda it: {"deck": it.deck[:-1]}, "The King of Skulls is missing."),
        (lambda it: {"discards": ("K-skulls",)}, "The King of Skulls is in 2 places."),
        (lambda it: {"discards": ("joker",)}, "There is no card 'joker'."),
        (lambda it: {"woe": 1}, "More Woe is in tests than is in the pool."),
        (lambda it: {"test": replace(it.test, difficulty=4)}, "A Difficulty is not from -3 to +3."),
        (lambda it: {"dealer": ADA}, "Two players share a seat."),
        (lambda it: {"phase": "between"}, "Cards or Woe are in play outside a session."),
    ],
)
def test_a_fault_names_its_cause(damage, cause):
    table = Table()
    table.call(woe=2)
    assert cause in GAME.faults(replace(table.state, **damage(table.state)))


def places(value):
    keys = value if isinstance(value, dict) else range(min(len(value), 4))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def play_on(state, chance):
    for seat in (None, *GAME.seated(state)):
        GAME.view(state, seat)
        GAME.prompt(state, seat)
    for seat in GAME.awaited(state):
        offers = GAME.offers(state, seat)
        GAME.corrections(state, seat)
        offer = chance.pick([it for it in offers if it.due])
        move = judge(offers, seat, offer.id, fill(offer, chance, lambda field: "x"))
        assert list(GAME.faults(GAME.apply(state, move, chance).state)) == []
    assert GAME.awaited(state) or GAME.over(state)


def test_a_tampered_state_is_either_refused_or_plays_on():
    rng, chance = random.Random(1), Chance(b"tamper", 0)
    saves = [msgspec.json.encode(state) for state in moments()]
    spares = {}
    for save in saves:
        for holder, key in places(msgspec.json.decode(save)):
            spares.setdefault(key, []).append(holder[key])
    refused = played = 0
    for _ in range(2500):
        saved = msgspec.json.decode(rng.choice(saves))
        holder, key = rng.choice(list(places(saved)))
        odd = rng.choice([None, -1, 0, 11, 10**12, "", "s9", DEALER, [], True, False])
        holder[key] = rng.choice([odd, rng.choice(spares[key])])
        try:
            state = msgspec.convert(saved, GAME.state_type)
        except msgspec.ValidationError:
            continue
        if list(GAME.faults(state)):
            refused += 1
        else:
            played += 1
            play_on(state, chance)
    assert min(refused, played) > 200
