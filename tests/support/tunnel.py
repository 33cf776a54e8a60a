"""Sets up the stand-in for `cloudflared`, and reaches a server through it."""

import os
import re
import shlex
import ssl
import sys
from pathlib import Path

import httpx
import trustme

from tests.support.server import PATIENCE, wait_until


class Tunnel:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        authority, self.tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        authority.configure_trust(self.tls)
        certificate = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
        certificate.write_to_path(folder / "certificate.pem")
        command = [sys.executable, "-I", Path(__file__).with_name("cloudflared.py"), folder]
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
        program.chmod(0o755)
        self.env = {"PATH": str(folder)}
        """The real program cannot be found on this."""

    @property
    def pid(self):
        return int((self.folder / "pid").read_text())

    def signal(self, number):
        os.kill(self.pid, number)

    def address(self, server, number=1):
        """Waits for the server's first shared address, or a later one."""
        wait_until(lambda: server.log.count("answer everywhere") >= number, "the tunnel to open")
        # The seats' links follow those words, and are all printed before the server answers again.
        server.http.get("/api/server").raise_for_status()
        return re.findall(r"join at (https://\S+)/", server.log)[number - 1]

    def visitor(self, url, source="127.0.0.1"):
        return Visitor(url, self.tls, source)


class Visitor:
    """Stands where a `Server` does for a `Player`."""

    def __init__(self, url, tls, source):
        self.url, self.tls = url, tls
        transport = httpx.HTTPTransport(verify=tls, local_address=source)
        self.http = httpx.Client(base_url=url, transport=transport, timeout=PATIENCE)


def password_of(server):
    return re.findall(r"#password=(\S+)", server.log)[-1]
