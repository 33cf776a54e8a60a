"""What a bot has heard in the present scene, and whether it is its turn to speak.

The table works it out from the log each time, so a bot needs no memory.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gloaming.engine import Offer, Role, SeatId

_SINGLY_QUOTED = re.compile(
    r"(?<![^\s(:—])['‘]([A-Z¿¡](?:(?! ')[^\"“”‘\n]){0,400}?[.,!?…—])['’](?!\w)"
)


def with_double_quotes(text: str) -> str:
    """Many people write speech in single quotation marks, and bots look only for double ones.

    >>> with_double_quotes("'Tis late. I kneel. 'Don't cry, child.' The boys' dog barks.")
    "'Tis late. I kneel. “Don't cry, child.” The boys' dog barks."
    """
    return _SINGLY_QUOTED.sub(r"“\1”", text)


@dataclass(frozen=True, slots=True)
class Post:
    """Somebody's own words, as one seat read them."""

    step: int
    seat: SeatId
    speaker: str | None
    text: str
    """Empty for a bot's post that was removed, which still counts as its answer."""
    by_person: bool
    with_move: bool = False
    """The words were part of a move of the game, such as a scene's opening."""
    rule: str | None = None
    """The rule of that move."""


@dataclass(frozen=True, slots=True)
class Conversation:
    seat: SeatId = ""
    posts: tuple[Post, ...] = ()
    """The oldest is first."""
    people: tuple[SeatId, ...] = ()
    """The seats that no bot plays."""
    cast: tuple[Role, ...] = ()
    offer: Offer | None = None
    """The offer to post. A bot has it once in a scene, and once more after each person's words."""
    called: SeatId | None = None
    """The bot that was handed the scene, or was asked for another line."""
    rejected: tuple[str, ...] = ()
    """The lines in place of which somebody asked for another."""
    listeners: tuple[SeatId, ...] = ()
    """The seats of the bots that can answer."""
    moves: tuple[tuple[int, SeatId, str], ...] = ()
    """The step, seat and verb of each move in the scene. Only a bot that leads gets them."""
    earlier: tuple[Post, ...] = ()
    """The last of what people posted in earlier scenes. Only a bot that leads gets these too."""
    language: str = "en"
    """The table's."""

    @property
    def latest(self) -> Post | None:
        """The last words of any person."""
        return next((it for it in reversed(self.posts) if it.by_person), None)

    @property
    def unanswered(self) -> Post | None:
        """A person's post, if nobody has spoken since and they did not speak for a bot."""
        return self.open_words()

    def open_words(self, *rules: str) -> Post | None:
        """Like `unanswered`, but words that came with a move under one of these rules count too."""
        last = self.posts[-1] if self.posts else None
        if last is None or not last.by_person or (last.with_move and last.rule not in rules):
            return None
        players = {it.seat for it in self.cast if it.name == last.speaker}
        return None if players and last.seat not in players else last

    def has_spoken(self, seat: SeatId) -> bool:
        """Whether the seat has made a post in this scene."""
        return any(it.seat == seat and not it.with_move for it in self.posts)

    def named_in(self, post: Post) -> list[Role]:
        """The other characters whom a post names, in whole or by one capitalized word."""
        found = []
        for role in self.cast:
            words = [it for it in re.findall(r"\w{3,}", role.name) if it[0].isupper()]
            last = role.name.split()[-1:]
            names = "|".join(map(re.escape, [it for it in words if it not in _ARTICLES] or last))
            match = re.search(rf"\b(?:{names})\b", post.text, re.IGNORECASE)
            if match and role.name != post.speaker:
                found.append((match.start(), role))
        return [role for _, role in sorted(found, key=lambda it: it[0])]

    def answerer(self, bots: Sequence[SeatId], *rules: str) -> SeatId | None:
        """Which of these bots should speak now, if any.

        It is the one that was called on, or else the one whose character the unanswered post
        names, or else the last of them to speak. A post that names only people is left to them.
        """
        if self.called:
            return self.called if self.called in bots else None
        if not (post := self.open_words(*rules)):
            return None
        named = [it.seat for it in self.named_in(post) if it.seat != post.seat]
        if named and set(named) <= set(self.people):
            return None
        spoke = [it.seat for it in reversed(self.posts) if not it.with_move]
        return next((it for it in (*named, *spoke, *bots) if it in bots), None)


_ARTICLES = ("The", "Los", "Las")  # not a sentence
