"""A database that keeps somebody waiting."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.api import answer, gather
from tests.support.server import wait_until


def test_a_locked_row_holds_up_only_its_own_table(serve, postgres):
    psycopg = pytest.importorskip("psycopg")
    server = serve(database=postgres.new_database())
    locked, free = gather(server, "shadows")[0], gather(server, "shadows")[0]
    offer, words = locked.offer("table.narrate"), {"text": "In time."}
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with ThreadPoolExecutor() as pool, psycopg.connect(server.database) as holder:
        holder.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [locked.table])
        held = pool.submit(locked.send, offer, words, "once")
        wait_until(lambda: held.done() or postgres.run_sql(waiting), "the move to meet the lock")
        free.do("table.narrate", text="Meanwhile.")
        assert (held.result().status_code, "lock" in held.result().text) == (503, True)
    assert answer(locked.send(offer, words, "once"))["step"] == locked.look()["step"]


def test_the_server_is_not_healthy_while_no_move_can_be_stored(serve, database):
    server = serve(database=database)
    if "://" in database:
        holder, lock = pytest.importorskip("psycopg").connect(database), "LOCK steps IN SHARE MODE"
    else:
        holder, lock = sqlite3.connect(database, isolation_level=None), "BEGIN IMMEDIATE"
    with closing(holder):
        holder.execute(lock)
        assert server.http.get("/healthz").status_code == 503
    assert server.http.get("/healthz").status_code == 200
