"""A rule of thumb that a person could follow, to see whether it beats the careful player."""

from functools import cached_property

from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.careful import edible, marked
from gloaming.games.shadows.bots.casual import ACTIVATE, BIND_NEW, CALL, FRAME, REVEAL, Casual
from gloaming.games.shadows.views.types import CardView


class Stacker(Casual):
    """Picks one card clean, since three marks there count once against it. Wears no Facade."""

    @cached_property
    def larder(self) -> list[CardView]:
        """The cards that it would feed on, best first."""
        cards = [card for card in self.view.cards if not card.owner]
        mine = [card for card in cards if marked(card, self.seat)]
        return mine or [
            card
            for card in reversed(cards)
            if not any(it and it.fed_by for it in card.characteristics)
        ]

    def frame(self) -> Choice | None:
        allowed = self.ids(FRAME, "cards")
        cards = [card.id for card in (*self.larder, *self.view.cards[::-1]) if card.id in allowed]
        others = [player.seat for player in self.view.players if player.seat != self.seat]
        return self.do(FRAME, cards=cards[:1], audience=self.chance.shuffled(others)[1:])

    def scheme(self) -> Choice | None:
        plots = [card.id for card in self.larder if card.id in self.ids(REVEAL, "card")]
        if plots:
            return self.do(REVEAL, card=plots[0])
        return self.do(BIND_NEW) if self.can(BIND_NEW) else super().scheme()

    def act(self) -> Choice | None:
        meals = [it for card in self.larder if card.id in self.scene.cards for it in edible(card)]
        if meals and self.can("feed"):
            return self.do("feed", trait=meals[0], points=self.ids("feed", "points")[:1])
        # A full pool cannot Feed, and a Conflict is the way to spend a token.
        sated = meals and self.me.tokens == self.view.most_tokens and not self.scene.calm
        return self.do(CALL) if sated and self.can(CALL) and self.quarrelled < 3 else None

    def fight(self) -> Choice | None:
        if self.me.tokens == self.view.most_tokens and self.can(ACTIVATE):
            return self.do(ACTIVATE)
        return self.do("conflict.concede")
