import pytest

from tests.games.shadows.playing import town


@pytest.mark.parametrize(
    ("verb", "values", "string", "blanks"),
    [
        ("ratify.substitute/blank", {"name": "Miss Winter"}, "Jenny – serves – Miss Winter", 0),
        ("ratify.substitute/tied", {"card": "Mr. Vesper"}, "Jenny – serves – Mr. Vesper", 1),
        ("ratify.accept", {}, "Jenny – serves – Bo’s Other", 1),
    ],
)
def test_ratify_substitute_puts_a_facade_in_the_others_place_for_nothing(
    verb, values, string, blanks
):
    t = town()
    t.add("Mr. Vesper", facade_of="Bo")
    t.add("The Lodger", to="Jenny", facade_of="Bo")
    t.frame()
    t.do("Ann", "machination.bind", ends=["Jenny", "Bo’s Other"], label="serves")
    t.ratify("Ann")
    assert t.allowed("Bo", "ratify.substitute/tied", "card") == ["Mr. Vesper"]
    t.do("Bo", verb, **values)
    bo = t.player("Bo")
    assert (t.strings()[-1], bo.blank_facades, bo.tokens) == (string, blanks, 10)
    assert [it.text for it in t.view().turned_up] == [
        f"Bind: Jenny serves {string.split(' – ')[-1]}."
    ]
    assert bo.other.in_web == (verb == "ratify.accept")
