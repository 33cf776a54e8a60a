"""Conflict, Facades, Others in a scene, and Feeding."""

import pytest

from tests.games.shadows.playing import town

USE = ("conflict.activate", "use")
SAW = "Tony: Saw the murderer flee"


def masked():
    """Ann has sent Mr. Vesper to Tony, and called a Conflict with Bo."""
    t = town()
    t.scene("Tony", "Jenny")
    t.do("Ann", "facade.enter/blank", name="Mr. Vesper", card="Tony", label="tempts")
    t.do("Ann", "conflict.call", defender="Bo")
    return t


def in_person():
    t = town()
    t.unmask("Ann", "Zebulon", "Tears")
    t.draw_in("Ann")
    t.scene("Tony", "Zebulon")
    return t


def test_conflict_call_makes_the_caller_the_aggressor():
    t = town()
    t.scene("Tony")
    t.do("Bo", "conflict.call", defender="Cy", stakes="Does Tony talk?")
    conflict = t.view().scene.conflict
    assert (conflict.aggressor, conflict.defender, t.awaited) == ("Bo", "Cy", ["Bo"])


def test_conflict_activate_costs_a_token_and_names_something_in_the_scene():
    t = town()
    t.scene("Tony")
    t.do("Ann", "conflict.call", defender="Bo")
    assert "Jenny: Popular girl" not in t.options("Ann", *USE)
    step = t.do("Ann", "conflict.activate", use=SAW, words="He is too scared to lie.")
    assert (t.player("Ann").tokens, step.lines[-1].text) == (9, "He is too scared to lie.")


def test_conflict_order_is_lead_and_answer_until_one_side_stops():
    t = town()
    t.scene("Tony", "Jenny")
    t.do("Ann", "conflict.call", defender="Bo")
    assert t.refusal("Bo", "conflict.activate") == "conflict.order"
    for seat in ("Ann", "Bo", "Bo", "Ann", "Ann"):
        assert t.awaited == [seat]
        t.do(seat, "conflict.activate", use=t.allowed(seat, *USE)[0])
    t.do("Bo", "conflict.concede")
    assert (t.view().scene.settled[0].winner, t.phase) == ("Ann", "playing")


def test_conflict_once_covers_names_marks_and_strings_with_one_end_in_the_scene():
    t = town()
    t.mark("Tony", "Cy")
    t.scene("Tony")
    t.do("Ann", "conflict.call", defender="Bo")
    t.do("Ann", "conflict.activate", use=SAW)
    assert t.refusal("Bo", *USE, SAW) == "conflict.once"
    mark = "Tony: the feeding mark over “Something sweet”"
    assert t.allowed("Bo", *USE) == ["Tony", mark, "Tony – knows – Mara", "Jenny – loves – Tony"]
    t.do("Bo", "conflict.concede")
    t.do("Bo", "conflict.call", defender="Ann")
    assert SAW in t.allowed("Bo", *USE)


def test_conflict_limits_allow_one_at_a_time_between_actors_who_can_lead():
    t = town()
    t.give("Cy", tokens=0)
    t.scene("Tony")
    assert t.refusal("Cy", "conflict.call") == t.refusal("Di", "conflict.call") == "conflict.limits"
    assert t.allowed("Ann", "conflict.call", "defender") == ["Bo", "Cy"]
    t.do("Ann", "conflict.call", defender="Cy")
    assert t.refusal("Bo", "conflict.call") == "conflict.limits"


def test_conflict_limits_let_a_player_with_no_tokens_feed_before_conceding():
    t = town()
    t.give("Bo", tokens=0)
    t.scene("Tony")
    t.do("Ann", "conflict.call", defender="Bo")
    t.do("Ann", "conflict.activate", use="Tony")
    assert t.refusal("Bo", "conflict.activate") == "conflict.activate"
    t.do("Bo", "feed", trait=SAW)
    t.do("Bo", "conflict.activate", use="Jenny – loves – Tony")
    assert t.player("Bo").tokens == 1


def test_facade_enter_binds_a_blank_to_a_card_in_the_scene_for_a_token():
    t = town()
    t.frame("Tony")
    assert t.allowed("Bo", "facade.enter/blank", "card") == ["Tony"]
    t.do("Bo", "facade.enter/blank", name="Mr. Vesper", label="tempts")
    assert t.strings()[-1] == "Mr. Vesper – tempts – Tony"
    assert (t.player("Bo").tokens, t.player("Bo").blank_facades) == (9, 2)
    assert t.view().scene.pot == 0


def test_facade_enter_brings_back_one_that_is_tied_to_a_card_in_the_scene():
    t = town()
    t.add("Mr. Vesper", to="Tony", facade_of="Bo")
    t.add("The Lodger", to="Jenny", facade_of="Bo")
    t.scene("Tony")
    assert t.refusal("Bo", "facade.enter/tied", "card", "The Lodger") == "facade.enter"
    t.do("Bo", "facade.enter/tied", card="Mr. Vesper")
    assert (t.view().scene.roles[1].name, t.player("Bo").tokens) == ("Mr. Vesper", 9)


def test_facade_owner_alone_brings_it_in_and_uses_it_for_nothing():
    t = masked()
    assert t.reads("Mr. Vesper") == ["Mr. Vesper", None, None, None]
    assert t.refusal("Di", "facade.enter/blank") == "facade.owner"
    assert t.offer("Bo", "facade.enter/tied") is None
    t.do("Ann", "conflict.activate", use="Tony")
    t.do("Bo", "conflict.activate", use="Mr. Vesper")
    assert t.player("Bo").tokens == 9


def test_facade_free_covers_its_characteristics_and_its_strings():
    t = masked()
    t.give("Ann", tokens=0)
    assert t.allowed("Ann", *USE) == ["Mr. Vesper", "Mr. Vesper – tempts – Tony"]
    t.do("Ann", "conflict.activate", use="Mr. Vesper")
    assert (t.player("Ann").tokens, t.view().scene.pot) == (0, 0)


@pytest.mark.parametrize("tokens", [1, 2, 3])
def test_facade_stunt_takes_as_many_activations_as_tokens_and_adds_one_tension(tokens):
    t = masked()
    t.do("Ann", "conflict.stunt", tokens=tokens)
    assert (t.view().scene.conflict.owed, t.tension, t.player("Ann").tokens) == (
        tokens,
        1,
        9 - tokens,
    )
    assert t.refusal("Bo", "conflict.stunt") == "facade.stunt"


def test_other_weakness_is_free_to_whoever_is_in_conflict_with_it():
    t = in_person()
    t.do("Bo", "conflict.call", defender="Cy")
    assert t.options("Bo", *USE)["Zebulon: Tears"].note == "1 token"
    t.do("Bo", "conflict.concede")
    t.give("Bo", tokens=0)
    assert t.allowed("Bo", "conflict.call", "defender") == ["Ann"]
    t.do("Bo", "conflict.call", defender="Ann")
    assert t.allowed("Bo", *USE) == ["Zebulon", "Zebulon: Tears"]


def test_other_stunt_counts_double():
    t = in_person()
    t.do("Ann", "conflict.call", defender="Bo")
    t.do("Ann", "conflict.stunt", tokens=2)
    assert (t.view().scene.conflict.owed, t.tension, t.player("Ann").tokens) == (4, 1, 8)


def test_stunt_limits_build_an_answer_piece_by_piece_and_lose_the_surplus():
    t = masked()
    t.do("Ann", "conflict.stunt", tokens=2)
    t.do("Bo", "conflict.activate", use=SAW)
    assert (t.awaited, t.view().scene.conflict.owed) == (["Bo"], 1)
    t.do("Bo", "facade.enter/blank", name="Miss Winter", card="Jenny")
    t.do("Bo", "conflict.stunt", tokens=3)
    assert (t.awaited, t.view().scene.conflict.owed) == (["Bo"], 0)
    t.do("Bo", "conflict.concede")
    assert t.refusal("Bo", "conflict.stunt") == "stunt.limits"


def test_feed_when_an_actor_likes_on_a_card_in_the_scene():
    t = town()
    t.give("Cy", tokens=5)
    t.frame("Tony")
    assert t.refusal("Cy", "feed") == "feed.when"
    t.skip_while("scheming")
    t.do("Ann", "conflict.call", defender="Bo")
    assert t.refusal("Di", "feed") == "feed.when"
    assert t.allowed("Cy", "feed", "trait") == [SAW]


@pytest.mark.parametrize(
    ("facade", "held", "points", "after"), [(False, 1, 2, 5), (True, 1, 2, 7), (False, 7, 2, 10)]
)
def test_feed_rate_is_two_tokens_a_point_or_three_with_a_facade(facade, held, points, after):
    t = town()
    t.scene("Tony")
    if facade:
        t.do("Bo", "facade.enter/blank")
    t.give("Bo", tokens=held)
    t.do("Bo", "feed", trait=SAW, points=points)
    assert (t.player("Bo").tokens, t.tension) == (after, points)


def test_feed_other_fills_the_pool_and_brings_a_backlash():
    t = in_person()
    t.give("Ann", tokens=0)
    t.do("Ann", "feed", trait=SAW)
    assert (t.player("Ann").tokens, t.view().backlashes) == (10, 1)


def test_feed_mark_replaces_a_characteristic_at_once_and_for_good():
    t = town()
    t.give("Bo", tokens=0)
    t.frame("Tony")
    t.do("Ann", "machination.corrupt", trait=SAW)
    t.skip_while("scheming")
    t.do("Bo", "feed", trait=SAW)
    mark = t.card("Tony").characteristics[1]
    assert (mark.text, mark.fed_by, mark.replaced) == ("Bo fed here", "Bo", "Saw the murderer flee")
    t.ratify("Ann")
    assert t.card("Tony").characteristics[1] == mark
    t.frame()
    label = "Tony: the feeding mark over “Saw the murderer flee”"
    assert t.refusal("Ann", "machination.corrupt", "trait", label) == "feed.mark"


def test_feed_limits_rule_out_a_full_pool_a_name_and_an_other():
    t = in_person()
    assert t.refusal("Bo", "feed") == "feed.limits"
    t.give("Bo", tokens=7)
    assert t.refusal("Bo", "feed", "trait", "Tony") == "feed.limits"
    assert t.refusal("Bo", "feed", "trait", "Zebulon: Tears") == "feed.limits"
    assert t.allowed("Bo", "feed", "points") == ["Gain 2 tokens", "Gain 3 tokens"]


@pytest.mark.parametrize(
    ("cards", "warning"),
    [
        (["Tony"], "a Backlash, and you would be Exposed."),
        (["Jenny"], "a Backlash. As the Web stands, you would not be Exposed."),
        (
            ["Tony", "Jenny"],
            "a Backlash, and you would be Exposed if that card counts against you.",
        ),
    ],
)
def test_feeding_says_beforehand_what_it_would_bring(cards, warning):
    t = town()
    t.give("Bo", tokens=5)
    t.set(tension=3)
    t.scene(*cards)
    assert t.offer("Bo", "feed").preview == f"Feeding now brings {warning}"
    t.do("Bo", "feed", trait=t.allowed("Bo", "feed", "trait")[0])
    assert t.view().backlash.exposed == (() if "not" in warning else ("Bo",))
