"""Where our Spanish meets a name."""

import pytest

from gloaming.engine import either, listed, msg
from gloaming.engine.translation import language_of

OTHER = msg("{name}’s Other", name="Ana")


def plays(part):
    return msg("You play {part}.", part=part)


def severed(first, second):
    return msg("Sever {first} from {second}: “{label}”.", first=first, second=second, label="ama a")


@pytest.mark.parametrize(
    ("message", "spanish"),
    [
        (OTHER, "El Otro de Ana"),
        (msg("{other} is Exposed", other=OTHER), "El Otro de Ana queda"),
        (msg("Scene {number}: {title}", number=1, title=OTHER), ": El Otro de Ana"),
        (plays(OTHER), "Interpretas al Otro de Ana."),
        (plays(listed([OTHER, OTHER, OTHER])), "al Otro de Ana, el Otro de Ana y el Otro de Ana"),
        (plays("el alguacil"), "Interpretas al alguacil."),
        (plays("El alcalde"), "Interpretas al alcalde."),
        (plays("La piedad"), "Interpretas a la piedad."),
        (plays("El Zorro"), "Interpretas a El Zorro."),
        (plays(listed(["El Zorro", "El Cid"])), "a El Zorro y El Cid."),
        (plays("a el y Inés {part}"), "Interpretas a a el y Inés {part}."),
        (severed(OTHER, OTHER), "El Otro de Ana ama al Otro de Ana"),
        (msg("{names} are playing the scene.", names=listed(["Bo", "Íñigo"])), "Bo e Íñigo"),
        (listed(["Ana", "Bo", "Hilda"]), "Ana, Bo e Hilda"),
        (listed(["Ana", "Hiena"]), "Ana y Hiena"),
        (either(["Ana", "Óscar"]), "Ana u Óscar"),
        (either(["Ana", "Inés"]), "Ana o Inés"),
    ],
)
def test_our_words_fit_the_name_beside_them(message, spanish):
    assert spanish in language_of("es").render(message)


def test_a_stored_line_keeps_its_spanish_once_its_message_is_retired():
    assert language_of("es").render(msg("What {name} tried.", name="Ana")) == "Lo que intentó Ana."
