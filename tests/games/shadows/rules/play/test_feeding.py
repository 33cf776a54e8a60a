import pytest

from tests.games.shadows.playing import town
from tests.games.shadows.situations import (
    SAW,
    in_person,
)


def test_feed_when_an_actor_likes_on_a_card_in_the_scene():
    t = town()
    t.give("Cy", tokens=5)
    t.frame("Tony")
    assert t.refusal("Cy", "feed") == "feed.limits"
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
        (["Tony"], "Right now, you are on course"),
        (["Jenny"], "Right now, you are not on course"),
        (["Tony", "Jenny"], "If your Exposure rises, you are on course"),
    ],
)
def test_feeding_says_beforehand_what_it_would_bring(cards, warning):
    t = town()
    t.give("Bo", tokens=5)
    t.set(tension=3)
    t.scene(*cards)
    assert t.offer("Bo", "feed").preview == (
        f"The scene ends at once. This brings a Backlash. {warning} to be Exposed."
    )
    t.do("Bo", "feed", trait=t.allowed("Bo", "feed", "trait")[0])
    assert t.view().backlash.exposed == (() if "not" in warning else ("Bo",))


def test_feeding_warns_whoever_would_spoil_their_own_corrupt_and_nobody_else():
    t = town(length="open")
    t.give("Bo", tokens=5)
    t.give("Cy", tokens=5)
    t.frame("Tony", "Jenny")
    t.do("Bo", "machination.corrupt", trait="Jenny: Popular girl", text="Outcast")
    t.skip_while("scheming")

    def warned(seat):
        options = t.offer(seat, "feed").fields[0].options
        return [it.label for it in options if "could no longer come true" in (it.preview or "")]

    assert (warned("Bo"), warned("Cy")) == (["Jenny: Popular girl"], [])
    t.do("Bo", "feed", trait="Jenny: Popular girl", points=1)
    t.ratify("Bo")
    assert [it.outcome for it in t.view().turned_up] == ["fizzled"]
