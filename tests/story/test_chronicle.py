from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gloaming.games import GAMES
from gloaming.story.chronicle import (
    Chronicle,
    Part,
    Passage,
    Section,
    arrange,
    chronicle_of,
    picture_of,
)
from gloaming.story.html import as_page
from gloaming.story.markdown import as_markdown
from gloaming.table.snapshot import Entry
from tests.support.stories import HOSTILE, agree, do, fuzzed

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = st.lists(
    st.sampled_from(
        [*"\\`*_[]()#|~$<>&!-+=:.1a \t\n", "    ", "\n\n", "```", "---", "1. ", "&lt;", "<b>"]
    ),
    max_size=12,
).map("".join)


class Read(HTMLParser):
    """The tags, attributes and text that a browser would find."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def entry(step, tone, text, by=None, rule=None):
    return Entry(step, rule, text, tone, by, False)


def saying(text):
    """A chronicle with this text wherever a player's can go."""
    passages = [Passage(text, False, None), Passage(text, True, text)]
    parts = [Part(text, 1, [Section(text, 1, passages)])]
    return Chronicle("game", "Title", "Credit", f"Told by {text}", True, False, parts)


def test_lines_are_arranged_by_their_tones():
    parts = arrange(
        [
            entry(0, "voice", "Before it all.", "Ann"),
            entry(1, "chapter", "The first night"),
            entry(2, "heading", "Scene 1"),
            entry(2, "story", "Tony runs."),
            entry(2, "tally", "Bo pays 1 token."),
            entry(2, "story", "Jenny follows."),
            entry(3, "story", "It rains."),
        ]
    )
    scene = [Passage("Tony runs. Jenny follows.", False, None), Passage("It rains.", False, None)]
    assert parts == [
        Part(None, 0, [Section(None, 0, [Passage("Before it all.", True, "Ann")])]),
        Part("The first night", 1, [Section("Scene 1", 2, scene)]),
    ]


def test_lines_under_one_rule_stay_apart_as_a_list():
    fates = ["Ann fades.", "Bo endures."]
    [part] = arrange(entry(1, "story", text, rule="end.fates") for text in fates)
    assert [passage.text for passage in part.sections[0].passages] == fates


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(MARKUP.filter(str.strip))
@example(HOSTILE)
@example("a\n===\nb | c\n--|--\n\n    d\n[e]: //f\n<https://g.example>")
def test_markup_stays_text_in_markdown(text):
    def letters(text):
        return "".join(text.split())

    read = Read(RENDERER.render(as_markdown(saying(text))))
    harmless = Read(RENDERER.render(as_markdown(saying("@"))))
    assert letters(read.text) == letters(harmless.text).replace("@", letters(text))
    assert [tag for tag in read.tags if tag not in ("p", "br")] == [
        tag for tag in harmless.tags if tag not in ("p", "br")
    ]


def test_markup_stays_text_in_the_page():
    read = Read(as_page(saying(HOSTILE), None))
    assert read.tags == Read(as_page(saying("Tony"), None)).tags
    assert read.text.count(HOSTILE) == 6


@pytest.mark.parametrize("game", GAMES)
def test_the_page_needs_nothing_else(game):
    open_table = fuzzed(game, 80).open_table
    picture = picture_of(open_table)
    page = as_page(chronicle_of(open_table), picture)
    read = Read(page)
    assert ("svg" in read.tags) == (picture is not None)
    assert "script" not in read.tags
    links = [value for name, value in read.attributes if name.endswith(("href", "src"))]
    assert all(link.startswith(("#", "data:")) for link in links)
    assert "@import" not in page
    if picture:
        # The fuzzer types "<&>" into every field.
        assert "<&>" in "".join(ElementTree.fromstring(picture).itertext())


@pytest.mark.parametrize("game", GAMES)
def test_what_is_taken_back_leaves_the_story_and_narration_stays(game):
    fuzzer = fuzzed(game, 30, table_moves=0)
    open_table = fuzzer.open_table
    before, step = as_markdown(chronicle_of(open_table)), open_table.step
    while as_markdown(chronicle_of(open_table)) == before:
        fuzzer.move()
    do(open_table, "s2", "table.narrate", text="The lamp gutters.")
    while open_table.history.moves[-1].step > step:
        do(open_table, "s1", "table.undo")
        agree(open_table)
    narration = "> The lamp gutters.  \n> — Bo\n\n"
    after = as_markdown(chronicle_of(open_table))
    assert narration in after
    assert after.replace(narration, "") == before
