"""The end of the campaign, and the epilogues."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, Refusal, SeatId, listed, msg, sentences, verb
from gloaming.games.texarkana.content.adventure import Endings
from gloaming.games.texarkana.content.shelf import adventure_of
from gloaming.games.texarkana.rules import forms
from gloaming.games.texarkana.rules.campaign import adventure, ledger, session
from gloaming.games.texarkana.rules.forms import UNSETTLED, Nothing, Words, one_of
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.state import Campaign, Ending, Player, Turn

_UNBEATEN = msg("The Malignant Force is not beaten.")
TOLD: dict[Ending, str] = {
    "beaten": msg("The Malignant Force is beaten."),
    "fallen": sentences(
        msg("The last of the Posse has fallen, and the Frontier keeps what it took."), _UNBEATEN
    ),
    "unfinished": sentences(msg("The tale breaks off here."), _UNBEATEN),
}

_LABEL = msg("Tell the campaign’s ending")
_STILL_RIDING = Refusal("campaign.end", msg("A character is still alive and has Will left."))
_EPILOGUE = forms.words(msg("Epilogue"), msg("What becomes of them, or who remembers?"), "epilogue")


class Declared(Form, frozen=True):
    ending: Ending
    words: str = ""


class Epilogues(Words, frozen=True):
    former: str = ""


def _wind_up(turn: Turn, ending: Ending) -> None:
    if turn.state.phase == "session":
        session.clear_table(turn)
    if turn.state.phase in ("session", "rewards"):
        ledger.write_page(turn)
    turn.set(phase="epilogue", ending=ending, chores=())
    turn.say("campaign.end", msg("The end of the trail"), "chapter")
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


def _bring_back(turn: Turn, player: Player) -> None:
    """A newcomer who never rode has no part in the story, so it ends with the one who fell."""
    fallen = turn.state.fallen
    latest = max((n for n, row in enumerate(fallen) if row.seat == player.seat), default=None)
    turn.set(fallen=tuple(row for n, row in enumerate(fallen) if n != latest))
    deck.change_player(turn, player.seat, character=player.former, former=None)


@verb("texarkana.campaign.end", Declared)
def end(turn: Turn, dealer: SeatId, declared: Declared) -> None:
    _wind_up(turn, declared.ending)
    turn.set(last_words=declared.words)
    forms.narrate(turn, "campaign.end", dealer, declared.words)
    for player in turn.state.players:
        if player.former and not player.hero.rode:
            _bring_back(turn, player)
        speaks = player.present and bool(player.character)
        deck.change_player(turn, player.seat, to_speak=speaks, claim=None)
    _close_if_told(turn)


def _give(turn: Turn, seat: SeatId, told: Epilogues) -> None:
    player = turn.state.player(seat)
    deck.change_player(turn, seat, to_speak=False, epilogue=told.words)
    if player.former:
        _tell(turn, seat, player.former.sheet.name, told.former)
    _tell(turn, seat, player.called, told.words)
    _close_if_told(turn)


epilogue = verb("texarkana.epilogue", Epilogues)(_give)


def _tell(turn: Turn, seat: SeatId, name: str, words: str) -> None:
    if words:
        turn.say("campaign.close", name, "heading")
        forms.narrate(turn, "campaign.close", seat, words)
    else:
        turn.say("campaign.close", msg("The epilogue of {name} goes unwritten.", name=name))


@verb("texarkana.epilogue.close", Nothing)
def close_epilogues(turn: Turn, _dealer: SeatId, _form: Nothing) -> None:
    for player in turn.state.players:
        if player.to_speak:
            _give(turn, player.seat, Epilogues())


def closing_offers(state: Campaign) -> Iterator[Offer]:
    silent = [player.called for player in state.players if player.to_speak]
    preview = msg("The campaign ends without their epilogues.")
    yield close_epilogues.offer(
        len(silent), msg("Stop waiting for {names}", names=listed(silent)), preview=preview
    )


def _likeliest(state: Campaign, anyone: bool) -> Ending:
    """The last of the Posse can fall in the test that beats the Force."""
    if adventure.told(state) and (anyone or state.place.following):
        return "beaten"
    return "unfinished" if anyone else "fallen"


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    if not state.session:
        return
    if state.busy:
        yield end.refuse(state.session, _LABEL, "campaign.close", UNSETTLED)
        return
    anyone = any(player.able for player in state.players)
    written = adventure_of(state).endings if state.place.following else Endings()
    told = adventure.told(state)
    # Each ending brings its own words, so that changing the pick changes them too.
    ending = one_of(
        "ending",
        msg("The ending"),
        Option(
            "beaten",
            msg("The Malignant Force is beaten"),
            fills={"words": written.beaten} if told and written.beaten else None,
        ),
        Option(
            "fallen",
            msg("The whole Posse has fallen"),
            _STILL_RIDING if anyone else None,
            fills={"words": written.fallen} if written.fallen else None,
        ),
        Option("unfinished", msg("The story ends early, with the Malignant Force unbeaten")),
        initial=_likeliest(state, anyone),
    )
    due = state.phase == "between" or not state.riding
    preview = msg("There are no more sessions. Each player gives an epilogue.")
    words = forms.words(msg("How it ends"), forms.spoken(state), "ending")
    yield end.offer(state.session, _LABEL, ending, words, due=due, preview=preview)


def _whose(name: str) -> str:
    return msg("Epilogue for {name}", name=name)


def player_offers(state: Campaign, player: Player) -> Iterator[Offer]:
    if player.to_speak:
        fields = [_EPILOGUE]
        if player.former:
            fields = [
                replace(_EPILOGUE, name="former", label=_whose(player.former.sheet.name)),
                replace(_EPILOGUE, label=_whose(player.called)),
            ]
        yield epilogue.offer(0, msg("Give your epilogue"), *fields, due=True)
