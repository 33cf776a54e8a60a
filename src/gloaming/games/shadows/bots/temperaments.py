"""Simple ways to play, against which the careful one is measured."""

from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.casual import ACTIVATE, BIND_NEW, CORRUPT, REVEAL, Casual
from gloaming.games.shadows.bots.mind import Mind


class Hermit(Casual):
    def feed(self) -> Choice | None:
        return None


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


class Random(Mind):
    def decide(self) -> Choice | None:
        offers = [offer for offer in self.offers.values() if offer.verb != "shadows.web.drag"]
        if self.view.phase != "playing":
            return self.any_due()
        if self.seat in self.scene.actors and self.seat not in self.scene.done:
            offer = self.chance.pick([it for it in offers if it.verb != "shadows.scene.bored"])
            if not offer.due:
                return self.fill(offer)
        return self.close_scene() if self.can("scene.close") else None
