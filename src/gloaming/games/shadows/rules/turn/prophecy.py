"""The Prophecy: spoken line by line at the start, and fulfilled candle by candle."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from gloaming.engine import (
    Chance,
    Form,
    Offer,
    Play,
    Seat,
    SeatId,
    Step,
    Text,
    msg,
    sentences,
    verb,
)
from gloaming.games.shadows.rules.forms import Words, words
from gloaming.games.shadows.rules.turn.turns import (
    after_candle,
    begin_turn,
    due_verse,
    open_chapter,
)
from gloaming.games.shadows.rules.web.layout import CENTRE, named
from gloaming.games.shadows.rules.web.naming import take_name
from gloaming.games.shadows.state import FACADES, Dots, Length, Player, State, Verse
from gloaming.games.shadows.web import CHOSEN, LONGEST_LINE, LONGEST_NAME, OTHER_SLOTS, Card, Web

_WHERE = Text(
    "line", msg("Your line"), 1, LONGEST_LINE, msg("Where will the Chosen One arise?"), "arisings"
)
_SIGN = Text(
    "line",
    msg("Your line"),
    1,
    LONGEST_LINE,
    msg("A sign of the Chosen One, or of the End."),
    "portents",
)
_LAST = Text(
    "line",
    msg("Your line"),
    1,
    LONGEST_LINE,
    msg("Write a whole sentence. The name goes below."),
    "namings",
)
_NAME = Text(
    "name",
    msg("The Chosen One’s name"),
    1,
    LONGEST_NAME,
    msg("The person who will end your world. For now, they are ordinary."),
    "people",
)
_TYPE_IT = msg("This line will come true later, so type it as well as saying it.")
_HOW = words(
    msg("How it comes true"), msg("Literally, or in a way that nobody expected."), "fulfilments"
)


def deal(
    seats: Sequence[Seat], options: Mapping[str, str], chance: Chance, *, guided: bool
) -> Step[State]:
    """In a guided game the visitor, who has the first seat, speaks last and sees how it is done."""
    speakers = seats[::-1] if guided else chance.shuffled(seats)
    others = (
        Card(f"o{number}", "other", (None,) * len(OTHER_SLOTS), None, seat.id, seat.name)
        for number, seat in enumerate(seats, 1)
    )
    threshold, tokens = options["threshold"], int(options["tokens"])
    state = State(
        length=msgspec.convert(options["length"], Length),
        dots=msgspec.convert(options["dots"], Dots),
        players=tuple(Player(seat.id, seat.name, tokens) for seat in seats),
        prophecy=tuple(Verse(seat.id) for seat in speakers),
        web=Web(tuple(others)),
        tried=() if guided else None,
        fixed_threshold=None if threshold == "players" else int(threshold),
        most_tokens=tokens,
    )
    play = Play(state, chance)
    play.say("prophecy.order", msg("The Prophecy"), "chapter")
    names = state.names(state.by_seat)
    play.say("setup.players", msg("{names} gather as night falls.", names=names), "story")
    play.say(
        "prophecy.order",
        msg("The speaking order, 1 to {last}, is chosen at random.", last=len(seats)),
    )
    return play.done()


def spoken(state: State) -> int:
    return sum(verse.text is not None for verse in state.prophecy)


def amend_verse(play: Play[State], number: int, **changes: object) -> None:
    verses = list(play.state.prophecy)
    verses[number] = replace(verses[number], **changes)
    play.set(prophecy=tuple(verses))


class Speech(Form, frozen=True):
    line: str
    name: str | None = None


@verb("shadows.prophecy.speak", Speech)
def speak(play: Play[State], seat: SeatId, form: Speech) -> None:
    amend_verse(play, spoken(play.state), text=form.line)
    play.quote("prophecy.lines", seat, form.line)
    play.say("prophecy.order", msg("{name} lights a candle.", name=play.state.name(seat)))
    if form.name:
        chosen = Card(CHOSEN, "chosen", named(take_name(play, form.name)), CENTRE, ring=0)
        play.set(web=Web((chosen, *play.state.web.cards)))
        text = msg("The Chosen One is {card}. The lights go down.", card=chosen.name)
        play.say("prophecy.lines", text, "story")
        play.say(
            "other.card",
            msg("Each player has an Other, whose Name, Need and Shame are still unknown."),
        )
        play.say(
            "other.supplies",
            msg(
                "Each player takes {tokens} tokens and {facades} unused Facades.",
                tokens=play.state.most_tokens,
                facades=FACADES,
            ),
        )
        open_chapter(play)
        begin_turn(play, play.state.prophecy[0].seat)


def speaking_offers(state: State, seat: SeatId) -> list[Offer]:
    number = spoken(state)
    if seat != state.prophecy[number].seat:
        return []
    last = number == len(state.prophecy) - 1
    line = _LAST if last else _SIGN if number else _WHERE
    if state.style == "aloud":
        line = replace(line, hint=sentences(line.hint, _TYPE_IT))
    if last:
        return [speak.offer(number, msg("Name the Chosen One"), line, _NAME, due=True)]
    return [speak.offer(number, msg("Add my line"), line, due=True)]


def burning_down(state: State) -> Verse:
    """The line that is coming true."""
    return state.prophecy[due_verse(state) or 0]


@verb("shadows.candle", Words)
def candle(play: Play[State], seat: SeatId, form: Words) -> None:
    state = play.state
    amend_verse(play, due_verse(state) or 0, fulfilled=True, how=form.words)
    line = burning_down(state).text or ""
    play.say("end.candles", msg("The Prophecy comes true: “{line}”", line=line), "story")
    play.quote("end.candles", seat, form.words)
    play.say("end.candles", msg("{name}’s candle goes out.", name=state.name(seat)))
    after_candle(play)


def candle_offers(state: State, seat: SeatId) -> list[Offer]:
    if seat != burning_down(state).seat:
        return []
    return [candle.offer(due_verse(state), msg("Make the line come true"), _HOW, due=True)]
