"""The random things that a table is found and entered by."""

import hmac
import secrets
from hashlib import sha256

from msgspec import Struct

# No vowels, so a code spells nothing, and no letter that is mistaken for a digit.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 6
_KEY_LENGTH = 18
"""Letters after the join code: 85 bits."""


class Keys(Struct, frozen=True):
    id: str
    code: str
    seed: bytes
    """All of the table's chance comes from it. It never leaves the server."""


def new_keys() -> Keys:
    return Keys(secrets.token_hex(12), _letters(_CODE_LENGTH), new_seed())


def _letters(count: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(count))


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def new_token() -> str:
    """Letters and digits only: chat apps cut a link short at a “-”, and read “_” as emphasis."""
    return secrets.token_hex(16)


def new_seat_key(keys: Keys) -> str:
    """It starts with the table's join code, which is how its table is found."""
    letters = keys.code + _letters(_KEY_LENGTH)
    return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))


def code_in(seat_key: str) -> str:
    return seat_key[:_CODE_LENGTH]


def token_for(keys: Keys, seat_key: str) -> str:
    """Always the same, so that using a key often pushes none of the seat's devices out."""
    return hmac.new(keys.seed, f"token:{seat_key}".encode(), sha256).hexdigest()[:32]


def hashed(token: str) -> str:
    """A token is too random to guess, so a fast hash hides it well enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def tidy_code(typed: str) -> str:
    """
    >>> tidy_code(" bcd-234 ")
    'BCD234'
    """
    return "".join(letter for letter in typed.upper() if letter.isascii() and letter.isalnum())
