"""Text as people really type and paste it."""

import re
import unicodedata

# What word processors and slides put on the clipboard for what they show.
_AS_SHOWN = str.maketrans(
    {
        **dict.fromkeys("\r\x03\x0b\x0c\x85\u2028\u2029", "\n"),
        **dict.fromkeys("\x01\x02\x05\x08\x1f\xad\ufeff\ufffc"),  # anchors and optional hyphens
        "\x07": "\t",  # the end of a table's cell
        "\x1e": "-",  # a hyphen that does not break
        **dict.fromkeys("\uf0a7\uf0b7", "•"),  # bullets in a symbol font
    }
)
# Unicode's Default_Ignorable_Code_Point, and the blank braille cell.
_UNSEEN = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that pass for Latin ones, as capitals or as they are.
_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def as_shown(text: str) -> str:
    """Trimmed, with plain line breaks. Text that shows as nothing is nothing.

    >>> as_shown("well\\x1eknown\\x0bslide\\ufffc "), as_shown("\\u200b \\u3164")
    ('well-known\\nslide', '')
    """
    text = text.replace("\r\n", "\n").translate(_AS_SHOWN).strip()
    return text if _UNSEEN.sub("", text).strip() else ""


def likeness(text: str) -> str:
    """The same for any two texts that a reader could not tell apart, or that differ only in case.

    >>> likeness("Zo\\u00eb") == likeness("zoe\\u0308\\u200b") != likeness("Zoe")
    True
    """
    plain = unicodedata.normalize("NFKD", _UNSEEN.sub("", text)).casefold()
    return " ".join(plain.translate(_LATIN).split())
