"""Deadlines in real servers, with no page open."""

import time
from contextlib import closing

import pytest

from gloaming.store import Store
from tests.support.api import join, make_table
from tests.support.server import wait_until

MISSED = "time is up"


def start(server, turn_seconds):
    host = make_table(server, "shadows", style="post", turn_seconds=turn_seconds)
    players = [host, *(join(host, name) for name in ("Bo", "Cy", "Di"))]
    host.do("table.start")
    return players


def stored_log(database, table):
    """Read from the database, since a request would open the table."""
    with closing(Store(database)) as store:
        return store.load(table).history.log(None)[0]


def misses(database, table):
    return [it for it in stored_log(database, table) if MISSED in it.text]


@pytest.mark.slow
def test_after_a_restart_a_deadline_fires_unloaded_but_not_at_once(serve):
    server = serve()
    host, *_ = start(server, 3)
    seen = host.look()
    assert list(seen["deadlines"]) == seen["awaited"]
    assert not any(seat["online"] for seat in seen["seats"])
    server.stop()
    time.sleep(3)
    restarted = time.time()
    server.start()
    first, *_ = wait_until(lambda: misses(server.database, host.table))
    assert first.at.timestamp() >= restarted + 2.5


@pytest.mark.slow
def test_several_processes_make_each_missed_move_once_and_then_sleep(serve, postgres):
    database = postgres.new_database()
    servers = [serve(database=database) for _ in range(2)]
    host, *_ = start(servers[0], 2)
    wait_until(lambda: "sleeps" in stored_log(database, host.table)[-1].text)
    missed = [it.text for it in misses(database, host.table)]
    assert len(set(missed)) == len(missed) == 3
    assert host.at(servers[1]).look()["asleep"]


@pytest.mark.parametrize("seconds", [1, 1_209_601, -5])
def test_a_turn_past_its_limits_is_refused(server, seconds):
    body = {"game": "shadows", "name": "Ann", "style": "post", "turn_seconds": seconds}
    refused = server.http.post("/api/tables", json=body)
    assert (refused.status_code, "from 2 to" in refused.json()["message"]) == (422, True)
