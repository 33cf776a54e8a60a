"""A real `gloaming serve`, in a process of its own, on loopback. The benchmarks use it too."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self

import httpx

PATIENCE = 60

# Only a test can fix the seed: the server itself has no such option.
_WITH_SEED = (
    "import gloaming.table.keys as keys, gloaming.cli as cli;"
    "keys.new_seed = lambda: {seed!r}.encode(); cli.main()"
)


def wait_until(
    condition: Callable[[], Any], what: str = "the condition", seconds: float = PATIENCE
) -> Any:
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Server:
    """`Server(folder, "--root-path", "/x", seed="a").start()`; `url` has no trailing slash.

    Rate limits are off and bots are quick, unless `env` or an argument says otherwise.
    """

    def __init__(
        self,
        folder: str | Path,
        *args: str,
        database: str | Path | None = None,
        seed: str | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = str(database or self.folder / "gloaming.db")
        self.args, self.seed = args, seed
        self.port = 0
        self.process: subprocess.Popen[bytes] | None = None
        self.program = ["-c", _WITH_SEED.format(seed=seed)] if seed else ["-m", "gloaming"]
        inherited = {key: it for key, it in os.environ.items() if not key.startswith("GLOAMING_")}
        quick = {"GLOAMING_RATE_LIMIT": "off", "GLOAMING_BOT_PACE": "0.02"}
        self._env = {**inherited, **quick, **(env or {})}
        self._log = self.folder / "server.log"
        self._log.touch()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        """Each whole line that it has printed, over every start: the last may be half written."""
        printed = self._log.read_bytes()
        return printed[: printed.rfind(b"\n") + 1].decode()

    def start(self) -> Self:
        """After a stop, it comes back on the same port with the same database."""
        printed = len(self.log)
        place = "--port", str(self.port), "--database", self.database
        process = self.process = self._launch(["serve", "--no-browser", *self.args, *place])

        def ready() -> re.Match[str] | None:
            assert process.poll() is None, self.log
            return re.search(r"http://127\.0\.0\.1:(\d+)", self.log[printed:])

        self.port = int(wait_until(ready, "the server to start")[1])
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        return self

    def _launch(self, args: list[str]) -> subprocess.Popen[bytes]:
        command = [sys.executable, *self.program, *args]
        with self._log.open("a") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, env=self._env)

    def stop(self, how: int = signal.SIGTERM) -> None:
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def restart(self) -> Self:
        self.stop()
        return self.start()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.stop()
        self.http.close()
        assert error or "Traceback" not in self.log, self.log
