"""Tells a line again with the words that the table has since corrected."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from babel.messages.pofile import read_po
from msgspec.structs import replace

from gloaming.engine.languages import Language
from gloaming.engine.messages import Message, Phrase, message
from gloaming.engine.steps import Fix
from gloaming.table.snapshot import Entry


def fixed(entry: Entry, fix: Fix) -> Entry:
    """Only whole arguments change, so correcting "Ton" leaves "Tony" and our own words alone."""
    return replace(
        entry,
        text=_fixed(entry.text, fix),
        speaker=entry.speaker and _fixed(entry.speaker, fix),
        stakes=entry.stakes and _fixed(entry.stakes, fix),
    )


def _fixed(text: str, fix: Fix) -> str:
    if not isinstance(text, Message):
        return fix.new if text == fix.old and not fix.near else text
    if fix.old not in text or not {fix.old, *fix.near} <= set(_words(text.phrase)):
        return text
    phrase = _swapped(text.phrase, fix)
    return message(_english().render(message(text, phrase)), phrase)


def _words(value: Any) -> Iterator[Any]:
    if isinstance(value, Phrase | tuple):
        for it in value.args.values() if isinstance(value, Phrase) else value:
            yield from _words(it)
    else:
        yield value


def _swapped(value: Any, fix: Fix) -> Any:
    if isinstance(value, Phrase):
        return replace(value, args={name: _swapped(it, fix) for name, it in value.args.items()})
    if isinstance(value, tuple):
        return tuple(_swapped(it, fix) for it in value)
    return fix.new if value == fix.old else value


@cache
def _english() -> Language:
    """From the catalogue, since a phrase keeps no plural, and an imported one may be anything."""
    with files("gloaming").joinpath("locale/gloaming.pot").open("rb") as file:
        catalog = read_po(file, locale="en_GB")
    for entry in catalog:
        entry.string = entry.id
    return Language(catalog)
