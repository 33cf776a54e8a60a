"""The chronicle as Markdown, in which nothing that a player typed is markup."""

import html
import re
from collections.abc import Iterator

from gloaming.engine import msg
from gloaming.story.chronicle import Chronicle, Passage

# With the marks of GitHub's tables, strikethrough, mathematics and bare links.
_MARK = re.compile(r"[\\`*_\[\]#|~${}@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))")


def as_markdown(chronicle: Chronicle) -> str:
    return "\n\n".join(_blocks(chronicle)) + "\n"


def _blocks(chronicle: Chronicle) -> Iterator[str]:
    yield f"# {_one_line(chronicle.title)}"
    yield f"*{_one_line(chronicle.byline)}.*"
    for part in chronicle.parts:
        if part.title:
            yield f"## {_one_line(part.title)}"
        for section in part.sections:
            if section.title:
                yield f"{'###' if part.title else '##'} {_one_line(section.title)}"
            yield from map(_passage, section.passages)
    if not chronicle.over:
        ending = msg("The story goes on") if chronicle.parts else msg("The story has yet to begin")
        yield f"*{ending}.*"
    yield "---"
    yield _one_line(chronicle.credit)


def _passage(passage: Passage) -> str:
    paragraphs = [
        "  \n".join(_escaped(line.strip()) for line in paragraph.splitlines())
        for paragraph in re.split(r"\n\s*\n", passage.text.strip())
    ]
    if not passage.quoted:
        return "\n\n".join(paragraphs)
    if passage.by:
        paragraphs[-1] += f"  \n— {_one_line(passage.by)}"
    return "\n".join(f"> {line}" if line else ">" for line in "\n\n".join(paragraphs).split("\n"))


def _one_line(text: str) -> str:
    return _escaped(" ".join(text.split()))


def _escaped(line: str) -> str:
    r"""
    >>> print(_escaped("1. <b>*Tony*</b> saw [it](https://example.com)"))
    1\. &lt;b&gt;\*Tony\*&lt;/b&gt; saw \[it\](https\://example.com)
    """
    line = _MARK.sub(r"\\\g<0>", html.escape(line, quote=False))
    return _OPENS_A_BLOCK.sub(r"\1\\", line)
