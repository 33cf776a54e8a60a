"""The rewards, when a session ends."""

from collections.abc import Iterator

from gloaming.engine import Form, Offer, Option, SeatId, msg, verb
from gloaming.games.texarkana.rules import forms
from gloaming.games.texarkana.rules.campaign import ledger
from gloaming.games.texarkana.rules.forms import SCORE_NAMES, Nothing, one_of
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.state import (
    MOST_GRIT,
    MOST_WILL,
    REWARDS,
    Campaign,
    Claim,
    Player,
    Reward,
    Turn,
)

_RULE = "session.reward"
_NAMES = {
    key: msg("{amount} {score}", amount=it, score=SCORE_NAMES[key]) for key, it in REWARDS.items()
}
_ANSWER = one_of(
    "answer",
    msg("The table’s answer"),
    Option("yes", msg("The table agrees")),
    Option("no", msg("Not this time")),
    initial="yes",
)


class Claimed(Form, frozen=True):
    reward: Reward
    words: str = ""


class Answer(Form, frozen=True):
    about: SeatId
    answer: str


def begin(turn: Turn) -> None:
    turn.set(phase="rewards")
    if turn.state.riding:
        turn.say(_RULE, msg("Around the fire"), "heading")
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
    name = turn.state.player(seat).called
    turn.say(_RULE, msg("{name} asks for {reward}.", name=name, reward=_NAMES[form.reward]))
    turn.quote(_RULE, seat, form.words)


@verb("texarkana.reward.pass", Nothing)
def decline(turn: Turn, seat: SeatId, _form: Nothing) -> None:
    deck.change_player(turn, seat, to_speak=False)
    turn.say(
        _RULE, msg("{name} asks for nothing tonight.", name=turn.state.player(seat).called), "story"
    )
    _close_if_settled(turn)


def _rewarded(player: Player, reward: Reward) -> int:
    held: int = getattr(player.hero, reward)
    return min(held + REWARDS[reward], MOST_WILL if reward == "will" else MOST_GRIT)


@verb("texarkana.reward.judge", Answer)
def answer(turn: Turn, _dealer: SeatId, form: Answer) -> None:
    player = turn.state.player(form.about)
    assert player.claim is not None
    reward = player.claim.reward
    deck.change_player(turn, form.about, claim=None)
    if form.answer == "yes":
        amount, score = _rewarded(player, reward), SCORE_NAMES[reward]
        deck.change_character(turn, form.about, **{reward: amount})
        told = msg(
            "{name} stayed true, and now has {amount} {score}.",
            name=player.called,
            amount=amount,
            score=score,
        )
    else:
        told = msg("The table is not persuaded, and {name} takes no reward.", name=player.called)
    turn.say(_RULE, told, "story")
    _close_if_settled(turn)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    for player in state.players:
        if player.claim:
            reward = _NAMES[player.claim.reward]
            label = msg("{name} asks for {reward}", name=player.called, reward=reward)
            yield answer.offer(state.session, label, _ANSWER, due=True, about=player.seat)


def _preview(player: Player, reward: Reward) -> str:
    now, then, score = getattr(player.hero, reward), _rewarded(player, reward), SCORE_NAMES[reward]
    if then <= now:
        return msg("Your {score} is already {now}, the most.", score=score, now=now)
    return msg("Your {score} goes from {now} to {then}.", score=score, now=now, then=then)


def player_offers(state: Campaign, player: Player) -> Iterator[Offer]:
    if not player.to_speak:
        return
    options = (Option(key, label, preview=_preview(player, key)) for key, label in _NAMES.items())
    motivation = player.hero.sheet.motivation
    hint = (
        msg("Your Motivation: {motivation}", motivation=motivation)
        if motivation
        else forms.spoken(state)
    )
    fields = (
        one_of("reward", msg("Reward"), *options),
        forms.words(msg("How it drove you"), hint, "drive"),
    )
    yield claim.offer(state.session, msg("Claim a reward"), *fields, due=True)
    yield decline.offer(
        state.session, msg("Claim nothing"), due=True, preview=msg("You take no reward.")
    )
