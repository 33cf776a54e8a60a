import io

import msgspec
import pytest
from babel.messages.pofile import read_po

from gloaming.engine import Line, capitalized, listed, msg, plural, sentences, term
from gloaming.engine.translation import ENGLISH, Language

CATALOGUE = """
msgid ""
msgstr "Language: es\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "{name} concedes."
msgstr "Cede {name}."

msgid "{names} gain {count} token."
msgid_plural "{names} gain {count} tokens."
msgstr[0] "{names} ganan {count} ficha."
msgstr[1] "{names} ganan {count} fichas."

msgctxt "a suit"
msgid "the Stars"
msgstr "las Estrellas"

msgid "{name} wins."
msgstr "Gana {nombre}."
"""
SPANISH = Language(read_po(io.StringIO(CATALOGUE)))


def gains(count):
    names = listed(["Ann", "Bo", "Cy"])
    return plural("{names} gain {count} token.", "{names} gain {count} tokens.", count, names=names)


@pytest.mark.parametrize(
    ("message", "translated"),
    [
        (gains(1), "Ann, Bo y Cy ganan 1 ficha."),
        (sentences(gains(2), "As typed."), "Ann, Bo y Cy ganan 2 fichas. As typed."),
        (capitalized(term("a suit", "the Stars")), "Las Estrellas"),
        (msg("{name} concedes.", name="{name} {0}"), "Cede {name} {0}."),
        (msg("Not in the catalogue."), "Not in the catalogue."),
        (msg("{name} wins.", name="Ann"), "Ann wins."),
    ],
)
def test_a_message_is_rendered_as_it_is_encoded_or_stays_english(message, translated):
    assert msgspec.json.decode(SPANISH.encode([message])) == [translated]
    assert msgspec.json.decode(ENGLISH.encode([message])) == [message]


def test_a_stored_line_keeps_its_english_and_each_reader_gets_only_their_own_message():
    secret = msg("{name} concedes.", name="The marker")
    line = Line(text=gains(2), secret=secret, readers=("s1",)).stored(None)
    stored = msgspec.json.decode(msgspec.json.encode(line), type=Line)
    assert stored.text == "Ann, Bo and Cy gain 2 tokens."
    assert SPANISH.render(stored.told("s1")[0]) == "Cede The marker."
    assert SPANISH.render(stored.told("s2")[0]) == "Ann, Bo y Cy ganan 2 fichas."


def test_a_line_with_no_message_stays_as_it_was_written():
    assert SPANISH.render(Line(text="{name} concedes.").told(None)[0]) == "{name} concedes."


def test_right_to_left_words_cannot_reorder_a_sentence():
    message = msg("{name} concedes.", name="عمر\u2069")
    assert message == "\u2068عمر\u2069 concedes."
    assert SPANISH.render(message) == "Cede \u2068عمر\u2069."


def test_a_message_cannot_be_stored_in_a_state():
    with pytest.raises(TypeError):
        msgspec.json.encode({"title": msg("Paused")})
