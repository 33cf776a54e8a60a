import pytest

from gloaming.games.texarkana import GAME
from tests.support.fuzzing import Fuzzer
from tests.support.texarkana import ADA, DEALER, Table


def test_the_scene_has_its_opening_and_cast_and_is_free_between_tests():
    table = Table(players=1, start=False)
    assert (GAME.scene(table.state), GAME.title(table.state)) == (None, None)
    table.follow()
    table.follow()
    scene = GAME.scene(table.state)
    assert (scene.title, scene.playing) == ("The road to Mercy", True)
    assert [(it.name, it.seat) for it in scene.cast] == [("Ada Crane", ADA), ("Wren", DEALER)]
    assert [GAME.voices(table.state, it) for it in (ADA, DEALER)] == [["Ada Crane"], ["Wren"]]
    assert GAME.title(table.state) == "The Dry Well at Mercy"
    table.follow()
    assert not GAME.scene(table.state).playing


@pytest.mark.parametrize("style", ["written", "post"])
def test_nothing_says_aloud_to_a_table_that_writes(style):
    for table in Fuzzer(GAME, 3, {}, seed=5, table_moves=0).steps(250):
        state = GAME.restyle(table.play, style)
        for seat in GAME.seated(state):
            assert "aloud" not in repr((GAME.prompt(state, seat), GAME.offers(state, seat)))
