"""Keeps a Cloudflare quick tunnel open, by running `cloudflared` and reading its log."""

import asyncio
import os
import re
import shutil
import sys
import time
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn, Protocol

from gloaming.engine import Refused

CONNECT_SECONDS = 20
_LONGEST_WAIT = 60
# Its log has other addresses too. Only the tunnel's stands alone in a box.
_ADDRESS = re.compile(r"\|\s+(https://[\w.:-]+)/?\s+\|")
_CONNECTED = "Registered tunnel connection"
_DROPPED = re.compile("Retrying connection|Unregistered tunnel connection|Connection terminated")
# Cloudflare has forgotten the tunnel, as it does while a laptop sleeps. It would retry for ever.
_EXPIRED = "Tunnel not found"
_INSTALL = {
    "darwin": "Install it with: brew install cloudflared",
    "win32": "Install it with: winget install --id Cloudflare.cloudflared\nThen reopen the shell.",
}
_INSTALL_ON_LINUX = (
    "Install it from Cloudflare’s apt or dnf repository (https://pkg.cloudflare.com/), or put\n"
    "the file from https://github.com/cloudflare/cloudflared/releases on PATH as cloudflared."
)


class TunnelEvents(Protocol):
    async def opened(self, address: str) -> None:
        """It is connected: at a new address, or at the same one again."""

    def dropped(self, why: str) -> None:
        """It is not connected, and is being tried again."""


def find_cloudflared() -> str:
    if found := shutil.which("cloudflared"):
        return found
    how = _INSTALL.get(sys.platform, _INSTALL_ON_LINUX)
    raise Refused(f"--share needs Cloudflare’s program cloudflared, and it is not on PATH.\n{how}")


async def keep_open(program: str, port: int, events: TunnelEvents) -> NoReturn:
    """Until it is cancelled. Each new run of the program has a new address."""
    wait = 1
    while True:
        began = time.monotonic()
        try:
            why = await _run(program, port, events)
        except OSError as error:
            why = f"{program} cannot be run: {error.strerror}"
        await asyncio.sleep(0.5)  # Ctrl+C reaches it first, and that is no news.
        events.dropped(why)
        # Cloudflare turns away an address that asks for tunnels too often.
        wait = 1 if time.monotonic() - began > _LONGEST_WAIT else min(wait * 2, _LONGEST_WAIT)
        await asyncio.sleep(wait)


async def _run(program: str, port: int, events: TunnelEvents) -> str:
    # The host's own settings, in a file or in variables, could publish some other service.
    env = {
        key: it for key, it in os.environ.items() if not key.startswith(("TUNNEL_", "GLOAMING_"))
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        config = Path(folder, "config.yml")
        # `auto` falls back to TCP where UDP is blocked.
        await asyncio.to_thread(config.write_text, "protocol: auto\ngrace-period: 1s\n")
        arguments = ["--config", config, "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]
        process = await asyncio.create_subprocess_exec(
            program,
            "tunnel",
            *map(str, arguments),
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=STDOUT,
            env=env,
        )
        try:
            return await _follow(process, events)
        finally:
            await _stop(process)


async def _follow(process: Process, events: TunnelEvents) -> str:
    """Returns why this run is over."""
    assert process.stdout
    address, connected, last = None, False, ""
    slow = asyncio.get_running_loop().call_later(
        CONNECT_SECONDS, events.dropped, "it has not connected. A firewall must let port 7844 out"
    )
    try:
        async for raw in process.stdout:
            line = raw.decode(errors="replace").strip()
            last = line or last
            if found := _ADDRESS.search(line):
                address = found[1]
            elif _EXPIRED in line:
                return "Cloudflare has let its address expire"
            elif address and not connected and _CONNECTED in line:
                slow.cancel()
                connected = True
                await events.opened(address)
            elif connected and _DROPPED.search(line):
                connected = False
                events.dropped("its connection to Cloudflare was lost")
    finally:
        slow.cancel()
    return "cloudflared stopped" if connected else f"cloudflared stopped, saying: {last[:300]}"


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        try:
            await asyncio.wait_for(process.wait(), 3)
        except TimeoutError:
            process.kill()
            await process.wait()
