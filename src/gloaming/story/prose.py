"""The little markup that a post may have: paragraphs, line breaks and emphasis."""

import re
from collections.abc import Iterator
from typing import Literal, TypeAlias

from gloaming.engine.messages import Message, isolated

Span: TypeAlias = tuple[Literal["", "em", "strong"], str]

# The marks hug their words, so that a sum or a file's name is left alone.
_EMPHASIS = re.compile(
    r"\*\*(?P<strong>[^\s*](?:[^*]*[^\s*])?)\*\*"
    r"|\*(?P<em>[^\s*](?:[^*]*[^\s*])?)\*"
    r"|(?<!\w)_(?P<under>[^\s_](?:[^_]*[^\s_])?)_(?!\w)"
)
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_RIGHT_TO_LEFT_WORDS = re.compile(
    rf"(?<=“)[^“”]+(?=”)|[{_LETTERS}](?:[{_LETTERS}\d\u200c\u200d ]*[{_LETTERS}])?"
)


def paragraphs(text: str) -> list[list[str]]:
    r"""
    >>> paragraphs("One\n two\n\n\nThree")
    [['One', 'two'], ['Three']]
    """
    return [[it.strip() for it in part.splitlines()] for part in re.split(r"\n\s*\n", text.strip())]


def spans(line: str) -> Iterator[Span]:
    """
    >>> list(spans("*No*, 2 * 3 is **six**"))
    [('em', 'No'), ('', ', 2 * 3 is '), ('strong', 'six')]
    """
    start = 0
    for found in _EMPHASIS.finditer(line):
        if found.start() > start:
            yield "", line[start : found.start()]
        yield ("strong", found["strong"]) if found["strong"] else ("em", found[0][1:-1])
        start = found.end()
    if start < len(line):
        yield "", line[start:]


def with_isolates(sentence: str) -> str:
    """A message isolates players' words itself. In an older line they are known by their script."""
    if isinstance(sentence, Message) or sentence.isascii() or "\u2068" in sentence:
        return sentence
    return _RIGHT_TO_LEFT_WORDS.sub(lambda found: isolated(found[0]), sentence)
