from runpy import run_path

import pytest
from babel.messages import Catalog, Message

from gloaming.engine.messages import Phrase, message
from gloaming.engine.rulebook import read_rulebook, reworded, source_of
from gloaming.engine.translation import Language
from gloaming.games import GAMES
from tests.support.languages import ROOT, pseudo

SCRIPT = run_path(str(ROOT / "scripts/translations"))
TOKENS = "{name} has a token.", "{name} has {count} tokens."
LINKED = "See [the **rule**](#web.holes) on `dots`."


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{name} wins.", "", None),
        ("{name} wins.", "Gana {name}.", None),
        ("{name} wins.", "Gana {nombre}.", "{nombre}"),
        ("{name} wins.", "Gana.", "{name}"),
        ("{name} wins.", "Gana {name} {name.__class__}.", "placeholders"),
        ("<b>Go</b>", "Ve", "<b>"),
        ("<b>Go</b>", "</b>Ve<b>", "pair up"),
        (TOKENS, ("{name}: {count} ficha", "{name}: {count} fichas"), None),
        (TOKENS, ("{name}: una ficha", ""), "empty"),
        (TOKENS, ("{name}: una ficha", "{count} fichas"), "{name}"),
        (LINKED, "Mira [la **regla**](#web.holes) de `dots`.", None),
        (LINKED, "Mira [la **regla**](#red) de `dots`.", "#web.holes"),
        (LINKED, "Mira [la **regla**](#web.holes) de `puntos`.", "`dots`"),
        ("- One\n- Two", "- Uno", "li"),
        ("A title", "Un\ntítulo", "one line"),
    ],
)
def test_a_translation_must_fit_its_english(english, translated, fault):
    rulebook = not {"{", "<"} & set("".join(english))
    found = SCRIPT["fault_of"](Message(english, translated), rulebook)
    assert fault in found if fault else found is None


@pytest.mark.parametrize("game", GAMES)
def test_a_translated_rulebook_keeps_its_keys_origins_and_markup(game):
    def translate(block):
        assert not SCRIPT["fault_of"](Message(block, pseudo(block)), rulebook=True)
        return pseudo(block)

    english, other = GAMES[game].rulebook, read_rulebook(reworded(source_of(game), translate))
    assert list(other.rules) == list(english.rules)
    for one, two in zip(english.rules.values(), other.rules.values(), strict=True):
        assert (two.origin, two.html.count("<")) == (one.origin, one.html.count("<"))
        assert two.title == pseudo(one.title)


def test_a_reworded_paragraph_falls_back_to_english_alone():
    known = {"Holes": "Agujeros", "A card has four.": "Una carta tiene cuatro.", "Old.": "Viejo."}
    source = '# A\n\n## B\n\n### <a id="holes"></a>Holes [W]\nA card\nhas four.\n\nNew.\n'
    rule = read_rulebook(reworded(source, lambda it: known.get(it, it))).rules["holes"]
    assert (rule.title, rule.html) == ("Agujeros", "<p>Una carta tiene cuatro.</p>\n<p>New.</p>\n")


def test_an_imported_phrase_cannot_swell():
    catalog = Catalog("es")
    catalog.add("{name}, {name}!", "¡{name}, {name}!")
    doubled = Phrase("{name}, {name}!", {"name": "Ann"})
    for _ in range(60):
        doubled = Phrase(doubled.id, {"name": doubled})
    joined = Phrase("@join", {"items": ("",) * 1000, "separator": "x" * 100_000})
    assert Language(catalog).render(message("As stored.", doubled)) == "As stored."
    assert len(Language(catalog).render(message("As stored.", joined))) < 10_000
