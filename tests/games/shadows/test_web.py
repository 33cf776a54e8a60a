import pytest

from gloaming.engine import Refused
from tests.games.shadows.playing import town


def test_web_card_has_four_characteristics_and_the_first_is_its_name():
    assert town().reads("Tony") == ["Tony", "Saw the murderer flee", None, None]


def test_web_holes_take_four_strings_and_no_more():
    t = town()
    t.add("The Club", to="Tony")
    t.add("The Ledger", to="Tony")
    t.frame()
    assert t.refusal("Ann", "machination.bind/new", "card", "Tony") == "web.holes"
    assert t.refusal("Ann", "machination.bind", "ends", "Tony") == "web.holes"


def test_web_string_joins_two_different_cards_once_and_reads_from_the_first():
    t = town()
    t.frame()
    for ends in (["Tony", "Jenny"], ["Jenny", "Tony"], ["Tony", "Tony"]):
        with pytest.raises(Refused):
            t.do("Ann", "machination.bind", ends=ends)
    t.do("Ann", "machination.bind", ends=["Mara", "Jenny"], label="envies")
    t.ratify("Ann")
    assert "Mara – envies – Jenny" in t.strings()


def test_web_connected_keeps_every_card_on_a_path_to_the_chosen_one():
    t = town()
    t.tie("Jenny", "Mara")
    t.add("The Club", to="Jenny")
    t.frame()
    assert (
        t.refusal("Ann", "machination.sever", "string", "The Club – knows – Jenny")
        == "web.connected"
    )
    assert len(t.allowed("Ann", "machination.sever", "string")) == 3
