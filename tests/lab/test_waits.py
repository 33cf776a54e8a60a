"""What standing orders spare a game by post."""

from collections import Counter
from functools import cache

import pytest

from gloaming.games import GAMES, find_study
from gloaming.lab.experiment import plan
from gloaming.lab.match import opening, seat_bots
from gloaming.lab.waits import ByPost

CONTESTED = {
    "shadows": lambda state: state.scene and state.scene.conflict,
    "texarkana": lambda state: state.test,
}


@cache
def played(name, with_orders, seed):
    """The game's waits, those of each contest, and how often each verb was used."""
    game, by_post = GAMES[name], ByPost(GAMES[name], with_orders)
    (variant,) = plan(name, [4], ["casual"] if name == "shadows" else [], [])
    bots = seat_bots(variant.lineup(seed))
    state = game.restyle(opening(game, bots, {}, seed).state, "post")
    contests, verbs, began = [], Counter(), None
    for move, step in by_post.moves(game, find_study(name), bots, state, seed):
        verbs[move.verb] += 1
        if CONTESTED[name](step.state):
            began = by_post.waits if began is None else began
        elif began is not None:
            contests.append(by_post.waits - began)
            began = None
    assert game.over(step.state)
    return by_post.waits, contests, verbs


@pytest.mark.parametrize("name", CONTESTED)
def test_a_contest_between_orders_takes_at_most_two_waits(name):
    contests = played(name, True, b"1")[1]
    assert len(contests) >= 5
    assert max(contests) <= 2
    assert sum(contests) < sum(played(name, False, b"1")[1])


def test_orders_spare_waits_but_no_winner_their_say():
    waits, contests, verbs = played("shadows", True, b"1")
    scenes = verbs["shadows.scene.frame"]
    plain_waits, _, plain = played("shadows", False, b"1")
    assert waits / scenes < plain_waits / plain["shadows.scene.frame"]
    assert verbs["shadows.conflict.tell"] >= len(contests) - 1
