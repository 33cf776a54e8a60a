"""The little markup that a post may have: paragraphs, line breaks and emphasis."""

import re
from collections.abc import Callable

from gloaming.engine.messages import Message, isolated

# The marks hug their words, so that a sum or a file's name is left alone. The table's
# own reading of them is in the client's Prose.
_EMPHASIS = re.compile(
    r"\*\*(?P<strong>[^\s*](?:.{0,500}?\S)??|\*[^\s*][^*]{0,500}\*)\*\*(?!\*)"
    r"|\*(?:[^\s*](?:[^*]*[^\s*])?)\*"
    r"|(?<!\w)_(?:[^\s_](?:[^_]*[^\s_])?)_(?!\w)"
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


def emphasized(line: str, escape: Callable[[str], str], em: str, strong: str) -> str:
    """`em` and `strong` are how to write each, with {} for the words.

    >>> emphasized("*No*, 2 * 3 is **six, _I said_**", str.upper, "({})", "[{}]")
    '(NO), 2 * 3 IS [SIX, (I SAID)]'
    """
    parts, start = [], 0
    for found in _EMPHASIS.finditer(line):
        parts.append(escape(line[start : found.start()]))
        if found["strong"]:
            parts.append(strong.format(emphasized(found["strong"], escape, em, "{}")))
        else:
            parts.append(em.format(escape(found[0][1:-1])))
        start = found.end()
    return "".join(parts) + escape(line[start:])


def with_isolates(sentence: str) -> str:
    """A message isolates players' words itself. In an older line they are known by their script."""
    if isinstance(sentence, Message) or sentence.isascii() or "\u2068" in sentence:
        return sentence
    return _RIGHT_TO_LEFT_WORDS.sub(lambda found: isolated(found[0]), sentence)
