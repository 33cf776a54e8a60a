"""The end of the campaign, and the epilogues."""

from collections.abc import Iterator

from gloaming.engine import Form, Offer, Option, Refusal, SeatId, verb
from gloaming.games.texarkana.rules import forms
from gloaming.games.texarkana.rules.campaign import ledger, session
from gloaming.games.texarkana.rules.forms import Words, one_of
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.state import Campaign, Ending, Turn

TOLD: dict[Ending, str] = {
    "beaten": "The Malignant Force is beaten.",
    "fallen": "The last of the Posse has fallen, and the Frontier keeps what it took.",
    "unfinished": "The tale breaks off here.",
}

_LABEL = "End the campaign"
_STILL_RIDING = Refusal("campaign.end", "Somebody is still alive, with Will to go on.")
_LAST_WORD = forms.words("How it ends", "Say it aloud; typing is optional.", "ending")
_EPILOGUE = forms.words("Epilogue", "What becomes of them, or who remembers?", "epilogue")


class Declared(Form, frozen=True):
    ending: Ending
    words: str = ""


def _wind_up(turn: Turn, ending: Ending) -> None:
    if turn.state.phase == "session":
        session.clear_table(turn)
    if turn.state.phase in ("session", "rewards"):
        ledger.write_page(turn)
    turn.set(phase="epilogue", ending=ending, chores=())
    turn.say("campaign.end", "The end of the trail", "chapter")
    turn.say("campaign.end", TOLD[ending], "story")


def close(turn: Turn) -> None:
    if turn.state.ending is None:
        _wind_up(turn, "unfinished")
    for player in turn.state.players:
        deck.change_player(turn, player.seat, to_speak=False, claim=None)
    turn.set(phase="over")


def _close_if_told(turn: Turn) -> None:
    if not any(player.to_speak for player in turn.state.players):
        turn.set(phase="over")


@verb("texarkana.campaign.end", Declared)
def end(turn: Turn, dealer: SeatId, declared: Declared) -> None:
    _wind_up(turn, declared.ending)
    turn.quote("campaign.end", dealer, declared.words)
    for player in turn.state.players:
        deck.change_player(turn, player.seat, to_speak=player.present and bool(player.character))
    _close_if_told(turn)


@verb("texarkana.epilogue", Words)
def epilogue(turn: Turn, seat: SeatId, told: Words) -> None:
    deck.change_player(turn, seat, to_speak=False, epilogue=told.words)
    name = turn.state.player(seat).called
    if told.words:
        turn.say("campaign.close", name, "heading")
        turn.quote("campaign.close", seat, told.words)
    else:
        turn.say("campaign.close", f"The epilogue of {name} goes unwritten.")
    _close_if_told(turn)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    if not state.session:
        return
    if state.busy:
        yield end.refuse(state.session, _LABEL, "campaign.close", "Settle the table first.")
        return
    anyone = any(player.able for player in state.players)
    ending = one_of(
        "ending",
        "The ending",
        Option("beaten", "The Malignant Force is beaten"),
        Option("fallen", "The whole Posse has fallen", _STILL_RIDING if anyone else None),
    )
    due = state.phase == "between" or not state.riding
    preview = "There are no more sessions. Each player gives an epilogue."
    yield end.offer(state.session, _LABEL, ending, _LAST_WORD, due=due, preview=preview)


def epilogue_offer() -> Offer:
    return epilogue.offer(0, "Give your epilogue", _EPILOGUE, due=True)


VERBS = (end, epilogue)
