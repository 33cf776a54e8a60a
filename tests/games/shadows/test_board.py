"""The layout, dragging, and the picture."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

from gloaming.engine import Chance, Refused
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import Table, town


def cell(t, name):
    return t.card(name).column, t.card(name).row


def test_fifty_cards_lie_near_what_they_tie_to_and_nothing_overlaps_or_moves():
    t, chance, placed = Table(), Chance(b"layout", 0), {}
    for number in range(49):
        roomy = [it.name for it in t.state.web.inside if t.state.web.has_hole(it.id)]
        t.add(f"Card {number}", to=chance.pick(roomy))
        placed[f"Card {number}"] = cell(t, f"Card {number}")
    view, grid = t.view(), t.view().grid
    assert placed == {name: cell(t, name) for name in placed}
    for a, b in combinations(view.cards, 2):
        assert abs(a.x - b.x) > grid.card_width or abs(a.y - b.y) > grid.card_height
    at = {card.id: complex(card.x, card.y) for card in view.cards}
    lines = [(at[it.ends[0]], at[it.ends[1]]) for it in view.strings]
    assert sum(abs(a - b) <= grid.column_width for a, b in lines) >= 35

    def apart(a, b, c, d):
        return ((c - a) / (b - a)).imag * ((d - a) / (b - a)).imag < -1e-9

    assert sum(apart(*x, *y) and apart(*y, *x) for x, y in combinations(lines, 2)) <= 5
    holes = [pair for it in view.strings for pair in zip(it.ends, it.holes, strict=True)]
    assert len(set(holes)) == len(holes)


def test_a_drag_is_an_aside_that_swaps_with_any_card_in_the_way():
    t = town()
    assert t.do("Cy", "web.drag", card="Jenny", column=-3, row=2).aside
    was = cell(t, "Tony")
    t.do("Cy", "web.drag", card="Tony", column=-3, row=2)
    assert (cell(t, "Tony"), cell(t, "Jenny")) == ((-3, 2), was)


def test_the_chosen_one_stays_in_the_centre():
    t = town()
    with pytest.raises(Refused):
        t.do("Cy", "web.drag", card="Mara", column=1, row=1)
    t.do("Cy", "web.drag", card="Jenny", column=0, row=0)
    assert cell(t, "Mara") == (0, 0) != cell(t, "Jenny")


def test_an_undo_keeps_cards_where_they_have_been_dragged():
    t = town()
    earlier, spot = t.state, cell(t, "Tony")
    t.add("The Club")
    t.do("Cy", "web.drag", card="Tony", column=4, row=4)
    t.do("Cy", "web.drag", card="The Club", column=spot[0], row=spot[1])
    t.state = GAME.restore(earlier, t.state)
    assert ([it.name for it in t.view().cards], cell(t, "Tony")) == (
        ["Mara", "Tony", "Jenny"],
        (4, 4),
    )


def test_a_restored_card_makes_way_for_one_that_has_taken_its_place():
    t = town()
    without = t.state
    t.add("The Club")
    earlier, (column, row), t.state = t.state, cell(t, "The Club"), without
    t.do("Cy", "web.drag", card="Jenny", column=column, row=row)
    t.state = GAME.restore(earlier, t.state)
    assert cell(t, "Jenny") == (column, row) != cell(t, "The Club")
    assert list(GAME.faults(t.state)) == []


def test_the_picture_keeps_markup_as_text_and_shows_all_of_the_longest():
    t = town()
    t.add("<script>x</script>", "W" * 60, "밤" * 60, label='"&<b>')
    t.add("Mr. Vesper", facade_of="Bo")
    t.mark("Tony", "Cy")
    svg = ElementTree.fromstring(GAME.picture(t.state))
    words = "".join(it.text for it in svg.iterfind(".//{*}text"))
    for text in ("<script>x</script>", "W" * 60, "밤" * 60, '"&<b>', "Cy fed here", "BO’S FACADE"):
        assert text in words
    assert svg.find(".//{*}script") is None


def test_there_is_a_picture_before_there_is_a_web():
    assert "not yet spun" in "".join(
        ElementTree.fromstring(GAME.picture(Table(begun=False).state)).itertext()
    )
