"""Each file that a table can be taken away as. They are plain functions, to run in any process."""

from gloaming.engine import Refused, msg
from gloaming.engine.languages import ENGLISH
from gloaming.story.chronicle import chronicle_of, picture_of
from gloaming.story.html import as_book, as_page
from gloaming.story.markdown import as_markdown
from gloaming.story.replay import replay_of
from gloaming.table.open_table import OpenTable


def chronicle_json(open_table: OpenTable, mechanics: bool) -> bytes:
    return ENGLISH.encode(chronicle_of(open_table, mechanics))


def chronicle_markdown(open_table: OpenTable, mechanics: bool) -> str:
    return as_markdown(chronicle_of(open_table, mechanics))


def chronicle_page(open_table: OpenTable) -> str:
    return as_page(chronicle_of(open_table, True), picture_of(open_table))


def book_json(open_table: OpenTable) -> bytes:
    return ENGLISH.encode(as_book(chronicle_of(open_table, True), open_table.keys.id))


def replay_json(open_table: OpenTable, most: int | None) -> bytes:
    return ENGLISH.encode(replay_of(open_table, most))


def board_svg(open_table: OpenTable) -> str:
    if picture := picture_of(open_table):
        return picture
    if open_table.play is None:
        raise Refused(msg("There is no picture until the game has started."), status=404)
    why = msg("{game} has no board to draw.", game=open_table.game.about.title)
    raise Refused(why, status=404)
