"""A player who never Feeds."""

from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.casual import Casual


class Hermit(Casual):
    def feed(self) -> Choice | None:
        return None
