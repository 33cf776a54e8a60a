"""Shows a lone visitor a Conflict in the first scene, then a Feeding, a stunt and a Backlash."""

from gloaming.engine import SeatId
from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.casual import ACTIVATE, CALL, FRAME, REVEAL, STUNT, Casual


class Guide(Casual):
    pace = 2.0
    patience = 25.0

    @property
    def visitor(self) -> SeatId:
        """They made the table, so they have its first seat."""
        return self.view.players[0].seat

    @property
    def fed(self) -> bool:
        return any(player.sums.marks for player in self.view.players)

    @property
    def touring(self) -> bool:
        """Once there is nothing left to show, it plays casually."""
        return not self.view.backlashes or not self.fed

    def frame(self) -> Choice | None:
        """The visitor always acts."""
        watchers = [it.seat for it in self.view.players if it.seat not in (self.seat, self.visitor)]
        cards = self.ids(FRAME, "cards")
        cards = cards[:2] if self.touring else self.chance.sample(cards, min(2, len(cards)))
        return self.do(FRAME, cards=cards, audience=watchers[:1])

    def scheme(self) -> Choice | None:
        """First of all, the Chosen One needs something to be fed on."""
        chosen = self.view.cards[0]
        food = any(it and not it.fed_by for it in chosen.characteristics[1:])
        if self.touring and not food and chosen.id in self.ids(REVEAL, "card"):
            return self.do(REVEAL, card=chosen.id)
        return super().scheme()

    def ratify(self) -> Choice | None:
        return self.do("ratify.vote", machinations=self.ids("ratify.vote", "machinations"))

    def act(self) -> Choice | None:
        if not self.touring or self.scene.calm:
            return super().act()
        if not self.masked and (choice := self.mask()):
            return choice
        if self.can("feed") and not self.fed:
            return self.do("feed")
        if self.can(CALL) and not self.scene.settled:
            foes = self.ids(CALL, "defender")
            return self.do(CALL, defender=self.visitor if self.visitor in foes else foes[0])
        if self.can("feed"):
            return self.do("feed", points=self.ids("feed", "points")[-1:])
        return None

    def fight(self) -> Choice | None:
        """It leads once and answers once, and then lets the visitor win."""
        if not self.touring:
            return super().fight()
        exchange = self.conflict.exchange
        if not exchange and self.fed and self.can(STUNT):
            return self.do(STUNT, tokens=self.ids(STUNT, "tokens")[:2][-1])
        if self.can(ACTIVATE) and (not exchange or (len(exchange) < 3 and self.conflict.owed)):
            return self.do(ACTIVATE)
        return self.do("conflict.concede")
