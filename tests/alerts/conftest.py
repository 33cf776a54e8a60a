import socket

import pytest

from tests.support.receiver import Receiver


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """A mistake in these tests must not reach a real service."""
    look_up = socket.getaddrinfo

    def guarded(host, *args, **more):
        assert host == "127.0.0.1", f"It tried to reach {host}"
        return look_up(host, *args, **more)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running
