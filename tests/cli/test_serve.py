"""What whoever runs `gloaming serve` is told."""

import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from gloaming.store import Store
from tests.support.api import gather, make_table


def complaint(*args):
    command = [sys.executable, "-m", "gloaming", "serve", "--port", "0", *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in complaint("--port", port)


def test_a_database_that_cannot_be_opened(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ann, " * 200)
    assert "file is not a database" in complaint("--database", letter)
    assert letter.read_text() == "Dear Ann, " * 200
    assert f"Cannot open the database {letter}/x.db" in complaint("--database", letter / "x.db")


def test_an_unreachable_postgres_is_named_without_its_password():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        said = complaint("--database", f"postgres://a:hush@127.0.0.1:{closed.getsockname()[1]}/x")
    assert "refused" in said
    assert "hush" not in said


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "format is 9999"),
        ("DROP TABLE alembic_version", "another program’s tables"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_untouched(tmp_path, statement, cause):
    path = tmp_path / "gloaming.db"
    Store(path).close()
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)
    before = path.read_bytes()
    assert cause in complaint("--database", path)
    assert path.read_bytes() == before


def test_a_second_server_on_one_file_is_refused_until_the_first_dies(serve, tmp_path):
    first = serve()
    ann = make_table(first, "shadows")
    (tmp_path / "alias.db").symlink_to(first.database)
    assert "another Gloaming is serving it" in complaint("--database", tmp_path / "alias.db")
    first.kill()
    assert ann.at(serve(database=first.database)).look()["you"] == ann.seat


def test_a_file_that_cannot_be_written_is_refused(tmp_path):
    path = tmp_path / "gloaming.db"
    Store(path).close()
    # A file's mode does not bind root. An unknown write version makes it read-only for anyone.
    with path.open("r+b") as file:
        file.seek(18)
        file.write(b"\3")
    assert "readonly database" in complaint("--database", path)


def test_a_postgres_that_would_lose_moves_is_refused(postgres):
    url = postgres.new_database()
    Store(url).close()
    postgres.run_sql(f"ALTER DATABASE {url.split('/')[-1]} SET default_transaction_read_only = on")
    assert "read-only" in complaint("--database", url)
    postgres.run_sql("CREATE DATABASE western ENCODING 'WIN1252' TEMPLATE template0")
    assert "its encoding is WIN1252" in complaint("--database", postgres.url("western"))


@pytest.mark.parametrize(
    "options", ["--trusted-proxy 10.0.0.0/33", "--trusted-proxy 127.0.0.1:80", "--keep-days 0"]
)
def test_an_option_that_cannot_work_is_refused(options, tmp_path):
    assert options.split()[0] in complaint(*options.split(), "--database", tmp_path / "x.db")


def test_a_stop_is_graceful_and_the_log_is_json_with_no_token_or_table(serve):
    server = serve(env={"GLOAMING_LOG_FORMAT": "json"})
    host, *_ = gather(server, "shadows")
    with host.socket() as live:
        server.stop()
        with pytest.raises(ConnectionClosed, match="1012"):
            live.reply()
    events = [json.loads(line)["event"] for line in server.log.splitlines()]
    assert events == ["Ready", "A table was made", "Stopped"]
    assert host.token not in server.log
    assert host.table not in server.log
    assert [file.name for file in server.folder.glob("*.db*")] == ["gloaming.db"]
