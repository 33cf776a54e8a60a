"""Suggestions for a blank mind: the lists in `lists/`, and some made from a character's sheet."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from gloaming.engine import msg, term
from gloaming.engine.languages import Language, translated_file
from gloaming.games.texarkana.state import LINE, Sheet


@cache
def ideas_for(language: str) -> dict[str, tuple[str, ...]]:
    """A list that has no translation stays English."""
    folder = files(__package__) / "lists"
    names = sorted(it.name for it in folder.iterdir() if it.is_file())
    lists = [translated_file(folder, name, code) for code in ("en", language) for name in names]
    return {
        name: tuple(ideas)
        for file in lists
        for name, ideas in tomllib.loads(file.read_text("utf-8")).items()
    }


IDEAS = ideas_for("en")

GUNSHOT = msg("Gunshot wound")
NOBODY = msg("A stranger")
EPITAPH = msg("Their name is cut in a board, and the Posse does not forget it.")
MONIKERS = (
    term("a Moniker", "Buffalo"),
    term("a Moniker", "Calamity"),
    term("a Moniker", "Captain"),
    term("a Moniker", "Doc"),
    term("a Moniker", "The Kid"),
    term("a Moniker", "Lucky"),
)


def _first(words: tuple[str, ...]) -> str:
    return words[0].lower() if words else ""


def _worded(language: Language, *ideas: tuple[str, str]) -> tuple[str, ...]:
    """Each idea comes after the part of the sheet that it needs."""
    written = (language.render(text) for needs, text in ideas if needs)
    return tuple(text for text in written if len(text) <= 2 * LINE)


def omens(sheet: Sheet, language: Language) -> tuple[str, ...]:
    """How a Presence might show itself to this character."""
    name, flaw, virtue = sheet.name, _first(sheet.flaws), _first(sheet.characteristics)
    motivation = sheet.motivation.rstrip(".")
    return _worded(
        language,
        (
            name,
            msg("Somewhere behind {name}, a child’s voice says “{name}”, and giggles.", name=name),
        ),
        (
            flaw,
            msg(
                "The word “{flaw}” is scratched in the dust at {name}’s feet. It was not before.",
                flaw=flaw,
                name=name,
            ),
        ),
        (
            sheet.weapon,
            msg("{name}’s weapon is warm and wet, like something just born.", name=name),
        ),
        (
            motivation,
            msg(
                "The wind says it in {name}’s own voice, and mocks: “{motivation}.”",
                name=name,
                motivation=motivation,
            ),
        ),
        (
            virtue,
            msg(
                "“So {virtue},” someone breathes in {name}’s ear. Nobody is there.",
                virtue=virtue,
                name=name,
            ),
        ),
        (name, msg("{name}’s shadow finishes the movement a moment late.", name=name)),
    )


# The Dealer is offered these at every step.
@lru_cache(maxsize=256)
def visions(sheet: Sheet, language: Language) -> tuple[str, ...]:
    """What an Encounter might be, for this character."""
    name, flaw = sheet.name, _first(sheet.flaws)
    background, motivation = sheet.background.rstrip("."), sheet.motivation.rstrip(".")
    return _worded(
        language,
        (
            background,
            msg(
                "{name} finds a grave, long settled, and reads on it: “{background}.”",
                name=name,
                background=background,
            ),
        ),
        (
            motivation,
            msg(
                "A stranger offers {name} the one thing, for a small price: “{motivation}.”",
                name=name,
                motivation=motivation,
            ),
        ),
        (
            flaw,
            msg(
                "Everyone who ever paid for {name} being {flaw} stands in the road, waiting.",
                name=name,
                flaw=flaw,
            ),
        ),
    )
