"""Fields and turns of phrase that several chapters share."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from gloaming.engine import Form, Line, Option, Pick, SeatId, Text, joined, msg, remembered, term
from gloaming.games.texarkana.cards import CARDS, CardId
from gloaming.games.texarkana.state import NAME, PASSAGE, Campaign, Player, Turn, Violence

SCORE_NAMES: dict[str, str] = {
    "will": term("a score", "Will"),
    "grit": term("a score", "Grit"),
    "coin": term("a score", "Coin"),
    "luck": term("a score", "Luck"),
}
VIOLENCE_NAMES: dict[Violence, str] = {
    "shootout": msg("Shootout"),
    "free-for-all": msg("Free-for-all"),
}
UNSETTLED = msg("Finish the current move first.")
_DOWN = msg("Down: no Grit")


class Nothing(Form, frozen=True):
    pass


class Words(Form, frozen=True):
    words: str = ""


def signed(number: int) -> str:
    """
    >>> signed(2), signed(0), signed(-1)
    ('+2', '0', '−1')
    """
    return f"{number:+}".replace("-", "−") if number else "0"


def sentence(text: str) -> str:
    """Somebody's words, with a full stop if they gave none."""
    return text if text.endswith((*".!?…”\"'。",)) else joined([text, "."], "")


def distinct(name: str, taken: Iterable[str]) -> str:
    """A name that is in use gets a number, so that people can tell the two apart.

    >>> distinct("Gunhand", ["gunhand", "Gunhand 2"]), distinct("Wren", ["Gunhand"])
    ('Gunhand 3', 'Wren')
    """
    used = {it.casefold() for it in taken}
    if name.casefold() not in used:
        return name
    numbered = (f"{name[: NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(it for it in numbered if it.casefold() not in used)


def because(text: str, reason: str) -> str:
    """One of our clauses, and then somebody's reason if they gave one."""
    if reason:
        return msg("{event}: {reason}", event=text, reason=sentence(reason))
    return msg("{event}.", event=text)


def spoken(state: Campaign) -> str:
    """The hint for words that a table in one room need not type."""
    if state.style == "aloud":
        return msg("You can say it aloud instead.")
    return msg("Write it for the others to read.")


@lru_cache(maxsize=1024)
def number(name: str, label: str, among: range, initial: int, hint: str | None = None) -> Pick:
    show = signed if among.start < 0 else str
    options = tuple(Option(str(value), show(value)) for value in among)
    return Pick(name, label, 1, 1, options, hint, (str(initial),))


def one_of(name: str, label: str, *options: Option, initial: str | None = None) -> Pick:
    """A single pick. With only one option open, the page need not ask."""
    open_ids = [option.id for option in options if not option.refusal]
    if len(open_ids) == 1 or initial not in open_ids:
        initial = open_ids[0] if len(open_ids) == 1 else None
    return Pick(name, label, 1, 1, options, None, (initial,) if initial else ())


@remembered
def seat_option(player: Player) -> Option:
    down = player.character and player.character.condition == "down"
    note = _DOWN if down else None
    return Option(player.seat, player.called, target=f"seat:{player.seat}", note=note)


def who(players: Iterable[Player], initial: str | None = None) -> Pick:
    return among(tuple(map(seat_option, players)), initial)


@lru_cache(maxsize=1024)
def among(options: tuple[Option, ...], initial: str | None) -> Pick:
    return one_of("who", msg("Who"), *options, initial=initial)


def card_option(card: CardId, preview: str | None = None, note: str | None = None) -> Option:
    return Option(card, CARDS[card].name, target=f"card:{card}", preview=preview, note=note)


def words(label: str, hint: str, ideas: str) -> Text:
    return Text("words", label, 0, PASSAGE, hint, ideas)


def confide(turn: Turn, rule: str, seat: SeatId, words: str, speaker: str = "") -> None:
    """The Dealer narrates to one player, in a whisper."""
    if words:
        narrate(turn, rule, turn.state.dealer, words, speaker)
        turn.lines[-1] = turn.lines[-1].only_for((turn.state.dealer, seat))


def narrate(turn: Turn, rule: str, seat: SeatId, words: str, speaker: str = "") -> None:
    """Typed words that tell the story: the narrator's, unless a character speaks them."""
    if words:
        turn.lines.append(
            Line(rule, words, "voice", seat, speaker=speaker or None, narrator=not speaker)
        )
