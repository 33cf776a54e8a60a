from gloaming.engine import Pick
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import town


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
