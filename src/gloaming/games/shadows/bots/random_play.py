"""A player who does anything that the rules allow."""

from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.base import BaseBot


class Random(BaseBot):
    def decide(self) -> Choice | None:
        offers = [offer for offer in self.offers.values() if offer.verb != "shadows.web.drag"]
        if self.view.phase != "playing":
            return self.any_due()
        if self.seat in self.scene.actors and self.seat not in self.scene.done:
            offer = self.chance.pick([it for it in offers if it.verb != "shadows.scene.bored"])
            if not offer.due:
                return self.fill(offer)
        return self.close_scene()
