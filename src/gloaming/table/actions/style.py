"""How the group plays, and what its story is called."""

from collections.abc import Iterator

import msgspec

from gloaming.engine import Form, Offer, Option, Pick, Refused, SeatId, Style, Text, msg, verb
from gloaming.table.actions import votes
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import Transaction

TITLE = Text("title", msg("The story’s title"), 0, 80)
STYLES = {
    it.id: it
    for it in (
        Option(
            "aloud", msg("Aloud"), preview=msg("In one room, or on a call. Typing is optional.")
        ),
        Option("written", msg("In writing"), preview=msg("Online together, with no voice.")),
    )
}


def known_style(typed: str) -> Style:
    if typed not in STYLES:
        why = msg(
            "There is no style “{typed}”. It can be: {known}.",
            typed=typed[:40],
            known=", ".join(STYLES),
        )
        raise Refused(why)
    style: Style = msgspec.convert(typed, Style)
    return style


def _change(tx: Transaction, style: str) -> None:
    if style != tx.table.style:
        tx.set(style=known_style(style))
        tx.say(msg("How the table plays: {style}.", style=STYLES[style].label))
        tx.reseat()


@votes.motion(
    "style",
    asks=lambda state, it: msg(
        "{name} asks to change how the table plays: {style}.",
        name=votes.asker(state, it),
        style=STYLES[it.value].label,
    ),
    stands=lambda tx, it: tx.playing,
)
def _restyling(tx: Transaction, proposal: Proposal) -> None:
    _change(tx, proposal.value)


class Styled(Form, frozen=True):
    style: str


@verb("table.style", Styled)
def restyle(tx: Transaction, seat: SeatId, form: Styled) -> None:
    if tx.play is None:
        _change(tx, form.style)
    else:
        _restyling.propose(tx, seat, value=form.style)


class Titled(Form, frozen=True):
    title: str


@verb("table.title", Titled)
def retitle(tx: Transaction, seat: SeatId, form: Titled) -> None:
    title = " ".join(form.title.split())
    if title != tx.table.title:
        tx.set(title=title)
        tx.say(msg("{name} changes the story’s title.", name=tx.name(seat)))


def offers(table: Table, seat: SeatId, started: bool, playing: bool) -> Iterator[Offer]:
    label = msg("Change how you play")
    options = tuple(STYLES.values())
    pick = Pick("style", msg("How will you play?"), 1, 1, options, initial=(table.style,))
    if playing:
        preview = msg("The story goes on from where it is.")
        yield votes.request(table, restyle, label, pick, preview=preview)
    elif not started and seat == table.host:
        yield restyle.offer(0, label, pick)
    if not table.paused:
        words = msgspec.structs.replace(TITLE, initial=table.title or None)
        yield retitle.offer(0, msg("Give the story a title"), words)
