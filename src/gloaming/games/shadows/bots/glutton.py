"""A player who Feeds whenever it can."""

from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.casual import ACTIVATE, BIND_NEW, CORRUPT, REVEAL, Casual


class Glutton(Casual):
    """Spends in order to be hungry, and Reveals in order to have something to eat."""

    schemes = (*[REVEAL] * 6, *[BIND_NEW] * 3, CORRUPT)
    masks = 0.4
    quarrels = 1.0
    stubbornness = 0.9
    hungry_at = 9

    def feed(self) -> Choice | None:
        if not self.can("feed"):
            return None
        return self.do("feed", points=self.ids("feed", "points")[-1:])

    def fight(self) -> Choice | None:
        return (None if self.can(ACTIVATE) else self.feed()) or super().fight()
