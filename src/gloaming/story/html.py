"""The chronicle as one HTML page that needs nothing else, to keep or to print."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gloaming.engine import msg
from gloaming.story.chronicle import Chronicle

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


def as_page(chronicle: Chronicle, picture: str | None) -> str:
    # The game has escaped its picture's text. An XML prolog has no place in HTML.
    drawing = Markup(picture[picture.index("<svg") :]) if picture else None
    template = _TEMPLATES.get_template("chronicle.html")
    return template.render(chronicle=chronicle, drawing=drawing, policy=POLICY, msg=msg)
