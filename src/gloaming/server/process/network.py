"""Opening the port, and working out the address that friends should use."""

import errno
import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

import ifaddr

from gloaming.engine import Refused

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge\d|veth|virbr|lx[cd]br|vmnet|vbox|u?tun|tap|wg|zt)"
    r"|virtual|hyper-v|wsl|vmware|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
_HOME = IPv4Network("192.168.0.0/16")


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
        # On Windows, the first of these names is the device's and the second the connection's.
        (any(map(_VIRTUAL.search, (adapter.nice_name, ip.nice_name))), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [it for it in found if not (it[1].is_loopback or it[1].is_link_local)]
    best = min(
        usable, key=lambda it: (it[0], not it[1].is_private, it[1] not in _HOME), default=None
    )
    return str(best[1]) if best else None


def trusted_proxies(typed: str) -> list[str]:
    """Each as a network. A listener on `::` sees an IPv4 address in the second form.

    >>> trusted_proxies("10.0.0.1/8, ::1")
    ['10.0.0.0/8', '::ffff:10.0.0.0/104', '::1/128']
    """
    names = typed.replace(",", " ").split()
    if "*" in names:
        return ["*"]
    found = []
    for network in (it for name in names for it in _networks(name)):
        found.append(str(network))
        if isinstance(network, IPv4Network):
            found.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return found


def _networks(name: str) -> list[IPv4Network | IPv6Network]:
    with suppress(ValueError):
        return [ip_network(name.strip("[]"), strict=False)]
    if not re.search("[/:]", name):
        with suppress(OSError, ValueError):
            found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
            return [ip_network(it[4][0]) for it in found]
    raise Refused(
        "--trusted-proxy takes addresses, networks and names of hosts, with no port. "
        f"{name!r} is none of those."
    )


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


def addresses(host: str, port: int, root_path: str) -> tuple[str, str | None]:
    """Where this machine reaches the server, and where its network does if that differs."""
    if host not in EVERYWHERE:
        return _http_address(host, port, root_path), None
    found = lan_address()
    on_lan = _http_address(found, port, root_path) if found else None
    return _http_address("127.0.0.1", port, root_path), on_lan


def _http_address(host: str, port: int, root_path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{root_path}/"
