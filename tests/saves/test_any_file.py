"""Whatever is done to a save, it is refused with a cause or it can be played on."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gloaming.engine import Refused
from gloaming.saves.format import write_save
from gloaming.saves.importing import import_save
from gloaming.story.chronicle import chronicle_of, picture_of
from gloaming.story.html import as_page
from gloaming.story.replay import replay_of
from gloaming.table.build_snapshot import SnapshotBuilder
from tests.support.games import FIRST_GAMES
from tests.support.stories import a_save, fuzzed, save_bytes

SEEDED = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


def places(holder):
    """Every value in a document, as its holder and its key."""
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])


def damage(document, random, junk):
    """Most changes keep the value's type, since those are the ones that get far."""
    found = list(places(document))
    if not found:
        return
    holder, key = random.choice(found)
    value = holder[key]
    alike = [it[at] for it, at in found if type(it[at]) is type(value)]
    changes = [junk, None, json.loads(json.dumps(random.choice(alike))), type(value)()]
    if type(value) is int:
        changes += [value + 1, value - 1, -1, 99_999]
    if type(value) is bool:
        changes += [not value] * 3
    if type(value) is list and value:
        changes += [value[1:], value[::-1], json.loads(json.dumps(value + value[:1]))]
    if random.random() < 0.1:
        del holder[key]
    else:
        holder[key] = random.choice(changes)


def play_on(open_table, moves):
    fuzzer = fuzzed(open_table.table.game, 0, table_moves=0)
    fuzzer.open_table = open_table
    for _ in fuzzer.steps(moves):
        telling = SnapshotBuilder(open_table, frozenset(), frozenset())
        for seat in (None, *fuzzer.seats):
            telling.snapshot(seat)
    as_page(chronicle_of(open_table), picture_of(open_table))
    replay_of(open_table)
    write_save(open_table)


def refused_or_playable(data, moves=15):
    open_table = None
    with suppress(Refused):
        open_table = import_save(data).open_table
    if open_table:
        play_on(open_table, moves)


@pytest.mark.parametrize("game", FIRST_GAMES)
@settings(SEEDED, max_examples=150)
@given(st.sampled_from([25, 50, 80]), st.randoms(use_true_random=True), JSON)
def test_a_damaged_state(game, moves, random, junk):
    save = {**a_save(game, moves), "history": [], "log": []}
    damage(save["state"], random, junk)
    refused_or_playable(json.dumps(save).encode())


@pytest.mark.parametrize("game", FIRST_GAMES)
@settings(SEEDED, max_examples=60)
@given(st.sampled_from([None, "seats", "log", "history"]), st.randoms(use_true_random=True), JSON)
def test_damage_anywhere_else(game, part, random, junk):
    save = a_save(game, 25)
    damage(save[part] if part else save, random, junk)
    refused_or_playable(json.dumps(save).encode(), moves=3)


@pytest.mark.parametrize("game", FIRST_GAMES)
@settings(SEEDED, max_examples=40)
@given(st.floats(0, 1), st.integers(0, 20), st.binary(max_size=4))
def test_damaged_bytes(game, where, lost, put):
    data = save_bytes(game, 25)
    at = int(where * len(data))
    refused_or_playable(data[:at] + put + data[at + lost :], moves=3)
