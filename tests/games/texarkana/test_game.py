from gloaming.engine import Seat
from gloaming.games.texarkana import GAME
from tests.support.texarkana import FromTheTop


def test_setup_players__one_dealer_and_a_posse_of_one_to_six():
    assert (GAME.about.min_seats, GAME.about.max_seats) == (2, 7)
    seats = [Seat("s1", "Ann"), Seat("s2", "Bo", lead=True)]
    view = GAME.view(GAME.start(seats, {}, FromTheTop()).state, None)
    assert (view.dealer, [rider.seat for rider in view.posse]) == ("s2", ["s1"])
