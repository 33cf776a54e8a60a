"""The random things that a table is found and entered by."""

import secrets
from hashlib import sha256

from msgspec import Struct

# No vowels, so a code spells nothing, and no letter that is mistaken for a digit.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 6


class Keys(Struct, frozen=True):
    id: str
    code: str
    seed: bytes
    """All of the table's chance comes from it. It never leaves the server."""


def new_keys() -> Keys:
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
    return Keys(secrets.token_hex(12), code, new_seed())


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """A token is too random to guess, so a fast hash hides it well enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def tidy_code(typed: str) -> str:
    """
    >>> tidy_code(" bcd-234 ")
    'BCD234'
    """
    return "".join(letter for letter in typed.upper() if letter.isascii() and letter.isalnum())
