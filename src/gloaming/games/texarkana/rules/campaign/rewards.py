"""The rewards, when a session ends."""

from collections.abc import Iterator

from gloaming.engine import Form, Offer, Option, SeatId, listed, memo_of, msg, verb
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

_RULE, _LATE = "session.reward", "session.late"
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


def put_off(turn: Turn, seat: SeatId) -> None:
    """What this player has yet to claim, or to have answered, waits for them."""
    player = turn.state.player(seat)
    deck.change_player(turn, seat, to_speak=False, claim=None)
    deck.change_character(turn, seat, owed=player.hero.owed + 1)
    turn.notify(_LATE, msg("{name} can claim a reward later.", name=player.called), seat)


def pass_over(turn: Turn, seat: SeatId) -> None:
    put_off(turn, seat)
    _close_if_settled(turn)


def begin(turn: Turn) -> None:
    for player in turn.state.players:
        if player.claim:
            put_off(turn, player.seat)
    turn.set(phase="rewards")
    if turn.state.riding:
        turn.say(_RULE, msg("Around the fire"), "heading")
    for player in turn.state.riding:
        deck.change_player(turn, player.seat, to_speak=True)
    _close_if_settled(turn)


def _close_if_settled(turn: Turn) -> None:
    speaking = any(player.to_speak or player.claim for player in turn.state.players)
    if turn.state.phase == "rewards" and not speaking:
        ledger.write_page(turn)
        turn.set(phase="between")


@verb("texarkana.reward.claim", Claimed)
def claim(turn: Turn, seat: SeatId, form: Claimed) -> None:
    if not (player := turn.state.player(seat)).to_speak:
        deck.change_character(turn, seat, owed=player.hero.owed - 1)
    deck.change_player(turn, seat, to_speak=False, claim=Claim(form.reward, form.words))
    name = turn.state.player(seat).called
    turn.say(_RULE, msg("{name} asks for {reward}.", name=name, reward=_NAMES[form.reward]))
    turn.quote(_RULE, seat, form.words, name)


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
        deck.fill_hand(turn, form.about)
        told = msg(
            "{name} followed their Motivation, and now has {amount} {score}.",
            name=player.called,
            amount=amount,
            score=score,
        )
    else:
        told = msg("The table is not persuaded, and {name} takes no reward.", name=player.called)
    turn.notify(_RULE, told, form.about)
    _close_if_settled(turn)


@verb("texarkana.reward.close", Nothing)
def close(turn: Turn, _dealer: SeatId, _form: Nothing) -> None:
    for player in turn.state.players:
        if player.to_speak:
            pass_over(turn, player.seat)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    """A late claim holds nothing up, so its answer is not due."""
    due = state.phase == "rewards"
    if silent := [player.called for player in state.players if player.to_speak]:
        without = msg("Stop waiting for {names}", names=listed(silent))
        preview = msg("They lose nothing: they can claim their reward when they are back.")
        yield close.offer(f"{state.session}.{len(silent)}", without, preview=preview)
    for player in state.players:
        if player.claim:
            reward = _NAMES[player.claim.reward]
            label = msg("{name} asks for {reward}", name=player.called, reward=reward)
            yield answer.offer(
                _occasion(state.session, player), label, _ANSWER, due=due, about=player.seat
            )


def _occasion(session: int, player: Player) -> str:
    return f"{session}.{player.hero.owed}"


def _preview(player: Player, reward: Reward) -> str:
    now, then, score = getattr(player.hero, reward), _rewarded(player, reward), SCORE_NAMES[reward]
    if then <= now:
        return msg("Your {score} is already at the limit of {now}.", score=score, now=now)
    return msg("Your {score} goes from {now} to {then}.", score=score, now=now, then=then)


def player_offers(state: Campaign, player: Player) -> tuple[Offer, ...]:
    late = player.able and player.hero.owed and not player.claim and state.phase != "rewards"
    if not (player.to_speak or late):
        return ()
    facts = player, bool(late), state.session, forms.spoken(state)
    return memo_of(state).gather(player.seat, _claims, *facts)


def _claims(player: Player, late: bool, session: int, spoken: str) -> Iterator[Offer]:
    options = (Option(key, label, preview=_preview(player, key)) for key, label in _NAMES.items())
    motivation = player.hero.sheet.motivation
    hint = (
        msg("Your Motivation: {motivation}", motivation=motivation)
        if motivation and late
        else spoken
    )
    fields = (
        one_of("reward", msg("Reward"), *options),
        forms.words(msg("How it drove you"), hint, "drive"),
    )
    if late:
        yield claim.offer(
            _occasion(session, player), msg("Claim the reward that you missed"), *fields
        )
        return
    yield claim.offer(session, msg("Claim a reward"), *fields, due=True)
    yield decline.offer(session, msg("Claim nothing"), due=True, preview=msg("You take no reward."))
