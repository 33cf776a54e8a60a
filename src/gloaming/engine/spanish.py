"""What Spanish does where our words meet a name, which no template can know beforehand."""

import re
from collections.abc import Sequence

# After a colon, a quote or a full stop, a name starts afresh and this does not match.
_LAST_WORD = re.compile(r"(\w+|,) $")
# Before a capital, an article is part of a proper name, such as El Paso.
_ARTICLE = re.compile("(El|La|Los|Las|Una?|Un[oa]s) ([a-zñáéíóú]|Otro )")  # not a sentence
_SOUNDS = {
    "y": ("e", re.compile("[ií]|h[ií](?![aeoáéó])", re.IGNORECASE)),
    "o": ("u", re.compile(r"h?[oó]|8|11\b", re.IGNORECASE)),
}
_CONTRACTED = {"a": "al", "A": "Al", "de": "del", "De": "Del"}  # not a sentence
_LONGEST_WORD = 40


def join(pieces: Sequence[str]) -> str:
    """The pieces are a template's words and the values put in it, by turns.

    >>> join(["De ", "El alcalde", " y ", "Inés", " a ", "El Paso", "."])
    'Del alcalde e Inés a El Paso.'
    """
    text = ""
    for place, piece in enumerate(pieces):
        if place % 2 and (last := _LAST_WORD.search(text, max(0, len(text) - _LONGEST_WORD))):
            word = last[1]
            if _ARTICLE.match(piece):
                piece = piece[0].lower() + piece[1:]
            if word in _CONTRACTED and piece.startswith("el "):  # not a sentence
                word, piece = _CONTRACTED[word], piece[3:]
            elif word in _SOUNDS and _SOUNDS[word][1].match(piece):
                word = _SOUNDS[word][0]
            text = f"{text[: last.start()]}{word} "
        text += piece
    return text
