"""Reads a game's `rulebook.md`, the one source for the app and the docs.

# Title
What the game is, and whose.

## A chapter
Perhaps a word on the chapter.

### <a id="web.holes"></a>Four holes [W]
The rule. Its first paragraph stands alone, as a line of teaching.

It is translated block by block, so a paragraph that has been reworded falls back to English alone.
"""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from markdown_it import MarkdownIt
from msgspec import Struct

from gloaming.engine.translation import read_catalog, translations

_HEADING = re.compile(r"(#+ (?:<a [^>]+></a>)?)(.+?)( \[[A-Z]\])?")
_WRAPPED = re.compile(r"\n *+(?![-*] |\d+\. |\|)")
_RULE = re.compile(r'<a id="(?P<key>[a-z.]+)"></a>(?P<title>.+) \[(?P<origin>[A-Z])\]')
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Rule(Struct, frozen=True):
    key: str
    title: str
    origin: str
    lesson: str
    """The first paragraph, as HTML."""
    html: str


class Chapter(Struct, frozen=True):
    title: str
    html: str
    rules: tuple[Rule, ...]


class Rulebook(Struct, frozen=True):
    title: str
    html: str
    chapters: tuple[Chapter, ...]

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.key: rule for chapter in self.chapters for rule in chapter.rules}


def read_rulebook(source: str) -> Rulebook:
    title, opening, chapters = _split(source.removeprefix("# "), "## ")
    return Rulebook(title, _MARKDOWN.render(opening), tuple(map(_chapter, chapters)))


def source_of(game: str) -> str:
    return (files(f"gloaming.games.{game}") / "rulebook.md").read_text(encoding="utf-8")


@cache
def rulebook_in(game: str, code: str) -> Rulebook:
    known = translations(read_catalog(code, game))
    return read_rulebook(reworded(source_of(game), lambda it: known.get((None, it), [it])[0]))


def reworded(source: str, translate: Callable[[str], str]) -> str:
    """`translate` is given each title, paragraph, list and table, with its lines unwrapped."""
    blocks = re.split(r"\n{2,}", re.sub(r"(?m)^#.*", r"\n\g<0>\n", source).strip())
    return "\n\n".join(
        f"{found[1]}{translate(found[2])}{found[3] or ''}"
        if (found := _HEADING.fullmatch(block))
        else translate(_WRAPPED.sub(" ", block))
        for block in blocks
    )


def _split(source: str, marker: str) -> tuple[str, str, list[str]]:
    """A part's heading, its own text, and the parts inside it."""
    own, *parts = source.split(f"\n{marker}")
    heading, _, text = own.partition("\n")
    return heading.strip(), text.strip(), parts


def _chapter(source: str) -> Chapter:
    title, opening, rules = _split(source, "### ")
    return Chapter(title, _MARKDOWN.render(opening), tuple(map(_rule, rules)))


def _rule(source: str) -> Rule:
    heading, text, _ = _split(source, "### ")
    found = _RULE.fullmatch(heading)
    if not found:
        raise ValueError(f"This rule's heading needs a key, a title and an origin: {heading}")
    lesson = _MARKDOWN.renderInline(text.split("\n\n")[0])
    return Rule(found["key"], found["title"], found["origin"], lesson, _MARKDOWN.render(text))
