from gloaming.engine import Seat
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import town


def test_a_new_name_reaches_the_other_and_its_feeding_marks():
    t = town()
    t.mark("Tony", "Bo")
    t.take(GAME.reseat(t.state, [Seat("Bo", "Boris")], t.chance))
    assert (t.player("Bo").other.name, t.reads("Tony")[2]) == ("Boris’s Other", "Boris fed here")
