"""Opening the port, and working out the address that friends should use."""

import errno
import os
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from gloaming.engine import Refused

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "vethernet")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise Refused(f"Cannot listen on {host}: no address has that name.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = f"Port {port} is already in use. Stop what is using it, or pass another --port."
            raise Refused(why) from None
        cause = os.strerror(error.errno) if error.errno else error
        raise Refused(f"Cannot listen on {host}, port {port}: {cause}.") from None


def lan_address() -> str | None:
    """From this machine's own list of interfaces: nothing outside is probed."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [it for it in found if not (it[1].is_loopback or it[1].is_link_local)]
    best = min(usable, key=lambda it: (it[0], not it[1].is_private), default=None)
    return str(best[1]) if best else None


def tidy_root(root_path: str) -> str:
    """
    >>> tidy_root("games/table/"), tidy_root("/")
    ('/games/table', '')
    """
    inner = root_path.strip().strip("/")
    return f"/{inner}" if inner else ""


def public_address(public_url: str, root_path: str) -> tuple[str, str]:
    """The address for invitations and the prefix. Either option may carry the prefix, or both.

    >>> public_address("https://example.org", "/games")
    ('https://example.org/games/', '/games')
    >>> public_address("https://example.org/games/", "")
    ('https://example.org/games/', '/games')
    """
    try:
        parts = urlsplit(public_url.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise Refused(f"--public-url must be like https://example.org/, not {public_url!r}.")
    path = tidy_root(parts.path)
    if path and root_path and path != root_path:
        raise Refused(f"--public-url ends in {path}, but --root-path is {root_path}.")
    root = path or root_path
    return f"{parts.scheme}://{parts.netloc}{root}/", root


def http_address(host: str, port: int, root_path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{root_path}/"
