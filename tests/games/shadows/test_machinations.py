"""Machinations, from their writing to the Audience's pay."""

import pytest

from gloaming.engine import Refused
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import town


def texts(t, seat):
    return [it.text for it in t.view(seat).scene.machinations]


def reveal(t, *actors):
    for actor in actors:
        t.do(actor, "machination.reveal", card="Mara", text=f"{actor}’s truth")


def spend(t, tokens):
    """Ann and Bo put this many in the pot."""
    t.skip_while("scheming")
    t.do("Ann", "conflict.call", defender="Bo")
    for _ in range(tokens):
        seat = t.awaited[0]
        t.do(seat, "conflict.activate", use=t.allowed(seat, "conflict.activate", "use")[0])
    t.do("Ann", "conflict.concede")


def test_machination_write_is_due_from_each_actor_before_play():
    t = town()
    t.frame()
    assert t.awaited == ["Ann", "Bo", "Cy"]
    assert t.offer("Di", "machination.reveal") is None
    reveal(t, "Cy", "Ann")
    assert t.phase == "scheming"
    reveal(t, "Bo")
    assert t.phase == "playing"


def test_machination_secret_is_read_by_the_audience_and_can_be_rewritten_until_play():
    t = town()
    t.frame()
    reveal(t, "Ann")
    t.do("Ann", "machination.reveal", card="Tony", text="Lies")
    assert texts(t, "Ann") == texts(t, "Di") == ["Reveal “Lies” on Tony."]
    assert texts(t, "Bo") == texts(t, None) == [None]
    reveal(t, "Bo", "Cy")
    assert t.offer("Ann", "machination.reveal") is None


def test_machination_secret_comes_out_when_ratified_or_when_the_game_is_over():
    t = town()
    t.frame()
    reveal(t, "Ann", "Bo")
    t.ratify("Ann")
    assert [it.seat for it in t.view().turned_up] == ["Ann"]
    assert "Bo’s truth" not in repr(t.view("Ann"))
    t.frame()
    reveal(t, "Cy")
    told = " ".join(line.text for line in t.take(GAME.close(t.state, t.chance)).lines)
    assert "Bo’s truth" in told
    assert "Cy’s truth" in told
    assert [it.seat for it in t.view().unratified] == ["Bo", "Cy"]


def test_machination_targets_lie_anywhere_and_include_names_and_a_rivals_other():
    t = town()
    t.draw_in("Bo")
    t.frame("Mara")
    assert t.refusal("Bo", "machination.reveal", "card", "Bo’s Other") == "machination.targets"
    t.do("Ann", "machination.corrupt", trait="Jenny", text="Jennifer")
    t.do("Cy", "machination.reveal", card="Bo’s Other: Need", text="Tears")
    t.ratify("Ann", "Cy")
    assert t.reads("Jennifer")[1] == "Popular girl"
    assert t.player("Bo").other.characteristics == (None, "Tears", None)


def test_machination_reveal_fills_an_empty_slot():
    t = town(length="open")
    t.write("Jenny", "Cheerleader", "Only child")
    t.frame()
    assert t.refusal("Ann", "machination.reveal", "card", "Jenny") == "machination.reveal"
    t.do("Ann", "machination.reveal", card="Tony", text="Told nobody")
    t.ratify("Ann")
    assert t.reads("Tony") == ["Tony", "Saw the murderer flee", "Told nobody", None]
    assert t.tension == 0


def test_machination_corrupt_rewrites_a_characteristic_for_one_tension():
    t = town(length="open")
    t.frame()
    t.do("Ann", "machination.corrupt", trait="Jenny: Popular girl", text="Willing thrall")
    t.ratify("Ann")
    assert (t.reads("Jenny")[1], t.tension) == ("Willing thrall", 1)


def test_machination_bind_ties_a_card_to_another_a_new_one_or_an_other():
    t = town(length="open")
    t.give("Di", blanks=0)
    t.frame()
    with pytest.raises(Refused):
        t.do("Cy", "machination.bind", ends=["Bo’s Other", "Di’s Other"])
    t.do("Ann", "machination.bind", ends=["Jenny", "Mara"], label="envies")
    t.do("Bo", "machination.bind/new", name="The Knife", card="Tony", label="cut")
    t.do("Cy", "machination.bind", ends=["Jenny", "Di’s Other"], label="serves")
    t.ratify("Ann", "Bo", "Cy")
    tied = ["Jenny – envies – Mara", "The Knife – cut – Tony", "Jenny – serves – Di’s Other"]
    assert (t.strings()[2:], t.tension) == (tied, 0)


def test_machination_sever_cuts_a_string_for_one_tension():
    t = town(length="open")
    t.tie("Jenny", "Mara")
    t.frame()
    t.do("Ann", "machination.sever", string="Jenny – loves – Tony")
    t.ratify("Ann")
    assert (t.strings(), t.tension) == (["Tony – knows – Mara", "Jenny – knows – Mara"], 1)


@pytest.mark.parametrize(("seat", "verb"), [("Ann", "scene.close"), ("Di", "scene.bored")])
def test_scene_close_is_for_the_framer_or_the_audience(seat, verb):
    t = town()
    t.frame()
    reveal(t, "Ann", "Bo", "Cy")
    t.do("Bo", "scene.done")
    t.do("Cy", "scene.done")
    assert (t.phase, t.offer("Bo", "scene.close")) == ("playing", None)
    t.do(seat, verb)
    assert t.phase == "ratifying"


def test_scene_bored_takes_half_of_the_audience_and_waits_for_a_conflict():
    t = town(6)
    t.scene(audience=["Cy", "Di", "Ed", "Flo"])
    t.do("Cy", "scene.bored")
    t.do("Ann", "conflict.call")
    assert t.refusal("Di", "scene.bored") == t.refusal("Ann", "scene.close") == "scene.bored"
    t.do("Ann", "conflict.concede")
    t.do("Di", "scene.bored")
    assert t.view().scene is None


def test_ratify_choose_brings_one_or_more_to_pass():
    t = town()
    t.frame()
    reveal(t, "Ann", "Bo", "Cy")
    with pytest.raises(Refused):
        t.ratify()
    t.ratify("Cy", "Ann")
    assert t.reads("Mara") == ["Mara", "Ann’s truth", "Cy’s truth", None]


@pytest.mark.parametrize(
    ("votes", "passed"),
    [
        ({"Di": ["Ann"], "Ed": ["Ann", "Bo"], "Flo": ["Cy"]}, ["Ann"]),
        ({"Flo": ["Ann"], "Ed": ["Bo"], "Di": ["Cy"]}, ["Cy"]),
        ({"Di": ["Ann"], "Ed": ["Bo"]}, ["Ann", "Bo"]),
        ({}, ["Ann"]),
    ],
    ids=["a majority", "no majority", "half, with one skipped", "all skipped"],
)
def test_ratify_vote_needs_half_or_else_the_first_members_picks_pass(votes, passed):
    t = town(6)
    t.frame(audience=["Di", "Ed", "Flo"])
    reveal(t, "Ann", "Bo", "Cy")
    t.close()
    for member, picks in votes.items():
        t.do(member, "ratify.vote", machinations=picks)
    t.skip_while("ratifying")
    assert [it.seat for it in t.view().turned_up] == passed


def test_ratify_fizzle_gives_no_effect_no_tension_and_no_pay():
    t = town(length="open")
    t.give("Di", tokens=0)
    t.frame("Tony", "Jenny")
    t.do("Bo", "machination.corrupt", trait="Jenny: Popular girl", text="Outcast")
    t.do("Ann", "machination.corrupt", trait="Jenny: Popular girl", text="Willing thrall")
    spend(t, 4)
    t.ratify("Bo", "Ann")
    assert [(it.seat, it.outcome) for it in t.view().turned_up] == [
        ("Ann", "passed"),
        ("Bo", "fizzled"),
    ]
    assert (t.reads("Jenny")[1], t.tension, t.player("Di").tokens) == ("Willing thrall", 1, 2)


@pytest.mark.parametrize(
    ("verb", "first", "second"),
    [
        ("reveal", {"card": "Tony"}, {"card": "Tony"}),
        ("bind/new", {"card": "Tony"}, {"card": "Tony"}),
        ("bind", {"ends": ["The Club", "Mara"]}, {"ends": ["Mara", "The Club"]}),
        ("sever", {"string": "Jenny – loves – Tony"}, {"string": "Jenny – loves – Tony"}),
        ("sever", {"string": "Jenny – loves – Tony"}, {"string": "Jenny – knows – Mara"}),
    ],
)
def test_ratify_fizzle_meets_whatever_an_earlier_one_made_illegal(verb, first, second):
    t = town()
    t.write("Tony", "Told nobody")
    t.add("The Club", to="Tony")
    t.tie("Jenny", "Mara")
    t.frame()
    t.do("Ann", f"machination.{verb}", **first)
    t.do("Bo", f"machination.{verb}", **second)
    t.ratify("Ann", "Bo")
    assert [it.outcome for it in t.view().turned_up] == ["passed", "fizzled"]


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
    assert bo.other.in_web == (verb == "ratify.accept")


def test_ratify_pay_is_two_tokens_a_machination_from_those_spent_in_conflicts():
    t = town()
    t.give("Di", tokens=1)
    t.frame("Tony", "Jenny")
    reveal(t, "Ann", "Bo", "Cy")
    spend(t, 5)
    t.ratify("Ann", "Bo")
    assert t.each("tokens") == [7, 8, 10, 5]


@pytest.mark.parametrize(("held", "paid"), [((0, 0), [2, 1]), ((9, 0), [10, 2])])
def test_ratify_short_deals_one_token_at_a_time_and_stops_at_ten(held, paid):
    t = town()
    t.give("Cy", tokens=held[0])
    t.give("Di", tokens=held[1])
    t.frame("Tony", audience=["Di", "Cy"])
    reveal(t, "Ann", "Bo")
    spend(t, 3)
    t.ratify("Ann", "Bo")
    assert t.each("tokens")[2:] == paid
