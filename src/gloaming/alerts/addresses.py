"""Where a player is told. An address lets its holder write to them, so it is a secret."""

import msgspec
from msgspec import Struct


class PushKeys(Struct, frozen=True):
    p256dh: str
    auth: str


class Subscription(Struct, frozen=True):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: str
    keys: PushKeys


class Address(Struct, frozen=True):
    to: str | Subscription
    """An Apprise URL, or a browser."""
    site: str
    """Where the player had reached the server, ending in a slash."""
    language: str = "en"


def read_address(stored: str) -> Address:
    return msgspec.json.decode(stored, type=Address)
