import json
import sqlite3
from contextlib import closing

from tests.support.api import answer, due, gather
from tests.support.shadows import awaited, others


def test_a_pause_stops_the_game_until_anyone_resumes(server):
    players = gather(server, "shadows")
    speaker = awaited(players)
    offer = speaker.offer("shadows.prophecy.speak")
    one, other = others(players, speaker)
    one.do("table.pause")
    for player in players:
        assert player.look()["status"] == "paused"
        assert [it["verb"] for it in due(player.look())] == ["table.resume"]
    assert "paused" in speaker.send(offer, {"line": "Hush."}).json()["message"]
    other.do("table.resume")
    answer(speaker.send(offer, {"line": "Hush."}))


def test_not_even_the_database_learns_who(serve):
    server = serve(seed="the same")
    stored, told = [], []
    for who in (0, 2):
        players = gather(server, "shadows")
        first = players[who].do("table.pause")
        players[who].do("table.boundary", kind="veil", text="Drowning")
        players[who].do("table.resume")
        with closing(sqlite3.connect(server.database)) as database:
            query = "SELECT step, data FROM steps WHERE table_id = ? AND step >= ?"
            stored.append(database.execute(query, (players[0].table, first)).fetchall())
        seen = players[0].spectator.look()
        seen["log"] = [line for line in seen["log"] if line["step"] >= first]
        told.append(json.dumps(seen).replace(players[0].table, ""))
    assert len(stored[0]) == 3
    assert stored[0] == stored[1]
    assert "Drowning" in told[0]
    assert told[0].split('"awaited"')[1] == told[1].split('"awaited"')[1]


def test_pausing_is_no_sign_of_life(server):
    ann, bo, _ = gather(server, "shadows")
    answer(bo.send(ann.offer("table.pause")))
    assert [seat["online"] for seat in ann.look()["seats"]] == [True, False, False]


def test_an_anonymous_move_that_is_sent_again_counts_once(serve):
    ann, bo, _ = gather(serve(), "shadows")
    pause, boundary = ann.offer("table.pause"), ann.offer("table.boundary")
    line = {"kind": ["line"], "text": "Harm to animals"}
    first = answer(ann.send(pause, {}, "p"))
    answer(ann.send(boundary, line, "b"))
    answer(bo.send(boundary, line | {"text": "Another seat’s, with the same id"}, "b"))
    bo.do("table.resume")
    assert answer(ann.send(pause, {}, "p")) == first
    ann.server.restart()
    ann.send(pause, {}, "p")
    ann.send(boundary, line, "b")
    assert (ann.look()["status"], len(ann.look()["boundaries"])) == ("playing", 2)
