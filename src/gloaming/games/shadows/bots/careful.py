"""A player who means to inherit: as much Hold as it can get, with a rival always more Exposed."""

from collections.abc import Iterator
from functools import cached_property

from gloaming.engine import SeatId
from gloaming.engine.bots import Choice
from gloaming.games.shadows.bots.casual import (
    ACTIVATE,
    BIND,
    BIND_NEW,
    CALL,
    FRAME,
    NEW_FACADE,
    REVEAL,
    SEVER,
    STUNT,
    Casual,
)
from gloaming.games.shadows.bots.projection import Projection, implicated
from gloaming.games.shadows.views.types import CardView, MachinationView
from gloaming.games.shadows.web import CardId

_MOST_CONFLICTS = 3
_OPENING_BACKLASHES = 2
_FEINTS = 0.5


def edible(card: CardView) -> list[str]:
    slots = enumerate(card.characteristics if card.kind != "other" else ())
    return [f"{card.id}:{slot}" for slot, it in slots if slot and it and not it.fed_by]


def marked(card: CardView, seat: SeatId) -> bool:
    return any(it and it.fed_by == seat for it in card.characteristics)


class Careful(Casual):
    def decide(self) -> Choice | None:
        if self._feinting:
            return Casual(self.view, list(self.offers.values()), self.seat, self.chance).decide()
        return super().decide()

    @property
    def _feinting(self) -> bool:
        """It plays some early scenes for the story, or four of it would always open alike."""
        view = self.view
        # A game of two or three Backlashes is too short to give any of it away.
        opening = (view.last_backlash or 0) >= 2 * _OPENING_BACKLASHES > 2 * view.backlashes
        return opening and bool(view.cards) and self.whim("feint", _FEINTS)

    @cached_property
    def projection(self) -> Projection:
        return Projection(self.view, self.seat)

    def _safe(self, card: CardView) -> bool:
        """To feed on. A second mark on a card adds Hold, and nothing to the total."""
        return marked(card, self.seat) or self.projection.affords(self.projection.depth[card.id])

    def _appeal(self, card: CardView) -> tuple[bool, int]:
        return marked(card, self.seat), self.projection.depth[card.id]

    @property
    def _room(self) -> int:
        """Tension that can be added before the Backlash."""
        return self.view.threshold - self.view.tension

    @property
    def _last_act(self) -> bool:
        return self.view.backlashes + 1 == self.view.last_backlash

    @property
    def _wants_the_end(self) -> bool:
        return self._last_act and not self.projection.slain and self.projection.lead > 0

    @property
    def _dreads_backlash(self) -> bool:
        """Even with one more mark."""
        return self.me.at_risk or (self._last_act and self.projection.lead < 0)

    def frame(self) -> Choice | None:
        """Its best hunting grounds, with its strongest rivals kept in the Audience."""
        allowed = [self.cards[card] for card in self.ids(FRAME, "cards") if card in self.cards]
        allowed = sorted((it for it in allowed if not it.owner), key=self._appeal, reverse=True)
        larder = [card.id for card in allowed if edible(card) and self._safe(card)][:2]
        deepest = sorted((it.id for it in allowed), key=self.projection.depth.__getitem__)[-1:]
        rivals = self.chance.shuffled([it for it in self.view.players if it.seat != self.seat])
        audience = [it.seat for it in sorted(rivals, key=lambda it: it.hold)[1:]]
        return self.do(FRAME, cards=list(dict.fromkeys(larder + deepest)), audience=audience)

    def _gain(self, bind: tuple[CardId, CardId] | None = None, sever: str | None = None) -> float:
        ties = [it.ends for it in self.view.strings if it.id != sever] + ([bind] if bind else [])
        return Projection(self.view, self.seat, ties).score - self.projection.score

    def _betrayals(self) -> Iterator[tuple[float, str, dict[str, list[str]]]]:
        """Binds that lead the dots to a rival's cards, and Severs that keep them from its own."""
        depth, reach = self.projection.depth, self.projection.reach
        ends = [option for option in self.options(BIND, "ends") if option.id in self.cards]
        ends.sort(key=lambda option: depth[option.id])
        for far in ends:
            if depth[far.id] > reach and set(implicated(self.cards[far.id])) - {self.seat}:
                partners = (it.id for it in ends if it is not far and it.id not in far.excludes)
                if near := next(partners, None):
                    yield self._gain(bind=(far.id, near)), BIND, {"ends": [far.id, near]}
        if self.projection.totals[self.seat]:
            for string in self.ids(SEVER, "string"):
                yield self._gain(sever=string), SEVER, {"string": [string]}

    def scheme(self) -> Choice | None:
        gain, kind, picks = max(self._betrayals(), key=lambda it: it[0], default=(0, "", {}))
        if gain >= 1:
            return self.do(kind, **picks)
        blanks = self.ids(REVEAL, "card")
        holds = {player.other.id: player.hold for player in self.view.players}
        if theirs := [it for it in blanks if ":" in it]:
            return self.do(REVEAL, card=max(theirs, key=lambda it: holds[it.partition(":")[0]]))
        if plots := [self.cards[it] for it in blanks if self._safe(self.cards[it])]:
            return self.do(REVEAL, card=max(plots, key=self._appeal).id)
        if anchors := self.ids(BIND_NEW, "card"):
            return self.do(BIND_NEW, card=max(anchors, key=self.projection.depth.__getitem__))
        return super().scheme()

    def _worth(self, it: MachinationView) -> float:
        ids = [target.split(":")[1] for target in it.targets]
        if it.kind == "sever":
            return self._gain(sever=ids[0]) - 0.1
        if it.kind == "corrupt":
            return 0.5 if self._wants_the_end else -0.5 if self._dreads_backlash else -0.1
        if it.kind == "bind" and len(ids) == 2:
            return -2 if self.me.other.id in ids else self._gain(bind=(ids[0], ids[1]))
        card = self.cards[ids[0]]
        if card.kind == "other" and it.kind == "reveal":
            return -2 if card.owner == self.seat else 1
        if it.kind == "bind":
            return (
                0.2 if self.projection.depth[card.id] == max(self.projection.depth.values()) else 0
            )
        return 0.5 if self._safe(card) else -0.2

    def ratify(self) -> Choice | None:
        worth = {it.seat: self._worth(it) for it in self.chance.shuffled(self.scene.machinations)}
        wanted = [seat for seat in worth if worth[seat] > 0] or [max(worth, key=worth.__getitem__)]
        return self.do("ratify.vote", machinations=wanted)

    def _meal(self) -> str | None:
        """A characteristic that it would feed on now, if it were hungry."""
        if self.scene.calm or (self._room == 1 and self._dreads_backlash):
            return None
        if self.me.other.id in self.scene.cards and self._dreads_backlash:
            return None
        cards = [self.cards[card] for card in self.scene.cards]
        cards = [card for card in cards if edible(card) and self._safe(card)]
        return edible(max(cards, key=self._appeal))[0] if cards else None

    def feed(self) -> Choice | None:
        """As lightly as it can, unless it can bring on an End that it would inherit."""
        meal = self._meal() if self.can("feed") else None
        if not meal:
            return None
        points = self.ids("feed", "points")
        ending = self._last_act and self.projection.lead >= 0 and not self.projection.slain
        return self.do("feed", trait=meal, points=points[-1:] if ending else points[:1])

    def mask(self) -> Choice | None:
        depth = self.projection.depth
        anchor = max(self.ids(NEW_FACADE, "card"), key=depth.__getitem__, default=None)
        if anchor and self.projection.affords(depth[anchor] + 1):
            return self.do(NEW_FACADE, card=anchor)
        return None

    def act(self) -> Choice | None:
        if choice := self.mask() or self.feed():
            return choice
        # A full pool cannot Feed, and a Conflict is the way to spend a token.
        sated = self.me.tokens == self.view.most_tokens
        if sated and self.can(CALL) and self.quarrelled < _MOST_CONFLICTS and self._meal():
            return self.do(CALL)
        return None

    def fight(self) -> Choice | None:
        if choice := self.feed():
            return choice
        if self._wants_the_end and self.can(STUNT) and not self.scene.calm:
            return self.do(STUNT, tokens="1")
        hungry = self.me.tokens == self.view.most_tokens and self._meal()
        uses = [
            it for it in self.ids(ACTIVATE, "use") if (it in self.conflict.free) != bool(hungry)
        ]
        return (
            self.do(ACTIVATE, use=self.chance.pick(uses)) if uses else self.do("conflict.concede")
        )

    def forfeit(self) -> Choice | None:
        """A blank, unless losing a doomed Facade would save its life."""
        choices, projection = self.ids("exposure.forfeit", "facade"), self.projection
        nearest = min((it for it in choices if it in self.cards), key=projection.depth.__getitem__)
        shed = projection.slain and projection.depth[nearest] <= projection.reach
        return self.do(
            "exposure.forfeit", facade=nearest if shed or choices[0] in self.cards else choices[0]
        )
