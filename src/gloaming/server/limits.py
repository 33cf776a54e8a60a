"""The limits that keep one client from harming the rest. docs/hosting.md states them."""

import math
import re
import time
from collections.abc import Hashable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

import msgspec

from gloaming.engine import Refused

MESSAGE_BYTES = 64 * 1024
NESTING = 32
SOCKETS_PER_SEAT = 16
SPECTATORS_PER_TABLE = 100
BACKLOG_BYTES = 1024 * 1024
"""How far a socket's reader may fall behind before it is dropped."""
HELLO_SECONDS = 10
BODY_SECONDS = 60

_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class TooMany(Refused):
    status = 429

    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"Too many {what}. Try again in {self.seconds} s.")


class Allowance:
    """A bucket for each key: `burst` at once, and then one more every so many seconds."""

    def __init__(self, what: str, burst: int, every: float, on: bool) -> None:
        self._what, self._every, self._on = what, every, on
        self._depth = burst * every
        self._full_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable) -> None:
        if self._on:
            now = time.monotonic()
            full_at = max(self._full_at.get(key, now), now) + self._every
            if full_at - now > self._depth + 1e-6:
                raise TooMany(self._what, full_at - now - self._depth)
            self._full_at[key] = full_at

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}


class Allowances:
    def __init__(self, on: bool) -> None:
        self.moves = Allowance("moves from this seat", 600, 0.1, on)
        self.messages = Allowance("messages on this socket", 1200, 0.05, on)
        self.tables = Allowance("new tables from this address", 100, 10, on)
        self.joins = Allowance("attempts to join from this address", 300, 1, on)
        self.imports = Allowance("imports from this address", 60, 10, on)
        self.exports = Allowance("chronicles and saves for this address", 300, 0.5, on)
        self.qr_codes = Allowance("QR codes for this address", 300, 0.5, on)

    def forget_full(self) -> None:
        for allowance in vars(self).values():
            allowance.forget_full()


def household(address: str) -> str:
    """One IPv6 customer has a whole /64 to send from.

    >>> household("2001:db8::7"), household("::ffff:192.0.2.1")
    ('2001:db8::/64', '192.0.2.1')
    """
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if not isinstance(parsed, IPv6Address):
        return address
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


def too_large(limit: int) -> Refused:
    return Refused(f"That is too large: the limit is {limit:,} bytes.", status=413)


def check_nesting(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= NESTING:
        return
    depth = 0
    for bracket in _STRINGS.sub(b"", data).translate(None, _NOT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > NESTING:
            raise Refused(f"That JSON is nested more than {NESTING} deep.", status=413)


def read_message(data: bytes, decoder: "msgspec.json.Decoder[Any]") -> Any:
    if len(data) > MESSAGE_BYTES:
        raise too_large(MESSAGE_BYTES)
    check_nesting(data)
    try:
        return decoder.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except msgspec.ValidationError as error:
        raise Refused(f"That JSON has the wrong shape. {str(error)[:200]}.", status=400) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused(f"That is not valid JSON: {error}.", status=400) from None
