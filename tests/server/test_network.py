"""Proxies' addresses, and Windows as far as mocks can stand in for it."""

import asyncio
import io
import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import ifaddr
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from gloaming.cli.greeting import print_qr
from gloaming.server.http.static import STATIC
from gloaming.server.process.network import lan_address, trusted_proxies
from gloaming.server.process.windows import accept_again


@pytest.mark.parametrize("typed", ["localhost", "127.0.0.1", "127.0.0.1/8", "[::1], 127.0.0.1"])
def test_a_proxy_is_trusted_however_it_is_named_or_connects(typed):
    trusted = ProxyHeadersMiddleware(None, trusted_proxies(typed)).trusted_hosts
    assert "127.0.0.1" in trusted and "::ffff:127.0.0.1" in trusted
    assert "192.0.2.1" not in trusted and "::ffff:192.0.2.1" not in trusted


def test_a_wrong_type_in_the_registry_does_not_reach_the_browser(serve, tmp_path):
    spoil = "import mimetypes\nfor it in '.js', '.css': mimetypes.add_type('text/plain', it)"
    (tmp_path / "sitecustomize.py").write_text(spoil)
    server = serve(env={"PYTHONPATH": os.fspath(tmp_path)})
    for suffix, media in (("js", "text/javascript"), ("css", "text/css")):
        name = next(STATIC.glob(f"assets/*.{suffix}")).name
        assert server.http.get(f"/assets/{name}").headers["content-type"].startswith(media)


def test_the_lan_address_is_not_a_virtual_adapters(monkeypatch):
    adapters = [
        ifaddr.Adapter("{0}", device, [ifaddr.IP(ip, 24, connection)])
        for device, connection, ip in [
            ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.27.16.1"),
            ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
            ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "10.0.0.7"),
        ]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_address() == "10.0.0.7"


def test_a_failed_accept_is_tried_again_while_the_port_is_open():
    results = [OSError(64, "The name is no longer available"), "a visitor", OSError("Closed")]

    async def accept(port):
        if isinstance(result := results.pop(0), OSError):
            raise result
        return result

    with ThreadPoolExecutor() as pool, socket.socket() as port:
        assert pool.submit(asyncio.run, accept_again(accept, port)).result() == "a visitor"
        port.close()
        assert str(pool.submit(asyncio.run, accept_again(accept, port)).exception()) == "Closed"


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "█"), ("cp1252", "lobby shows one")])
def test_a_qr_code_is_drawn_or_left_out_but_never_escaped(monkeypatch, encoding, shown):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, errors="backslashreplace")
    monkeypatch.setattr(sys, "stdout", terminal)
    print_qr("http://192.168.0.2:8000/")
    terminal.seek(0)
    printed = terminal.read()
    assert shown in printed and "\\" not in printed
