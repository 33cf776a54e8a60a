"""A `Server` whose process is forked with its imports done, which are most of a start."""

import multiprocessing
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.support.server import Server

_PRELOADED = ["gloaming.cli", "gloaming.server.process.run", "alembic.command", __name__]


def _serve(args: Sequence[str], env: Mapping[str, str], log: Path, seed: str | None) -> None:
    from gloaming import cli
    from gloaming.table import keys

    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    os.environ.clear()
    os.environ.update(env)
    if seed:
        keys.new_seed = seed.encode
    sys.argv = ["gloaming", *args]
    cli.main()


class _Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, *args: object) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        self._process = context.Process(target=_serve, args=args)
        self._process.start()
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def send_signal(self, how: int) -> None:
        os.kill(self.pid, how)

    def wait(self, seconds: float) -> None:
        self._process.join(seconds)
        assert self.poll() is not None, "The server did not stop"


class ForkedServer(Server):
    def _launch(self, args):
        # Only a new interpreter reads PYTHONPATH.
        if os.name == "nt" or self._env.get("PYTHONPATH") != os.environ.get("PYTHONPATH"):
            return super()._launch(args)
        return _Forked(args, self._env, self._log, self.seed)
