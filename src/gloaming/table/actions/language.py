"""The table's language, which the host chooses in the lobby. Each player reads in their own."""

from collections.abc import Iterator

from babel import Locale

from gloaming.engine import Form, Offer, Option, Pick, SeatId, msg, verb
from gloaming.engine.translation import languages
from gloaming.table.actions import packs
from gloaming.table.state import Table
from gloaming.table.transaction import Transaction


def _name(code: str) -> str:
    """In that language itself."""
    return str(Locale(code).language_name).capitalize()


class Which(Form, frozen=True):
    language: str


@verb("table.language", Which)
def choose(tx: Transaction, seat: SeatId, form: Which) -> None:
    # After "Play again" a built-in pack is held as text. As an id, it follows the language.
    if tx.table.pack and (pack := packs.load(tx.game, tx.table.pack, tx.table.language)):
        tx.set(pack=packs.stored(tx.game, pack))
    tx.set(language=form.language)
    name, language = tx.name(seat), _name(form.language)
    tx.say(msg("{name} sets the table’s language: {language}.", name=name, language=language))


def offers(table: Table, seat: SeatId) -> Iterator[Offer]:
    if seat == table.host and len(languages()) > 1:
        options = tuple(Option(code, _name(code)) for code in languages())
        hint = msg(
            "It is used for suggestions, ready-made stories, bots and the record of your game. "
            "Each player reads the rest in their own."
        )
        initial = (table.language,) if table.language in languages() else ()
        pick = Pick("language", msg("The table’s language"), 1, 1, options, hint, initial)
        yield choose.offer(0, msg("Change the table’s language"), pick)
