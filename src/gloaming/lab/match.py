"""One game between bots, judged as the server would judge it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gloaming.engine import Chance, Game, Move, Seat, SeatId, Step, judge
from gloaming.engine.bots import Bot
from gloaming.engine.study import Study

_NAMES = ("Ash", "Briar", "Cole", "Dove", "Ember", "Fen", "Gale")


def seat_bots(bots: Sequence[Bot]) -> dict[SeatId, Bot]:
    return {f"s{number}": bot for number, bot in enumerate(bots, 1)}


def opening(
    game: Game[Any], bots: Mapping[SeatId, Bot], options: Mapping[str, str], seed: bytes
) -> Step[Any]:
    named = zip(bots.items(), _NAMES, strict=False)
    seats = [Seat(seat, name, bot.leads) for (seat, bot), name in named]
    return game.start(seats, game.about.settle(options), Chance(seed, 0))


def moves(
    game: Game[Any], study: Study[Any, Any], bots: Mapping[SeatId, Bot], state: Any, seed: bytes
) -> Iterator[tuple[Move, Step[Any]]]:
    """At each step, the bot that would wait least moves."""
    for number in range(1, study.most_steps + 1):
        if game.over(state):
            return
        choices = []
        for seat in study.attentive(state) if study.attentive else bots:
            offers, chance = game.offers(state, seat), Chance(seed, number, f"bot/{seat}")
            if choice := bots[seat].choose(game.view(state, seat), offers, seat, chance):
                choices.append((choice, seat, offers))
        if not choices:
            return
        choice, seat, offers = min(choices, key=lambda it: it[0].wait)
        move = judge(offers, seat, choice.offer, choice.values)
        step = game.apply(state, move, Chance(seed, number))
        yield move, step
        state = step.state


def play(
    game: Game[Any],
    study: Study[Any, Any],
    lineup: Sequence[Bot],
    options: Mapping[str, str],
    seed: bytes,
) -> tuple[bool, Any]:
    """Whether the game finished, and its observer's record."""
    bots = seat_bots(lineup)
    observer = study.observer({seat: bot.id for seat, bot in bots.items()})
    state = opening(game, bots, options, seed).state
    for move, step in moves(game, study, bots, state, seed):
        observer.see(state, move, step)
        state = step.state
    return game.over(state), observer.record(state)
