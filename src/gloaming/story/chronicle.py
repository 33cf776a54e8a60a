"""The story so far, shaped from the tones of the log's public lines."""

from collections.abc import Iterable

from msgspec import Struct

from gloaming.engine import listed, msg, sentences
from gloaming.table.open_table import OpenTable
from gloaming.table.snapshot import Entry
from gloaming.table.state import StoredSeat


class Passage(Struct):
    text: str
    quoted: bool
    """These are a player's own words."""
    by: str | None


class Section(Struct):
    """What stands under one heading. What comes before a chapter's first heading has no title."""

    title: str | None
    step: int
    passages: list[Passage]


class Part(Struct):
    """A chapter. What comes before the first has no title."""

    title: str | None
    step: int
    sections: list[Section]


class Chronicle(Struct):
    game: str
    title: str
    credit: str
    byline: str
    """Who told it."""
    over: bool
    pictured: bool
    """`web.svg` has a picture of the board."""
    parts: list[Part]


def chronicle_of(open_table: OpenTable) -> Chronicle:
    """Only what a spectator could read, and nothing that was taken back."""
    about = open_table.game.about
    return Chronicle(
        about.id,
        about.title,
        about.credit,
        msg(
            "Told by {names}",
            names=listed(_billing(it, about.lead) for it in open_table.table.seats),
        ),
        open_table.offers.over,
        picture_of(open_table) is not None,
        arrange(entry for row in open_table.history.standing() for entry in row.entries(None)),
    )


def picture_of(open_table: OpenTable) -> str | None:
    return None if open_table.play is None else open_table.game.picture(open_table.play)


def _billing(chair: StoredSeat, lead: str | None) -> str:
    name, bot = chair.name, chair.bot and not chair.tokens  # A stand-in only keeps a seat warm.
    if chair.lead and lead:
        if bot:
            return msg("{name} ({lead}, a bot)", name=name, lead=lead)
        return msg("{name} ({lead})", name=name, lead=lead)
    return msg("{name} (a bot)", name=name) if bot else name


def arrange(entries: Iterable[Entry]) -> list[Part]:
    """Chapters of sections of passages."""
    parts: list[Part] = []
    before = None
    for entry in entries:
        if entry.tone == "tally":
            continue
        if entry.tone == "chapter":
            parts.append(Part(entry.text, entry.step, []))
        elif entry.tone == "heading":
            _sections(parts, entry).append(Section(entry.text, entry.step, []))
        elif before and _runs_on(before, entry):
            last = _passages(parts, entry)[-1]
            last.text = sentences(last.text, entry.text)
        else:
            _passages(parts, entry).append(Passage(entry.text, entry.tone == "voice", entry.by))
        before = entry
    return parts


def _runs_on(before: Entry, entry: Entry) -> bool:
    """What one step tells is one paragraph, but lines under one rule are a list, kept apart."""
    story = before.tone == entry.tone == "story"
    return story and before.step == entry.step and (entry.rule is None or entry.rule != before.rule)


def _sections(parts: list[Part], entry: Entry) -> list[Section]:
    if not parts:
        parts.append(Part(None, entry.step, []))
    return parts[-1].sections


def _passages(parts: list[Part], entry: Entry) -> list[Passage]:
    sections = _sections(parts, entry)
    if not sections:
        sections.append(Section(None, entry.step, []))
    return sections[-1].passages
