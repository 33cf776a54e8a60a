from msgspec.structs import replace

from tests.games.shadows.playing import GAME, Table


def test_the_dials_set_the_threshold_and_the_tokens_but_not_the_length():
    view = Table(4, threshold="2", tokens="6").view()
    assert (view.threshold, view.most_tokens, view.last_backlash) == (2, 6, 4)
    assert {player.tokens for player in view.players} == {6}


def test_a_state_with_a_dial_past_its_stops_is_faulted():
    state = Table().state
    assert not list(GAME.faults(state))
    for wrong in ({"fixed_threshold": 1}, {"fixed_threshold": 9}, {"most_tokens": 10**9}):
        assert list(GAME.faults(replace(state, **wrong)))
