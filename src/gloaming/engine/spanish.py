"""What Spanish does where our words meet a name, which no template can know beforehand."""

import re
from collections.abc import Container, Mapping

# A value in mid-sentence, and the word before it. After a colon or a quote it starts afresh.
_SEAM = re.compile(r"(?<![\w}])(\w+) \{(\w+)\}|(?<=[},] )\{(\w+)\}")
_SOUNDS = {
    "y": ("e", re.compile("[ií]|h[ií](?![aeoáéó])", re.IGNORECASE)),
    "o": ("u", re.compile(r"h?[oó]|8|11\b", re.IGNORECASE)),
}
_CONTRACTED = {"a": "al", "A": "Al", "de": "del", "De": "Del"}  # not a sentence


def fill(template: str, values: Mapping[str, object], ours: Container[str]) -> str:
    """`ours` names the values that open with our own words. A player's keep their capital.

    >>> fill("De {a} y {b}", {"a": "El Otro de Ana", "b": "Inés"}, ["a"])
    'Del Otro de Ana e Inés'
    """
    values = dict(values)

    def mended(seam: re.Match[str]) -> str:
        word, name = seam[1], seam[2] or seam[3]
        value = str(values[name])
        if name in ours and value.startswith("El "):  # not a sentence
            value = f"el {value[3:]}"  # not a sentence
        if word in _CONTRACTED and value.startswith("el "):  # not a sentence
            word, value = _CONTRACTED[word], value[3:]
        elif word in _SOUNDS and _SOUNDS[word][1].match(value):
            word = _SOUNDS[word][0]
        # Under a new name, since the same value may also stand elsewhere, unchanged.
        values[f"_{seam.start()}"] = value
        return f"{word} {{_{seam.start()}}}" if word else f"{{_{seam.start()}}}"

    return _SEAM.sub(mended, template).format_map(values)
