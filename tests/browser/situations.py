"""Games of Web of Shadows brought to a known point through the API, for tests of the shell."""

import json
import random
from typing import NamedTuple

from tests.support.api import Player, gather, play_one

REVEAL = "shadows.machination.reveal"
FEED = "shadows.feed"


class Scene(NamedTuple):
    framer: Player
    actor: Player
    audience: Player

    @property
    def actors(self):
        return self.framer, self.actor


def mover(players):
    """The one whom play is waiting for, or the first of them."""
    awaited = players[0].look()["awaited"]
    return next(player for player in players if player.seat in awaited)


def name_of(player):
    return next(it["name"] for it in player.look()["seats"] if it["id"] == player.seat)


def lines(player):
    return [entry["text"] for entry in player.look()["log"]]


def tokens(player):
    return next(it for it in player.look()["view"]["players"] if it["seat"] == player.seat)[
        "tokens"
    ]


def play_until(players, condition, **more):
    rng = random.Random(1)
    while not condition(players[0].look()):
        assert play_one(players, rng, **more), "The game ended first"


def scheming(server, **more):
    """The first scene, with two actors who have yet to write their Machinations."""
    players = gather(server, "shadows", **more)
    play_until(players, lambda it: it["view"]["phase"] == "framing")
    framer = mover(players)
    scene = Scene(framer, *(it for it in players if it is not framer))
    _frame(scene)
    return scene


def _frame(scene):
    chosen = scene.framer.look()["view"]["cards"][0]["id"]
    scene.framer.do("shadows.scene.frame", cards=chosen, audience=scene.audience.seat)


def reveal(actor, text):
    card = actor.offer(REVEAL)["fields"][0]["options"][0]["id"]
    return actor.do(REVEAL, card=card, text=text)


def hungry(server):
    """A scene in play, and an actor in it who can Feed, and could again after a small meal."""
    players = list(scheming(server))
    for player in players:
        values = {"seat": [player.seat], "tokens": ["1"]}
        assert player.send(correction(player, "tokens"), values).is_success
        for other in players:
            if other is not player:
                other.do("table.agree")
    rng = random.Random(1)
    tense = ("shadows.machination.corrupt", "shadows.machination.sever")
    # An Other that is in the scene takes its fill, and its offer has no `points`.
    while not (hungry := [it for it in players if '"points"' in json.dumps(it.offers(FEED))]):
        assert play_one(players, rng, avoid=tense)
    return hungry[0]


def correction(player, what):
    offers = player.get("/corrections").json()
    return next(it for it in offers if it["verb"] == f"shadows.correct.{what}")
