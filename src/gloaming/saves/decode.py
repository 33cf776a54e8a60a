"""From a file's bytes to a `Save` of the right shape, or a refusal that names the cause."""

import json
import re
from typing import Any

import msgspec

from gloaming.engine import Refused
from gloaming.engine.judge import UNPRINTABLE
from gloaming.saves.format import FORMAT, VERSION, Save
from gloaming.saves.key_order import in_order

MOST_BYTES = 16 * 2**20
MOST_DEPTH = 32
LONGEST_TEXT = 20_000
LARGEST_NUMBER = 100_000
"""No game counts so high, and an offer may list every number up to a count."""

_TOO_DEEP = f"it is nested more than {MOST_DEPTH} deep"


def broken(cause: str) -> Refused:
    return Refused(f"This save cannot be imported: {cause.rstrip('.')}.")


def read_save(data: bytes) -> Save:
    document = _decoded(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refused(f'This is not a Gloaming save: it does not say "format": "{FORMAT}".')
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Refused(
            f"This save is in a newer format, version {version}, and this server reads version "
            f"{VERSION}. Upgrade Gloaming to import it."
        )
    try:
        save = msgspec.convert(_tidied(document, ()), Save)
    except msgspec.ValidationError as error:
        raise broken(str(error)[:300]) from None
    if save.version != VERSION:
        raise broken(f"there is no version {save.version} of the format")
    return save


def _decoded(data: bytes) -> Any:
    try:
        # This knows UTF-8, UTF-16 and UTF-32, each with or without a byte-order mark.
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeDecodeError as error:
        if error.end == len(data):
            raise _unreadable("it is cut off before its end") from None
        cause = f"it is not UTF-8 or UTF-16 text (byte {error.start:,}). Save it as UTF-8"
        raise _unreadable(cause) from None
    if not text:
        raise _unreadable("it is empty")
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise _unreadable(_TOO_DEEP) from None
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise _unreadable("it is cut off before its end") from None
        raise _unreadable(_located(str(error), text)) from None


def _unreadable(cause: str) -> Refused:
    return Refused(f"This file cannot be read as a Gloaming save: {cause}.", status=400)


def _located(error: str, text: str) -> str:
    """An editor shows lines, not bytes."""
    found = re.search(r"\(byte (\d+)\)", error)
    if not found:
        return error
    line = text.encode().count(b"\n", 0, int(found[1])) + 1
    return error.replace(found[0], f"on line {line}")


def _tidied(value: Any, path: tuple[str | int, ...]) -> Any:
    """Checks every value against the limits, and puts every object's keys in order."""
    if len(path) > MOST_DEPTH:
        raise broken(_TOO_DEEP)
    if isinstance(value, str):
        _check_text(value, path)
    elif isinstance(value, list):
        return [_tidied(it, (*path, index)) for index, it in enumerate(value)]
    elif isinstance(value, dict):
        for key in value:
            _check_text(key, path)
        try:
            ordered = in_order(value)
        except ValueError as error:
            raise broken(f"{error}, at {_place(path)}") from None
        return {key: _tidied(it, (*path, key)) for key, it in ordered.items()}
    elif value is not None and abs(value) > LARGEST_NUMBER:
        raise broken(f"the number at {_place(path)} is past the limit of {LARGEST_NUMBER:,}")
    elif isinstance(value, float) and value.is_integer():
        return int(value)  # Some tools write 3 as 3.0.
    return value


def _check_text(text: str, path: tuple[str | int, ...]) -> None:
    if len(text) > LONGEST_TEXT:
        raise broken(f"the text at {_place(path)} is longer than {LONGEST_TEXT:,} characters")
    if found := UNPRINTABLE.search(text):
        character = f"U+{ord(found[0]):04X}"
        raise broken(f"the text at {_place(path)} holds a control character, {character}")


def _place(path: tuple[str | int, ...]) -> str:
    """As msgspec writes it.

    >>> _place(("seats", 0, "name"))
    '`$.seats[0].name`'
    """
    return "`$" + "".join(f".{it[:40]}" if isinstance(it, str) else f"[{it}]" for it in path) + "`"
