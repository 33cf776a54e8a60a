"""A session's start, its end, and the rewards."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, SeatId, Text, verb
from gloaming.engine.words import counted, listed
from gloaming.games.texarkana.cards import DECK
from gloaming.games.texarkana.rules import forms, scenes
from gloaming.games.texarkana.rules.campaign import ledger
from gloaming.games.texarkana.rules.forms import Nothing, one_of
from gloaming.games.texarkana.rules.posse import characters, deck
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import (
    MOST_GRIT,
    MOST_WILL,
    Campaign,
    Claim,
    Player,
    Reward,
    Tonight,
    Turn,
)

REWARDS: dict[Reward, str] = {"grit": "2 Grit", "will": "1 Will"}

_RULE = "session.reward"
_TITLE = Text("title", "Tonight’s title", 0, 2 * forms.NAME, "It heads the chapter.", "session")
_ANSWER = one_of(
    "answer",
    "The table’s answer",
    Option("yes", "The table agrees"),
    Option("no", "Not this time"),
    initial="yes",
)


class Titled(Form, frozen=True):
    title: str = ""


class Claimed(Form, frozen=True):
    reward: Reward
    words: str = ""


class Answer(Form, frozen=True):
    about: SeatId
    answer: str


@verb("texarkana.session.start", Titled)
def start(turn: Turn, _dealer: SeatId, form: Titled) -> None:
    number, posse = turn.state.session + 1, turn.state.riding
    woe = pool.opening_pool(number, len(posse))
    turn.set(phase="session", session=number, title=form.title, woe=woe, tonight=Tonight())
    turn.say("session.start", f"Session {number}{form.title and ': '}{form.title}", "chapter")
    turn.say("deck.cards", f"All {len(DECK)} cards are shuffled.")
    if returning := [player.called for player in posse if player.hero.rode]:
        rides = "rides" if len(returning) == 1 else "ride"
        turn.say("session.start", f"{listed(returning)} {rides} again.", "story")
    for player in posse:
        characters.ride_in(turn, player.seat)
    working = f"{number} for the session, 1 more, and {len(posse)} for the Posse"
    turn.say("woe.start", f"The Dealer takes {woe} Woe: {working}.")


def clear_table(turn: Turn) -> None:
    """The cards and the Woe are put away, and what is once a session is ready again."""
    scenes.leave_scene(turn)
    left = f"The {turn.state.woe} Woe left over is" if turn.state.woe else "The Woe is all"
    turn.say("woe.dealer", f"The session ends. {left} gone: none carries over.")
    for player in turn.state.players:
        fresh = player.character and replace(player.character, wagered=(), invoked=())
        deck.change_player(turn, player.seat, hand=(), character=fresh)
    turn.set(deck=DECK, discards=(), woe=0, sign=False, test=None, waiting=None, chores=())


@verb("texarkana.session.end", Nothing)
def end(turn: Turn, _dealer: SeatId, _form: Nothing) -> None:
    clear_table(turn)
    turn.set(phase="rewards")
    if turn.state.riding:
        turn.say(_RULE, "Around the fire", "heading")
    for player in turn.state.riding:
        deck.change_player(turn, player.seat, to_speak=True)
    _close_if_settled(turn)


def _close_if_settled(turn: Turn) -> None:
    if not any(player.to_speak or player.claim for player in turn.state.players):
        ledger.write_page(turn)
        turn.set(phase="between")


@verb("texarkana.reward.claim", Claimed)
def claim(turn: Turn, seat: SeatId, form: Claimed) -> None:
    deck.change_player(turn, seat, to_speak=False, claim=Claim(form.reward, form.words))
    turn.say(_RULE, f"{turn.state.player(seat).called} asks for {REWARDS[form.reward]}.")
    turn.quote(_RULE, seat, form.words)


@verb("texarkana.reward.pass", Nothing)
def decline(turn: Turn, seat: SeatId, _form: Nothing) -> None:
    deck.change_player(turn, seat, to_speak=False)
    turn.say(_RULE, f"{turn.state.player(seat).called} asks for nothing tonight.", "story")
    _close_if_settled(turn)


def _rewarded(player: Player, reward: Reward) -> int:
    hero = player.hero
    return min(hero.will + 1, MOST_WILL) if reward == "will" else min(hero.grit + 2, MOST_GRIT)


@verb("texarkana.reward.judge", Answer)
def answer(turn: Turn, _dealer: SeatId, form: Answer) -> None:
    player = turn.state.player(form.about)
    assert player.claim is not None
    reward = player.claim.reward
    deck.change_player(turn, form.about, claim=None)
    if form.answer == "yes":
        score = _rewarded(player, reward)
        deck.change_character(turn, form.about, **{reward: score})
        told = f"{player.called} stayed true, and now has {score} {reward.title()}."
    else:
        told = f"The table is not persuaded, and {player.called} takes no reward."
    turn.say(_RULE, told, "story")
    _close_if_settled(turn)


def _start_offer(state: Campaign) -> Offer:
    number, posse = state.session + 1, state.riding
    label = f"Start session {number}"
    if state.chores:
        return start.refuse(number, label, "grit.none", "Settle the table first.")
    if unready := [it.name for it in state.players if it.present and not it.able]:
        why = f"Waiting for {listed(unready)} to bring a character. Or say that they are not here."
        return start.refuse(number, label, "character.entry", why)
    woe = pool.opening_pool(number, len(posse))
    preview = f"You deal in {listed(it.called for it in posse)}, and take {woe} Woe."
    return start.offer(number, label, _TITLE, due=True, preview=preview)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    if state.phase == "between":
        yield _start_offer(state)
    elif state.phase == "session" and state.busy:
        yield end.refuse(state.session, "End the session", "woe.sign", "Settle the table first.")
    elif state.phase == "session":
        lost = f" The {counted(state.woe, 'chip')} of Woe that you hold will be lost."
        preview = f"The Posse takes its rewards.{lost if state.woe else ''}"
        yield end.offer(state.session, "End the session", due=True, preview=preview)
    for player in state.players:
        if player.claim:
            label = f"{player.called} asks for {REWARDS[player.claim.reward]}"
            yield answer.offer(state.session, label, _ANSWER, due=True, about=player.seat)


def _reward_preview(player: Player, reward: Reward) -> str:
    now, then = getattr(player.hero, reward), _rewarded(player, reward)
    if then <= now:
        return f"Your {reward.title()} is already ten, the most."
    return f"Your {reward.title()} goes from {now} to {then}."


def reward_offers(state: Campaign, player: Player) -> Iterator[Offer]:
    options = (
        Option(key, label, preview=_reward_preview(player, key)) for key, label in REWARDS.items()
    )
    motivation = player.hero.sheet.motivation
    hint = f"Your Motivation: {motivation}" if motivation else "Say it aloud; typing is optional."
    fields = (one_of("reward", "Reward", *options), forms.words("How it drove you", hint, "drive"))
    yield claim.offer(state.session, "Claim a reward", *fields, due=True)
    yield decline.offer(state.session, "Claim nothing", due=True, preview="You take no reward.")


VERBS = (start, end, claim, decline, answer)
