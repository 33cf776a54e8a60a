"""Randomness that depends only on a secret seed, the step, and how many draws came before."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The draws of one step. A different `purpose` gives draws that say nothing of these.

    >>> Chance(b"seed", 7).below(100) == Chance(b"seed", 7).below(100)
    True
    """

    __slots__ = ("_occasion", "_seed", "draws")

    def __init__(self, seed: bytes, step: int, purpose: str = "game") -> None:
        self._seed = seed
        self._occasion = f"{purpose}/{step}/"
        self.draws = 0

    def _draw(self) -> int:
        self.draws += 1
        digest = blake2b(f"{self._occasion}{self.draws}".encode(), key=self._seed, digest_size=16)
        return int.from_bytes(digest.digest())

    def below(self, count: int) -> int:
        """A whole number from 0 to `count` - 1."""
        return self._draw() % count

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
