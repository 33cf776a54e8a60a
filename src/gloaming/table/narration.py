"""A player's own words, added to the story at any time."""

from gloaming.engine import Form, SeatId, Text, verb
from gloaming.table.business import Business

WORDS = Text("text", "Add to the story", 1, 2000, hint="What is said, seen or done.")


class Words(Form, frozen=True):
    text: str


@verb("table.narrate", Words)
def narrate(biz: Business, seat: SeatId, form: Words) -> None:
    biz.say(form.text, "voice", by=biz.name(seat))


OFFER = narrate.offer(0, "Add to the story", WORDS)
