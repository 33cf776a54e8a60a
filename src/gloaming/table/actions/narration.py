"""A player's own words, added to the story at any time."""

from gloaming.engine import Form, Line, SeatId, Text, verb
from gloaming.table.transaction import Transaction

WORDS = Text("text", "Add to the story", 1, 2000, hint="What is said, seen or done.")


class Words(Form, frozen=True):
    text: str


@verb("table.narrate", Words)
def narrate(tx: Transaction, seat: SeatId, form: Words) -> None:
    tx.tell(Line(text=form.text, tone="voice", seat=seat))


OFFER = narrate.offer(0, "Add to the story", WORDS)
