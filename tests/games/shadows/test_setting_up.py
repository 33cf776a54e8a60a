"""The Web, the Prophecy, and a turn up to its roles."""

import re
from pathlib import Path

import pytest

from gloaming.engine import Chance, Refused
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import Table, seats, town


def test_every_rule_has_an_example_named_after_it():
    source = "".join(it.read_text("utf-8") for it in Path(__file__).parent.glob("test_*.py"))
    named = {".".join(it) for it in re.findall(r"^def test_([a-z]+)_([a-z]+)_", source, re.M)}
    assert set(GAME.rulebook.rules) - named == set()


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


def test_setup_players_are_three_to_six_and_nobody_joins_later():
    assert (GAME.about.min_seats, GAME.about.max_seats) == (3, 6)
    assert not GAME.admits(Table().state)


def test_prophecy_order_is_dealt_at_random_and_face_down():
    deals = [GAME.start(seats(4), {}, Chance(b"deal", it)).state for it in range(30)]
    assert {GAME.awaited(state)[0] for state in deals} == {"Ann", "Bo", "Cy", "Di"}
    t = Table(begun=False)
    t.do("Ann", "prophecy.speak", line="By the river")
    turned = [(it.seat, it.text) for it in t.view("Cy").prophecy]
    assert turned == [("Ann", "By the river"), ("Bo", None), (None, None), (None, None)]
    assert t.offer("Cy", "prophecy.speak") is None


def test_prophecy_lines_begin_with_a_place_and_end_with_a_name():
    t = Table(3, begun=False)
    assert "where" in GAME.prompt(t.state, "Ann").title
    t.do("Ann", "prophecy.speak")
    t.do("Bo", "prophecy.speak")
    t.do("Cy", "prophecy.speak", name="Mara")
    assert [(it.name, it.kind, it.x, it.y) for it in t.view().cards] == [("Mara", "chosen", 0, 0)]


def test_other_card_starts_blank_outside_the_web_and_never_changes():
    t = town()
    assert t.player("Bo").other.characteristics == (None, None, None)
    assert not t.player("Bo").other.in_web
    t.unmask("Bo", "Zebulon")
    t.draw_in("Bo")
    t.frame()
    assert t.refusal("Ann", "machination.corrupt", "trait", "Zebulon") == "other.card"


def test_other_supplies_are_ten_tokens_and_three_blank_facades():
    t = Table()
    assert t.each("tokens") == [10] * 4
    assert t.each("blank_facades") == [3] * 4


def test_turn_order_starts_with_the_first_speaker_and_runs_anticlockwise():
    t = Table(length="open")
    assert [it.seat for it in t.view().players] == ["Ann", "Di", "Cy", "Bo"]
    for name in ("Ann", "Bo", "Cy", "Di", "Ann"):
        assert t.awaited == [name]
        t.quiet_turn()


@pytest.mark.parametrize(("held", "left", "tension"), [(10, 8, 0), (1, 0, 1), (0, 0, 2)])
def test_turn_cost_is_a_token_for_each_characteristic_or_else_tension(held, left, tension):
    t = Table(length="open")
    t.unmask("Bo", "Zebulon", "Tears")
    t.give("Bo", tokens=held)
    t.quiet_turn()
    assert (t.player("Bo").tokens, t.tension, t.awaited) == (left, tension, ["Bo"])


def test_turn_lost_to_a_backlash_is_used_up():
    t = Table(length="open")
    t.unmask("Bo", "Zebulon")
    t.give("Bo", tokens=0)
    t.set(tension=3)
    t.quiet_turn()
    assert (t.view().backlashes, t.view().scenes, t.awaited) == (1, 1, ["Cy"])


def test_turn_lost_by_everyone_in_a_row_makes_the_next_free():
    t = Table(3, length="open")
    for name in t.order:
        t.unmask(name, "A name", "A need", "A shame")
        t.give(name, tokens=0)
    t.quiet_turn()
    assert (t.view().backlashes, t.phase, t.awaited, t.tension) == (3, "framing", ["Bo"], 0)


def test_scene_frame_picks_cards_of_the_web_and_an_audience():
    t = town()
    t.draw_in("Bo")
    assert t.refusal("Ann", "scene.frame", "cards", "Cy’s Other") == "scene.frame"
    t.frame("Tony", "Bo’s Other", audience=["Cy", "Di"])
    assert t.view().scene.cards == (t.card("Tony").id, t.card("Bo’s Other").id)
    assert (t.view().scene.actors, t.view().scene.audience) == (("Ann", "Bo"), ("Cy", "Di"))


def test_scene_cast_gives_each_actor_a_card_or_an_incidental_character():
    t = town()
    t.do("Ann", "scene.frame", cards=["Tony", "Jenny"], audience=["Di"])
    t.do("Ann", "scene.cast", role_Ann="Jenny", role_Bo="incidental", role_Cy="Tony")
    t.do("Bo", "scene.role", name="the barman")
    assert [it.name for it in t.view().scene.roles] == ["Jenny", "the barman", "Tony"]


def test_scene_limits_need_a_card_and_two_actors_and_no_facade():
    t = town()
    t.add("Mr. Vesper", facade_of="Bo")
    assert t.refusal("Ann", "scene.frame", "cards", "Mr. Vesper") == "scene.limits"
    for picks in ({"cards": []}, {"audience": []}, {"audience": ["Bo", "Cy", "Di"]}):
        with pytest.raises(Refused):
            t.do("Ann", "scene.frame", **picks)


def test_scene_limits_let_the_framer_watch_and_add_cards_outside_a_conflict():
    t = town()
    t.scene("Tony", audience=["Ann"])
    t.do("Ann", "scene.add", cards=["Jenny"])
    assert t.card("Jenny").id in t.view().scene.cards
    t.do("Bo", "conflict.call", defender="Cy")
    assert t.refusal("Ann", "scene.add") == "scene.limits"


def test_scene_limits_leave_an_other_to_its_own_player():
    t = town()
    t.draw_in("Bo")
    t.do("Ann", "scene.frame", cards=["Tony", "Bo’s Other"], audience=["Di"])
    assert [it.name for it in t.offer("Ann", "scene.cast").fields] == ["role_Ann", "role_Cy"]
    assert t.allowed("Ann", "scene.cast", "role_Cy") == ["Tony", "An incidental character"]
    t.do("Ann", "scene.cast")
    assert t.view().scene.roles[1].name == "Bo’s Other"
