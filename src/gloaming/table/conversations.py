"""Reads the present scene's conversation from the log, as one seat heard it.

Whispers are left out, since a bot answers in public.
"""

from itertools import islice, takewhile
from typing import Any

import msgspec

from gloaming.engine import Game, SeatId
from gloaming.engine.conversation import Conversation, Post, with_double_quotes
from gloaming.engine.translation import language_of
from gloaming.table.actions import narration
from gloaming.table.history import History
from gloaming.table.state import Position

ANOTHER_LINE = "table.another_line"
_STEPS_HEARD = 400
_POSTS_REMEMBERED = 60


def conversation(
    game: Game[Any], position: Position[Any], history: History, seat: SeatId
) -> Conversation:
    table, scene = position.table, game.scene(position.play)
    start = max(history.scenes[-1] if history.scenes else 0, len(history.rows) - _STEPS_HEARD)
    removed = {it for it in history.removed if it >= start and it not in history.withdrawn}
    sent_back = _sent_back(history, removed)
    standing = takewhile(lambda step: step >= start, reversed(history.posts))
    posts: list[Post] = []
    called, rejected = None, []
    for step in sorted({*standing, *removed}):
        row = history.rows[step] if step in removed else history.row(step)
        for line in row.voices:
            text, by_person = line.told(None)[0], line.seat in table.people and not line.bot
            if not (text and line.seat) or (by_person and step in removed):
                continue
            if step in sent_back:
                called = line.seat
                rejected.append(text)
                continue
            if by_person or (called == line.seat and row.poster):
                called = None
            text = "" if step in removed else with_double_quotes(text) if by_person else text
            speaker, with_move = line.spoken_by, not row.poster
            posts.append(Post(step, line.seat, speaker, text, by_person, with_move, line.rule))
    if table.handed and scene and table.handed[1] == scene.id:
        called = called or (None if table.handed[0] in table.people else table.handed[0])
    since = takewhile(lambda it: not it.by_person, reversed(posts))
    spoken = any(it.seat == seat and not it.with_move for it in since)
    # Whoever runs the game answers each player in turn, and tells what comes of their moves.
    leads = table.seat(seat).lead
    may_post = seat not in table.people and (leads or called == seat or not spoken)
    return Conversation(
        seat,
        tuple(posts),
        table.people,
        scene.cast if scene else (),
        narration.bot_offer(game, table, position.play, seat) if may_post else None,
        called,
        tuple(rejected),
        tuple(it.id for it in table.seats if it.bot and narration.answers(game, it)),
        moves=_moves_since(history, start) if leads and seat not in table.people else (),
        language=language_of(table.language).code,
        earlier=_posts_before(history, start, table.people) if leads else (),
    )


def _posts_before(history: History, start: int, people: tuple[SeatId, ...]) -> tuple[Post, ...]:
    steps = (step for step, by in reversed(history.posts.items()) if step < start and by in people)
    return tuple(
        Post(step, line.seat, line.spoken_by, with_double_quotes(text), True)
        for step in sorted(islice(steps, _POSTS_REMEMBERED))
        for line in history.row(step).voices
        if line.seat and not line.bot and (text := line.told(None)[0])
    )


def _moves_since(history: History, start: int) -> tuple[tuple[int, SeatId, str], ...]:
    recent = list(takewhile(lambda it: it.step >= start, reversed(history.moves)))
    made = ((it, msgspec.json.decode(history.rows[it.step].move)) for it in reversed(recent))
    return tuple((it.step, it.by, move[0]) for it, move in made if it.by and move)


def _sent_back(history: History, removed: set[int]) -> set[int]:
    """Of these posts, those that were removed by asking for another line."""
    later = history.rows[min(removed) :] if removed else []
    moves = ((row, msgspec.json.decode(row.move)) for row in later if row.removes)
    return {step for row, move in moves if move and move[0] == ANOTHER_LINE for step in row.removes}
