"""A proxy on loopback that can fail as a network does, or serve a server under a prefix."""

import re
import socket
import threading
from contextlib import suppress

_REQUEST = re.compile(rb"(GET|HEAD|POST) (\S+) HTTP/1\.1\r\n")


class Proxy:
    """While `requests` or `replies` is False, that traffic vanishes and no socket is closed."""

    def __init__(self, port, prefix=""):
        self.requests = self.replies = True
        self.paths = []
        """Of every request, as the browser sent it."""
        self._port, self._prefix = port, prefix.encode()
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
                for way in ((near, far, self._request), (far, near, self._reply)):
                    threading.Thread(target=_pump, args=way, daemon=True).start()

    def _request(self, data):
        if found := _REQUEST.match(data):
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
