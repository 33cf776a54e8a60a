"""Deals a playset's lines in an order of this story's own, and none that has been said."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import itemgetter

from msgspec import Struct

from gloaming.engine.translation import language_of
from gloaming.games.shadows.content.shelf import SHELF
from gloaming.games.shadows.content.templates import Template, fingerprint
from gloaming.games.shadows.suggestions.facts import Facts

_WORN = 4
"""Less than the most vague: a line used once with other names still beats one about nothing."""
_JUST_SAID, _STALE = 6, 8
"""Not so if it is among the last few marks, where a reader sees the two side by side."""


class Idea(Struct, frozen=True, gc=False):
    text: str
    template: Template


class Deck:
    """`lists` come best first. `said` holds the marks of lines, and of their templates."""

    def __init__(
        self,
        pack: str,
        lists: Iterable[Sequence[Template]],
        said: Sequence[str],
        salt: int,
        longest: int,
    ) -> None:
        uses = self._uses = Counter(said)
        self._longest, self._join = longest, language_of(SHELF.find(pack).language).join
        recent = said[-_JUST_SAID:]
        ranked = [
            (
                place + it.vagueness + _WORN * uses.get(it.mark, 0) + _STALE * (it.mark in recent),
                it.number * (salt | 1) & 0xFFFFFFFF,
                it,
            )
            for place, templates in enumerate(lists)
            for it in templates
        ]
        ranked.sort(key=itemgetter(0, 1))
        self._templates = [it[2] for it in ranked]

    def deal(self, facts: Facts, count: int) -> list[Idea]:
        dealt, known = [], facts.keys()
        for it in self._templates:
            text = it.fill(facts, self._join) if it.needs <= known else None
            if text and len(text) <= self._longest and fingerprint(text) not in self._uses:
                dealt.append(Idea(text, it))
                if len(dealt) == count:
                    break
        return dealt

    @cached_property
    def spent(self) -> tuple[str, ...]:
        """The lines with no placeholder that have been said."""
        plain = (it for it in self._templates if not it.needs)
        return tuple(it.pieces[0] for it in plain if it.mark in self._uses)
