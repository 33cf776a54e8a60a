import random
import resource
import sqlite3
from contextlib import closing

import pytest

from benchmarks.crash import crash_repeatedly
from tests.support.api import answer, gather, play
from tests.support.postgres import Postgres, find_programs
from tests.support.server import wait_until
from tests.support.shadows import log_of


@pytest.mark.slow
def test_every_acknowledged_move_survives_sigkill_once(serve, database):
    tally = crash_repeatedly(serve(database=database), kills=3, tables=4, seed=1)
    assert tally.acknowledged > 20
    assert (tally.lost, tally.doubled) == (0, 0)


def test_every_game_goes_on_after_a_stop(serve, database):
    server = serve(database=database)
    tables = [gather(server, "shadows", 3, {"length": "short"}), gather(server, "texarkana")]
    rng = random.Random(1)
    for players in tables:
        play(players, rng, 12, avoid=["texarkana.campaign.end"])

    def looks():
        return [player.look() | {"seats": None} for players in tables for player in players]

    before = looks()
    server.restart()
    assert looks() == before
    for players in tables:
        play(players, rng)


def assert_refused_then_recovers(player, fail, mend):
    offer, words = player.offer("table.narrate"), {"text": "Said once. " * 100}
    step = player.look()["step"]
    with player.socket() as socket:
        fail()
        refused = player.send(offer, words, "once")
        assert refused.status_code == 503
        assert "The database cannot be" in refused.json()["message"]
        assert socket.move(offer, words, "once")["status"] == 503
        assert player.look()["step"] == socket.snapshot["step"] == step
        assert player.server.http.get("/healthz").status_code == 503
        mend()
        wait_until(lambda: player.send(offer, words, "once").is_success, "the move to land")
        socket.reach(step + 1)
    assert answer(player.send(offer, words, "once")) == {"step": step + 1}
    assert log_of(player).count("Said once.") == 100


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process")
def test_a_full_disk_refuses_moves_and_recovers(serve):
    server = serve()
    host, *_ = gather(server, "shadows")
    full = (server.folder / "gloaming.db-wal").stat().st_size

    def limit(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    assert_refused_then_recovers(host, lambda: limit(full), lambda: limit(resource.RLIM_INFINITY))
    server.kill()
    server.start()
    assert log_of(host).count("Said once.") == 100


def test_a_lost_postgres_refuses_moves_and_recovers(postgres, serve):
    with Postgres(find_programs()) as own:
        server = serve(database=own.new_database())

        def lose():
            own.stop()
            assert server.http.get("/healthz").status_code == 503

        assert_refused_then_recovers(gather(server, "shadows")[0], lose, own.start)
        assert server.http.get("/healthz").status_code == 200


def test_a_damaged_table_is_refused_clearly_and_opens_once_repaired(serve):
    server = serve()
    damaged, sound = gather(server, "shadows")[0], gather(server, "shadows")[0]
    server.stop()

    def alter(data):
        with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
            statement = f"UPDATE steps SET data = {data} WHERE table_id = ? AND step = 2"
            database.execute(statement, [damaged.table])

    alter("'?' || data")
    server.start()
    assert (damaged.get().status_code, "damaged" in damaged.get().text) == (409, True)
    sound.do("table.narrate", text="Still here.")
    alter("substr(data, 2)")
    assert damaged.look()["status"] == "playing"
