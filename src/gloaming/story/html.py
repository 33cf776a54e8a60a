"""The chronicle in HTML: a page that needs nothing else, and its book alone for the story page."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from msgspec import Struct
from msgspec.structs import replace

from gloaming.engine import listed, msg
from gloaming.story.chronicle import Chronicle
from gloaming.story.prose import emphasized, paragraphs

POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"  # not a sentence
)
"""For the page and the picture: they carry their own styles, run no script and fetch nothing."""

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _marked_up(line: str) -> Markup:
    return Markup(
        emphasized(line, lambda it: str(escape(it)), "<em>{}</em>", "<strong>{}</strong>")
    )


_TEMPLATES.globals.update(msg=msg, listed=listed, paragraphs=paragraphs, emphasized=_marked_up)


class Book(Struct):
    """What the story page draws, so that it and the download are one design."""

    chronicle: Chronicle
    """Without its parts."""
    html: str
    css: str


def as_page(chronicle: Chronicle, picture: str | None) -> str:
    # The game has escaped its picture's text. An XML prolog has no place in HTML.
    drawing = Markup(picture[picture.index("<svg") :]) if picture else None
    template = _TEMPLATES.get_template("chronicle.html")
    return template.render(chronicle=chronicle, drawing=drawing, table=None, policy=POLICY)


def as_book(chronicle: Chronicle, table: str) -> Book:
    html = _TEMPLATES.get_template("book.html").render(chronicle=chronicle, table=table)
    return Book(replace(chronicle, parts=[]), html, _TEMPLATES.get_template("book.css").render())
