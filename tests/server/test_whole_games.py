"""A program that knows only the public interface plays to the end."""

import random

import pytest

from tests.support.api import at_random, carry, due, gather

SHADOWS = [
    ("shadows", players, {"length": length, "dots": dots})
    for players in (3, 4, 5, 6)
    for length in ("evening", "short", "saga", "open")
    for dots in ("backlash", "turn")
]
TEXARKANA = [
    ("texarkana", players, {"resolution": resolution})
    for players in (2, 4, 7)
    for resolution in ("twenty-one", "dealer-judges")
]


def told(snapshot):
    """All but the log, of which a socket has heard more than a fresh look gives."""
    return {key: value for key, value in snapshot.items() if key not in ("log", "earlier")}


@pytest.mark.parametrize(("game", "count", "options"), SHADOWS + TEXARKANA, ids=str)
def test_due_offers_finish_the_game_and_deltas_keep_up(server, request, game, count, options):
    rng = random.Random(f"{count}{options}")
    players = gather(server, game, count, options)
    sockets = [player.socket() for player in players]
    for socket in sockets:
        request.addfinalizer(socket.__exit__)
    endless = options.get("length") == "open"
    for _ in range(100 if endless else 5000):
        if sockets[0].snapshot["status"] == "over":
            break
        choices = [(socket, offer) for socket in sockets for offer in due(socket.snapshot)]
        assert choices, "A dead end"
        socket, offer = rng.choice(choices)
        reply = socket.move(offer, at_random(offer, rng))
        assert reply["type"] == "ack", reply
        for socket in sockets:
            socket.reach(reply["step"])
    if endless:
        assert players[0].look()["status"] == "playing"
        carry(players, "table.end")
    for player, socket in zip(players, sockets, strict=True):
        fresh = player.look()
        socket.send({"type": "ping"})
        socket.reply()
        assert fresh["status"] == "over"
        assert told(socket.snapshot) == told(fresh)
        assert socket.snapshot["log"][-len(fresh["log"]) :] == fresh["log"]
