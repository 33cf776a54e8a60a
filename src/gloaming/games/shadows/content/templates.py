"""A playset's lines, with `{placeholders}` for the people and things of one story."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias
from zlib import crc32

from msgspec import Struct

Join: TypeAlias = Callable[[Sequence[str]], str]

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_ALWAYS_THERE = frozenset(("me", "you", "chosen"))
_SENTENCE_START = re.compile(r"(?:^|[.?!] )$")


def fingerprint(text: str) -> str:
    """Text, since a save may hold no large number."""
    return format(crc32(text.encode()), "x")


class Template(Struct, frozen=True, gc=False):
    pieces: tuple[str, ...]
    """Text and placeholders by turns. No format string is made of them, so text stays text."""
    needs: frozenset[str]
    capitals: frozenset[int]
    """The pieces that begin a sentence."""
    mark: str
    number: int
    """The same as `mark`, to shuffle by."""
    vagueness: int

    def fill(self, facts: Mapping[str, str], join: Join = "".join) -> str | None:
        """None if a fact is missing, or if one thing would have to play two parts."""
        if not self.needs <= facts.keys():
            return None
        if len({facts[it] for it in self.needs}) < len(self.needs):
            return None
        pieces = list(self.pieces)
        for place in range(1, len(pieces), 2):
            fact = facts[pieces[place]]
            pieces[place] = fact[:1].upper() + fact[1:] if place in self.capitals else fact
        return join(pieces)


def template(line: str) -> Template:
    pieces = tuple(_PLACEHOLDER.split(line))
    starts = (
        place
        for place in range(1, len(pieces), 2)
        if (pieces[place - 1] or place == 1) and _SENTENCE_START.search(pieces[place - 1])
    )
    # The prefix keeps a plain line's mark apart from that of the same words once said.
    mark, needs = fingerprint(f"\0{line}"), frozenset(pieces[1::2])
    vagueness = 6 if not needs else 2 if needs <= _ALWAYS_THERE else 0
    return Template(pieces, needs, frozenset(starts), mark, int(mark, 16), vagueness)
