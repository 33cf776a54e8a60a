"""Players' words inside our sentences: corrected ones, and right-to-left ones."""

import pytest

from gloaming.engine import Line, listed, msg, plural
from gloaming.engine.steps import Fix
from gloaming.story.chronicle import Chronicle
from gloaming.story.fixes import fixed
from gloaming.story.markdown import as_markdown
from gloaming.story.passages import arrange
from gloaming.table.rows import Row

OMAR, LAYLA, DOCTOR = "عمر", "ليلى حداد", "الطبيب"


def told(text, tone="story", **more):
    [entry] = Row(1, 1, b"[]", (Line(None, text, tone, **more).stored("Ann"),)).entries(None)
    return entry


def seats(game):
    return plural(
        "It has {count} seat, and {game} takes {fewest} to {most}.",
        "It has {count} seats, and {game} takes {fewest} to {most}.",
        2,
        game=game,
        fewest=3,
        most=6,
    )


@pytest.mark.parametrize(
    ("text", "fix", "now"),
    [
        (seats(listed(["Ton", "Tony", "Bo"])), Fix("Ton", "Tom"), seats("Tom, Tony and Bo")),
        (seats("seats"), Fix("seats", "{count}"), seats("{count}")),
        (seats(listed(["Shy", "Bo"])), Fix("Shy", "Sly", ("Bo",)), seats("Sly and Bo")),
        (seats(listed(["Shy", "Cy"])), Fix("Shy", "Sly", ("Bo",)), seats("Shy and Cy")),
        ("They wil come.", Fix("They wil come.", "They will come."), "They will come."),
        ("Ton was here.", Fix("Ton", "Tom"), "Ton was here."),
    ],
)
def test_a_correction_changes_only_the_words_that_it_is_about(text, fix, now):
    assert fixed(told(text), fix).text == now


def test_a_corrected_name_is_corrected_as_a_speaker():
    assert fixed(told("Hello.", "voice", speaker="Ton"), Fix("Ton", "Tom")).speaker == "Tom"


def test_right_to_left_words_are_isolated_in_new_lines_and_in_old_ones():
    lines = [
        told(msg("{name} sets the table.", name=OMAR), "heading"),
        told(f"{OMAR} plays {LAYLA}. {DOCTOR} says “{OMAR}! {LAYLA}.”"),
        told(f"{LAYLA}.", "voice", speaker=DOCTOR),
    ]
    text = as_markdown(Chronicle("game", OMAR, "", "", True, False, arrange(lines), "Game"))
    shown = text.translate({0x2068: "<", 0x2069: ">", 0x200E: "→"})
    assert f"# <{OMAR}>\n" in shown
    assert f"## →<{OMAR}> sets the table." in shown
    assert f"→<{OMAR}> plays <{LAYLA}>. <{DOCTOR}> says “<{OMAR}! {LAYLA}.>”" in shown
    assert f"**<{DOCTOR}>:** <{LAYLA}.>" in shown
