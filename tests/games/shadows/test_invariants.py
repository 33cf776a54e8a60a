"""An imported state can be anything of the right type."""

import msgspec
import pytest
from msgspec.structs import replace

from gloaming.engine import Chance
from gloaming.games.shadows import GAME
from gloaming.games.shadows.web import String, Trait
from tests.games.shadows.playing import town
from tests.games.shadows.wandering import random_step, sent_to, states

PHASES = sorted({"over", *(state.phase for state in states())})


def with_web(state, **changes):
    return replace(state, web=replace(state.web, **changes))


def with_tony(state, **changes):
    return replace(state, web=state.web.putting(replace(state.web.card["c2"], **changes)))


def five_strings(_):
    t = town()
    for name in "ABC":
        t.add(name, to="Tony")
    return t.state


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda s: with_web(s, cards=(*s.web.cards, s.web.cards[-1])), "card id 'c3' is repeated"),
        (lambda s: with_web(s, strings=(String("t1", ("c1", "c9"), "x"),)), "leads to no card"),
        (five_strings, "has 5 strings"),
        (lambda s: with_web(s, strings=s.web.strings[1:]), "cut off from the Chosen One"),
        (lambda s: replace(s, web=s.web.tying("c1", "c2", "x")), "share more than one string"),
        (lambda s: with_tony(s, cell=(0, 0)), "Two cards lie in one place"),
        (lambda s: with_tony(s, traits=(Trait("x" * 61), None, None, None)), "too long: 61"),
        (lambda s: with_tony(s, kind="facade", owner="Zed"), "unknown seat, 'Zed'"),
        (lambda s: replace(s, phase="conflict"), "does not fit the scene"),
        (lambda s: replace(s, tension=4), "does not fit the Tension"),
    ],
)
def test_a_broken_state_is_refused_with_its_cause(damage, cause):
    assert cause in " ".join(GAME.faults(damage(town().state)))


def places(value):
    """Every holder and key in a JSON value."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutant(state, chance):
    saved = msgspec.json.decode(msgspec.json.encode(state))
    donor = msgspec.json.decode(msgspec.json.encode(chance.pick(states())))
    part = chance.pick([key for key in saved if saved[key]] + ["scene", "backlash", "web"] * 4)
    inner = places(saved[part]) if isinstance(saved[part], dict | list) else ()
    holder, key = chance.pick([(saved, part), *inner])
    old = holder[key]
    alike = [it[at] for it, at in places(donor) if at == key and type(it[at]) is type(old)]
    odd = {
        str: lambda: ["", "c1", "o1", "Ann", "Bo", "a:b", "x" * 2000, chance.pick(PHASES)],
        int: lambda: [-1, 0, old + 1, old - 1, 10**30],
        bool: lambda: [not old],
        list: lambda: [[], old[1:], old[::-1], old + old[:1]],
        dict: lambda: [{}, dict(list(old.items())[1:])],
    }.get(type(old), lambda: [0, "Ann", "c1", donor[part]])()
    holder[key] = chance.pick([None, *odd, *alike[:3]])
    try:
        return msgspec.convert(saved, GAME.state_type)
    except msgspec.ValidationError:
        return None


def test_a_mutated_state_is_either_refused_or_playable(tries=700):
    refused = played = 0
    for number in range(tries):
        chance = Chance(b"mutants", number)
        phase = chance.pick([it for it in PHASES if it != "over"])
        state = mutant(chance.pick([it for it in states() if it.phase == phase]), chance)
        if state is None:
            continue
        if any(GAME.faults(state)):
            refused += 1
            continue
        played += 1
        for seat in (None, *GAME.seated(state)):
            sent_to(state, seat)
        for _ in range(6):
            if not GAME.over(state):
                state = random_step(state, chance).state
                assert list(GAME.faults(state)) == [], number
    assert min(refused, played) > tries / 10
