import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from gloaming.engine.diff import diff, patch


class Card(msgspec.Struct, frozen=True):
    id: str
    held: object


class Sparse(msgspec.Struct, frozen=True, omit_defaults=True):
    note: object = None


WORDS = st.sampled_from("abcde")
VALUES = st.recursive(
    st.none() | st.integers(2, 5) | WORDS | st.lists(WORDS, min_size=17, max_size=20).map(tuple),
    lambda inner: (
        st.lists(inner, max_size=4).map(tuple)
        | st.lists(st.builds(Card, WORDS, inner), max_size=4).map(tuple)
        | st.dictionaries(WORDS, inner, max_size=4)
        | st.builds(Sparse, inner)
    ),
    max_leaves=12,
)


def through_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(VALUES, VALUES)
def test_a_change_turns_the_old_value_into_the_new(old, new):
    assert patch(through_json(old), through_json(diff(old, new))) == through_json(new)


def test_an_entry_that_takes_another_ones_place_is_one_edit():
    tony, jenny, mill = Card("a", "Tony"), Card("b", "Jenny"), Card("c", "The mill")
    assert diff((tony, jenny), (tony, mill)) == [("set", (1,), mill)]


def test_entries_that_only_move_are_not_sent_again():
    tony, jenny, mill = Card("a", "Tony"), Card("b", "Jenny"), Card("c", "The mill")
    edits = diff((tony, jenny, mill), (mill, Card("b", "A thrall")))
    assert edits == [("mix", (), [2, 1]), ("set", (1, "held"), "A thrall")]
