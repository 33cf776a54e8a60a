"""Deleting tables from outside them, and what is left afterwards."""

import io
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from sqlalchemy import text

from gloaming.store import Store
from tests.support.api import answer, carry, gather, make_table
from tests.support.server import wait_until

WORDS = "What the miller buried"


def on_disk(server):
    files = Path(server.database).parent.glob("gloaming.db*")
    return any(WORDS.encode() in file.read_bytes() for file in files)


def test_a_table_is_deleted_under_a_running_server(gloaming, serve, database, monkeypatch):
    server = serve(database=database)
    ann, kept = gather(server, "shadows")[0], make_table(server, "texarkana")
    ann.do("table.narrate", text=WORDS)
    for typed in ("nosuch", "", "%"):
        said = gloaming("delete", ann.table, typed, "--yes", database=database, fails=True)
        assert "No table’s id starts with" in said
    for typed in ("n\n", ""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert "Nothing was deleted" in gloaming("delete", ann.table, database=database, fails=True)

    with ann.socket() as socket:
        monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
        said = gloaming("delete", ann.table[:10], ann.table, database=database)
        assert "s1 Ann" in said and "Deleted 1 table." in said
        assert socket.reply()["status"] == 404
    assert (ann.get().status_code, kept.get().status_code) == (404, 200)
    if "://" not in database:
        wait_until(lambda: not on_disk(server), "the words to leave the disk")


def test_only_idle_tables_pass_keep_days(serve, database):
    server = serve("--keep-days", "30", database=database)
    idle, played, talked = (gather(server, "shadows")[0] for _ in range(3))
    for player in (idle, talked):
        answer(player.post("/talk", {"id": "1", "text": "Next week?"}))
    server.stop()
    with closing(Store(database)) as store, store.engine.begin() as connection:
        connection.execute(text("UPDATE steps SET at = at - 29 * 86400"))
        older = "UPDATE steps SET at = at - 2 * 86400 WHERE table_id != :id OR step < 2"
        connection.execute(text(older), {"id": played.table})
        connection.execute(text("UPDATE talk SET at = 0 WHERE table_id = :id"), {"id": idle.table})
    server.start()
    wait_until(lambda: "Idle tables were deleted count=1" in server.log)
    assert [it.get().status_code for it in (idle, played, talked)] == [404, 200, 200]
    with closing(Store(database)) as store, store.reading() as connection:
        assert connection.scalars(text("SELECT table_id FROM talk")).all() == [talked.table]


def test_a_page_left_open_is_told_when_its_table_passes_keep_days(serve):
    with make_table(serve("--keep-days", str(3 / 86400)), "shadows").socket() as socket:
        assert socket.reply()["status"] == 404


def test_words_deleted_during_a_backup_leave_the_disk_when_it_ends(serve):
    server = serve()
    players, other = gather(server, "shadows"), gather(server, "shadows")[0]
    players[0].do("table.narrate", text=WORDS)
    with closing(sqlite3.connect(server.database, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM steps").fetchone()
        carry(players, "table.delete")
        other.do("table.narrate", text="Meanwhile.")
        assert players[0].get().status_code == 404
    wait_until(lambda: not on_disk(server), "the words to leave the disk", 20)
