"""Corrections, skipping and renaming."""

from gloaming.engine import Pick, Seat
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import town


def test_fixing_a_typo_does_not_fizzle_a_corrupt_that_aims_at_it():
    t = town()
    t.frame()
    t.do("Ann", "machination.corrupt", trait="Jenny: Popular girl", text="Willing thrall")
    t.do("Bo", "correct.trait", trait="Jenny: Popular girl", text="Most popular girl")
    assert t.reads("Jenny")[1] == "Most popular girl"
    t.ratify("Ann")
    assert t.reads("Jenny")[1] == "Willing thrall"


def test_tokens_tension_labels_and_the_prophecy_can_be_set():
    t = town()
    t.do("Bo", "correct.tokens", seat="Cy", tokens=3)
    t.do("Bo", "correct.tension", tension=2)
    t.do("Bo", "correct.label", string="Jenny – loves – Tony", label="loved")
    t.do("Bo", "correct.verse", verse="Ann’s omen", line="By the river")
    assert (t.player("Cy").tokens, t.tension) == (3, 2)
    assert (t.strings()[1], t.view().prophecy[0].text) == ("Jenny – loved – Tony", "By the river")


def test_tension_cannot_be_set_to_the_threshold_or_during_a_backlash():
    t = town()
    assert t.allowed("Bo", "correct.tension", "tension") == ["0", "1", "2", "3"]
    t.mark("Mara", "Bo")
    t.backlash()
    assert t.refusal("Bo", "correct.tension") == "backlash.reset"


def test_a_string_can_be_added_and_cut_but_the_web_stays_whole():
    t = town()
    assert t.refusal("Bo", "correct.cut") == "web.connected"
    t.do("Bo", "correct.tie", ends=["Mara", "Jenny"], label="fears")
    t.do("Bo", "correct.cut", string="Tony – knows – Mara")
    assert t.strings() == ["Jenny – loves – Tony", "Mara – fears – Jenny"]


def test_a_skipped_player_spends_nothing_and_concedes():
    t = town()
    t.scene("Tony")
    t.do("Ann", "conflict.call", defender="Bo")
    t.skip("Ann")
    assert (t.each("tokens"), t.view().scene.settled[0].winner) == ([10] * 4, "Bo")


def test_a_game_can_be_finished_by_skipping_alone():
    t = town()
    while not GAME.over(t.state):
        t.skip(t.awaited[0])
    assert t.view().ending


def test_a_new_name_reaches_the_other_and_its_feeding_marks():
    t = town()
    t.mark("Tony", "Bo")
    t.take(GAME.reseat(t.state, [Seat("Bo", "Boris")], t.chance))
    assert (t.player("Bo").other.name, t.reads("Tony")[2]) == ("Boris’s Other", "Boris fed here")


def test_the_defaults_let_even_a_framer_through_a_scene_in_six_taps():
    t, taps = town(), 0
    for key in ("scene.frame", "scene.cast", "machination.reveal", "scene.close"):
        if key == "scene.close":
            t.skip_while("scheming")
        choices = sum(offer.due for offer in GAME.offers(t.state, "Ann"))
        picks = [it for it in t.offer("Ann", key).fields if isinstance(it, Pick) and not it.initial]
        taps += (choices > 1) + sum(it.min for it in picks) + 1
        t.do("Ann", key, **{it.name: it.options[0].id for it in picks})
    assert taps <= 6
