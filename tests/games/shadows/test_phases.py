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
