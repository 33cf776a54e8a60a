"""`--share`, through a stand-in for the tunnel."""

import re
import shutil
import signal
import sys
from contextlib import closing
from random import Random

import psutil
import pytest
from sqlalchemy import text

from gloaming.engine import Refused
from gloaming.server.process.tunnel import find_cloudflared
from gloaming.store import Store
from tests.support.api import Player, Socket, answer, carry, gather, join, make_table, play
from tests.support.server import wait_until
from tests.support.tunnel import password_of


def links_in(printed, address):
    pattern = rf"  (\w+): {re.escape(address)}/t/(\w+)/claim#(\S+)"
    return {name: (table, code) for name, table, code in re.findall(pattern, printed)}


def claim(visitor, table, code):
    return Player(visitor, **answer(Player(visitor, table).post("/claims", {"code": code})))


def test_a_campaign_resumes_through_a_new_address_with_every_seat(serve, tunnel, gloaming):
    server = serve("--share", env=tunnel.env)
    first = tunnel.visitor(tunnel.address(server))
    assert "█" in server.log and "passes through Cloudflare" in server.log
    dealer = make_table(first, "texarkana", password=password_of(server))
    players = [dealer, join(dealer, "Bo"), join(dealer, "Cy")]
    dealer.do("table.start")
    play(players, Random(1), 15, avoid=["texarkana.campaign.end"])
    views = [it.look()["view"] for it in players]
    ended = make_table(first, "texarkana", "Di", password=password_of(server))
    others = [ended, join(ended, "Eve")]
    ended.do("table.start")
    carry(others, "table.end")
    play(others, Random(1))
    server.stop()
    assert not psutil.pid_exists(tunnel.pid)
    assert server.url in gloaming("link", dealer.table, "Bo", database=server.database)
    with closing(Store(server.database)) as store, store.writing() as connection:
        connection.execute(text("UPDATE steps SET at = at - 7 * 86400"))
        played = connection.scalar(text("SELECT max(at) FROM steps"))

    server.start()
    second = tunnel.visitor(tunnel.address(server, 2))
    assert answer(second.http.get("/api/server"))["address"] == f"{second.url}/" != f"{first.url}/"
    with closing(Store(server.database)) as store:
        assert store.listing()[0].played <= played + 1, "Links must not count as play"
    links = links_in(server.log, second.url)
    assert list(links) == ["Ann", "Bo", "Cy"]
    again = links_in(gloaming("link", dealer.table[:8], database=server.database), second.url)
    back = [claim(second, *link) for link in links.values()]
    assert [it.look()["view"] for it in back] == views
    assert Player(second, dealer.table).post("/claims", {"code": links["Bo"][1]}).status_code == 404
    assert [claim(second, *link).seat for link in again.values()] == ["s1", "s2", "s3"]
    assert dealer.at(server).look()["you"] == "s1", "No device is shut out"
    with Socket(back[1], ssl=tunnel.tls, origin=second.url) as socket:
        step = back[2].do("table.narrate", text="A week later.")
        assert socket.reach(step)["log"][-1]["text"] == "A week later."
    play(back, Random(2), 5)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has many loopback addresses")
def test_strangers_can_make_nothing_and_use_up_only_their_own_limits(serve, tunnel, server):
    finished = gather(server, "shadows")
    carry(finished, "table.share_save")
    save = finished[0].get("/save").content
    shared = serve("--share", env={**tunnel.env, "GLOAMING_RATE_LIMIT": "on"})
    address, table = tunnel.address(shared), {"game": "shadows", "name": "Mal"}
    stranger, friend = tunnel.visitor(address, "127.0.0.2"), tunnel.visitor(address, "127.0.0.3")
    for way in (stranger, shared):
        assert way.http.post("/api/tables", json=table).status_code == 403
        assert way.http.post("/api/saves", content=save).status_code == 403
        assert way.http.get("/metrics").status_code == 404

    def guess(way, number):
        posing = dict.fromkeys(["CF-Connecting-IP", "X-Forwarded-For"], f"192.0.2.{number}")
        return way.http.post("/api/tables", json={**table, "password": "x"}, headers=posing)

    for way in (stranger, shared):
        assert any(guess(way, number).status_code == 429 for number in range(120))
    assert join(make_table(friend, "shadows", password=password_of(shared)), "Bo").seat == "s2"


def test_the_tunnel_is_kept_alive_and_the_host_is_told(serve, tunnel):
    (tunnel.folder / "offline").touch()
    server = serve("--share", "--password", "ours", "--root-path", "/x", env=tunnel.env)

    def told(words, state):
        wait_until(lambda: words in server.log, words)
        assert answer(server.http.get("/api/server"))["tunnel"] == state

    told("failed to request quick Tunnel", "down")
    make_table(server, "shadows", password="ours")
    (tunnel.folder / "offline").unlink()
    first, pid = tunnel.address(server), tunnel.pid
    tunnel.signal(signal.SIGUSR1)
    told("connection to Cloudflare was lost", "down")
    tunnel.signal(signal.SIGUSR1)
    told("back, at the same address", "open")
    tunnel.signal(signal.SIGUSR2)
    second = tunnel.address(server, 2)
    assert second != first and second.endswith("/x") and not psutil.pid_exists(pid)
    assert claim(tunnel.visitor(second), *links_in(server.log, second)["Ann"]).seat == "s1"
    server.stop(signal.SIGINT)
    assert not psutil.pid_exists(tunnel.pid) and "password" not in server.log


@pytest.mark.parametrize(
    ("system", "how"), [("darwin", "brew install"), ("win32", "winget install"), ("linux", "apt")]
)
def test_a_missing_program_comes_with_a_way_to_install_it(monkeypatch, system, how):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(Refused, match=how):
        find_cloudflared()
