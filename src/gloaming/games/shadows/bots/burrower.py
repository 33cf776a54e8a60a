"""A second rule of thumb to try against the careful player: stay out of the dots' reach."""

from functools import cached_property

from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.casual import NEW_FACADE
from gloaming.games.shadows.bots.projection import Projection
from gloaming.games.shadows.bots.stacker import Stacker
from gloaming.games.shadows.views.types import CardView


class Burrower(Stacker):
    """Chains its Facades near the limit of the dots, and feeds only where no dot will reach."""

    @cached_property
    def projection(self) -> Projection:
        return Projection(self.view, self.seat)

    @cached_property
    def larder(self) -> list[CardView]:
        depth = self.projection.depth
        beyond = [card for card in self.view.cards if depth[card.id] > self.projection.reach]
        return sorted((it for it in beyond if it.kind != "other"), key=lambda it: -depth[it.id])

    def act(self) -> Choice | None:
        depth = self.projection.depth
        anchor = max(self.ids(NEW_FACADE, "card"), key=depth.__getitem__, default=None)
        if anchor and depth[anchor] + 1 >= self.projection.reach:
            return self.do(NEW_FACADE, card=anchor)
        return super().act()
