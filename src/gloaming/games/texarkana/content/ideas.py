"""Suggestions for a blank mind: the lists in `lists/`, and some made from a character's sheet."""

import tomllib
from importlib.resources import files

from gloaming.games.texarkana.state import LINE, Sheet

IDEAS: dict[str, tuple[str, ...]] = {
    name: tuple(ideas)
    for file in sorted(files(__package__).joinpath("lists").iterdir(), key=lambda it: it.name)
    for name, ideas in tomllib.loads(file.read_text("utf-8")).items()
}

GUNSHOT = "Gunshot wound"
NOBODY = "A stranger"
EPITAPH = "Their name is cut in a board, and the Posse does not forget it."
MONIKERS = ("Buffalo", "Calamity", "Captain", "Doc", "The Kid", "Lucky")

_OMENS = (
    ("name", "Somewhere behind {name}, a child’s voice says “{name}”, and giggles."),
    ("flaw", "The word “{flaw}” is scratched in the dust at {name}’s feet. It was not before."),
    ("weapon", "{name}’s weapon is warm and wet, like something just born."),
    ("motivation", "The wind says it in {name}’s own voice, and mocks: “{motivation}.”"),
    ("virtue", "“So {virtue},” someone breathes in {name}’s ear. Nobody is there."),
    ("name", "{name}’s shadow finishes the movement a moment late."),
)
_VISIONS = (
    ("background", "{name} finds a grave, long settled, and reads on it: “{background}.”"),
    ("motivation", "A stranger offers {name} the one thing, for a small price: “{motivation}.”"),
    ("flaw", "Everyone who ever paid for {name} being {flaw} stands in the road, waiting."),
)


def _from_sheet(templates: tuple[tuple[str, str], ...], sheet: Sheet) -> tuple[str, ...]:
    known = {
        "name": sheet.name,
        "flaw": sheet.flaws[0].lower() if sheet.flaws else "",
        "virtue": sheet.characteristics[0].lower() if sheet.characteristics else "",
        "weapon": sheet.weapon,
        "motivation": sheet.motivation.rstrip("."),
        "background": sheet.background.rstrip("."),
    }
    written = (text.format_map(known) for needs, text in templates if known[needs])
    return tuple(text for text in written if len(text) <= 2 * LINE)


def omens(sheet: Sheet) -> tuple[str, ...]:
    """How a Presence might show itself to this character."""
    return _from_sheet(_OMENS, sheet)


def visions(sheet: Sheet) -> tuple[str, ...]:
    """What an Encounter might be, for this character."""
    return _from_sheet(_VISIONS, sheet)
