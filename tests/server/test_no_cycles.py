"""The server never scans its old objects, so whatever lives long must leave no cycle behind."""

import json
import os
import signal
from collections import Counter

import httpx
import pytest

from tests.support.api import Player, carry, gather
from tests.support.server import Server, wait_until
from tests.support.shadows import speak

# With no collection at all, it lists what one would find whenever it gets SIGUSR1.
WATCHED = """
import asyncio, collections, gc, json, signal, sys
import msgspec, gloaming.engine.diff as diff
import gloaming.cli as cli, gloaming.server.live.rooms as rooms, gloaming.server.process.run as run

def report(*_):
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    kinds = collections.Counter(getattr(it, "__name__", type(it).__name__) for it in gc.garbage)
    gc.set_debug(0)
    gc.garbage.clear()
    gc.collect()
    alive = sum(type(it).__name__ in ("Room", "LiveProtocol") for it in gc.get_objects())
    print("GARBAGE", json.dumps({"kinds": kinds, "alive": alive}), file=sys.stderr, flush=True)

async def sweep():
    # msgspec leaves a cycle when it first reads a type's fields, and chance decides when that is.
    for kind in msgspec.Struct.__subclasses__():
        if kind.__module__.startswith("gloaming"):
            diff._KEYS[kind]
    gc.disable()
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, report)

run.sweep, rooms.IDLE_SECONDS, rooms.TICK_SECONDS = sweep, 0.2, 0.05
cli.main()
"""


def reports(server):
    lines = server.log.splitlines()
    return [json.loads(it.removeprefix("GARBAGE")) for it in lines if it.startswith("GARBAGE")]


def garbage_once_all_has_gone(server):
    first = len(reports(server))

    def settled():
        count = len(reports(server))
        server.process.send_signal(signal.SIGUSR1)
        return wait_until(lambda: reports(server)[count:])[-1]["alive"] == 0

    wait_until(settled, "tables to be unloaded", 20)
    return sum((Counter(it["kinds"]) for it in reports(server)[first:]), Counter())


def come_and_go(server):
    players = gather(server, "shadows")
    with players[0].socket() as polite, players[1].socket() as rude:
        speak(players)
        polite.move({"id": "no such offer"})
        polite.move(players[0].offer("table.narrate"), {"text": "Hello."})
        polite.connection.send('{"type":"ping"}')
        assert polite.reply() == {"type": "pong"}
        rude.connection.socket.close()
    with Player(server, players[0].table, token="wrong").socket() as refused:
        assert refused.first["status"] == 401
    with players[2].socket() as dismissed:
        carry(players, "table.delete")
        assert dismissed.reply()["status"] == 404
    gather(server, "texarkana", 2)
    httpx.get(f"{server.url}/healthz", trust_env=False)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="It needs SIGUSR1")
def test_closed_sockets_and_unloaded_tables_leave_no_cycles(tmp_path):
    server = Server(tmp_path)
    server.program = ["-c", WATCHED]
    with server:
        come_and_go(server)
        garbage_once_all_has_gone(server)  # What is done only once may leave some.
        come_and_go(server)
        assert garbage_once_all_has_gone(server) == {}
