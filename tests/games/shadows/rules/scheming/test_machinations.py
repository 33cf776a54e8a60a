import pytest

from gloaming.engine import Refused
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import town
from tests.games.shadows.situations import (
    reveal,
)


def texts(t, seat):
    return [it.text for it in t.view(seat).scene.machinations]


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
    assert texts(t, "Ann") == texts(t, "Di") == ["Reveal about Tony: “Lies”."]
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
    t.do("Cy", "machination.reveal", card="Bo’s Other: its Need, still unknown", text="Tears")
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


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("reveal", {"card": "Jenny", "text": "Keeps a diary"}),
        ("reveal", {"card": "Bo’s Other: its Need, still unknown", "text": "Tears"}),
        ("corrupt", {"trait": "Jenny: Popular girl", "text": "Willing thrall"}),
        ("corrupt", {"trait": "Jenny", "text": "Jennifer"}),
        ("bind/new", {"card": "Jenny", "name": "The Club", "label": "haunts"}),
        ("bind", {"ends": ["Bo’s Other", "Jenny"], "label": "wants"}),
        ("sever", {"string": "Jenny – loves – Tony"}),
    ],
)
def test_the_form_for_rewriting_a_machination_opens_with_what_was_written(key, values):
    t = town()
    t.tie("Jenny", "Mara")
    t.draw_in("Bo")
    t.frame()
    t.do("Ann", f"machination.{key}", **values)
    written = t.state.stage.machinations["Ann"]
    t.do("Ann", f"machination.{key}", **t.initial("Ann", f"machination.{key}"))
    assert t.state.stage.machinations["Ann"] == written
    assert not any(t.initial("Bo", f"machination.{key}").get(it) for it in ("text", "label"))
