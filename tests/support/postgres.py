"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path


def find_programs():
    """The folder of the server's programs, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="gloaming-postgres-"))
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run("initdb", "-U", "gloaming", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def _run(self, program, *args):
        command = [self._programs / program, "-D", self._folder / "data", *args]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder}"
        self._run("pg_ctl", "-w", "-o", options, "-l", self._folder / "log", "start")

    def stop(self):
        """As abruptly as a crash."""
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    def url(self, database="postgres"):
        return f"postgresql://gloaming@127.0.0.1:{self.port}/{database}"

    def run_sql(self, statement, database="postgres"):
        import psycopg

        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        """The URL of an empty one."""
        name = f"test_{uuid.uuid4().hex}"
        self.run_sql(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self._folder)
