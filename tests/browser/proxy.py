"""A proxy on loopback that can fail as a network does, serve under a prefix, or ask for a login."""

import re
import socket
import threading
from base64 import b64encode
from contextlib import suppress
from functools import partial

_REQUEST = re.compile(rb"(GET|HEAD|POST) (\S+) HTTP/1\.1\r\n")
_CHALLENGE = b"HTTP/1.1 401 No\r\nWWW-Authenticate: Basic realm=x\r\nContent-Length: 0\r\n\r\n"


class Proxy:
    """While `requests` or `replies` is False, that traffic vanishes and no socket is closed."""

    def __init__(self, port, prefix="", login=None):
        self.requests = self.replies = True
        self.paths = []
        """Of every request, as the browser sent it."""
        self._port, self._prefix = port, prefix.encode()
        self._login = login and b"Basic " + b64encode(login.encode())
        self._sockets = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{prefix}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        _close(self._listener)
        self.mend()

    def mend(self):
        """Traffic flows again, but only on new connections, as when a phone has woken."""
        broken, self._sockets = self._sockets, []
        self.requests = self.replies = True
        for it in broken:
            _close(it)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += (near, far)
                request = partial(self._request, near)
                for way in ((near, far, request), (far, near, self._reply)):
                    threading.Thread(target=_pump, args=way, daemon=True).start()

    def _request(self, near, data):
        if found := _REQUEST.match(data):
            if self._login and self._login not in data:
                near.sendall(_CHALLENGE)
                return b""
            self.paths.append(found[2].decode())
            data = data[: found.start(2)] + data[found.start(2) :].removeprefix(self._prefix)
        return data if self.requests else b""

    def _reply(self, data):
        return data if self.replies else b""


def _pump(source, sink, passed):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(passed(data))
    _close(sink)


def _close(it):
    with suppress(OSError):
        it.shutdown(socket.SHUT_RDWR)
    it.close()
