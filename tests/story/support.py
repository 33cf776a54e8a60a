"""Tables played in memory, and saves of them, for the story's tests."""

import json
from functools import cache

import msgspec

from gloaming.engine.changes import patch
from gloaming.games import GAMES
from gloaming.story.replay import replay_of
from gloaming.story.save import write_save
from tests.support.fuzzing import Fuzzer

HOSTILE = '<script>alert(1)</script> <img src=x onerror="x"> *a* [b](//c) &amp; 밤🕯 שלום'
LONGER = ("texarkana.session.end", "texarkana.campaign.end")
"""Moves to avoid, for a game that goes on."""


def fuzzed(game, moves, seed=1, **more):
    """The table after that many moves, with interruptions, votes and undos among them."""
    fuzzer = Fuzzer(GAMES[game], 4, {}, seed, **more)
    for _ in fuzzer.steps(moves):
        pass
    return fuzzer


@cache
def save_bytes(game, moves=80):
    return write_save(fuzzed(game, moves).sitting)


def a_save(game, moves=80):
    """A new copy each time, to damage."""
    return json.loads(save_bytes(game, moves))


def plain(value):
    return json.loads(msgspec.json.encode(value))


def do(sitting, seat, verb, **values):
    [offer] = [it for it in sitting.menu.offers(seat) if it.verb == verb]
    sitting.accept(sitting.move(seat, f"m{sitting.step}", offer.id, values))


def agree(sitting):
    while proposal := sitting.table.proposal:
        seat = next(it for it in sitting.table.people if it not in proposal.agreed)
        do(sitting, seat, "table.agree")


def views_in(sitting):
    """The view at each frame's step."""
    views, view = {}, None
    for frame in plain(replay_of(sitting))["frames"]:
        view = patch(view, frame["edits"])
        views[frame["step"]] = plain(view)
    return views


def public(sitting):
    return plain(sitting.game.view(sitting.play, None))
