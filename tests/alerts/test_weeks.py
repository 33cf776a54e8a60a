"""A whole game by post, whose players come to the table only when an alert calls them."""

import heapq
from collections import Counter
from contextlib import closing

import pytest

from gloaming.alerts.occasions import alerts_for
from gloaming.engine.random_fill import fill
from gloaming.store import Append, Create, Store
from gloaming.table.actions.deadlines import DAY
from tests.support.games import FIRST_GAMES
from tests.support.tables import EPOCH, ClockedTable

HOUR = 3600
VANISHES, TRAVELS = "s4", "s3"
EARLY_ENDS = ("texarkana.session.end", "texarkana.campaign.end")


class Group(ClockedTable):
    def __init__(self, game, store):
        options = {"length": "short"} if game == "shadows" else {}
        super().__init__(game, 4, options, style="post", start=False)
        self.store, self.visits, self.back = store, [], {}
        self.called, self.missed, self.alerts = set(), Counter(), Counter()
        store.write([Create(self.open_table)])
        self.restart(0)
        self.do("s1", "table.start")
        self.visit("s1")

    def restart(self, down_for):
        self.up_since = self.now = self.now + down_for
        table = self.open_table = self.store.load("table")
        accept = table.accept

        def accepting(outcome):
            self.store.write([Append("table", outcome.row)])
            self.missed.update(outcome.position.table.missed[len(table.table.missed) :])
            self.called -= {outcome.row.seat, *outcome.position.table.missed}
            self.hear(alerts_for(table, outcome))
            accept(outcome)
            self.called &= set(table.offers.awaited)

        table.accept = accepting

    def hear(self, alerts):
        for seat, alert in alerts.items():
            self.alerts[alert.occasion] += 1
            if alert.occasion == "move":
                assert seat not in self.called, "An alert was doubled"
                self.called.add(seat)
            if alert.occasion != "reminder":
                at = max(self.now, self.back.get(seat, 0)) + (1 + self.chance.below(9)) * HOUR
                heapq.heappush(self.visits, (at, seat))

    def visit(self, seat):
        if seat == VANISHES and self.now > EPOCH + 2 * DAY:
            return
        while due := [it for it in self.open_table.offers.for_seat(seat) if it.due]:
            if due[0].verb == "table.resume":
                return
            going_on = [it for it in due if it.verb not in EARLY_ENDS]
            offer = self.chance.pick(going_on if going_on and self.now < EPOCH + 25 * DAY else due)
            self.send(seat, offer, fill(offer, self.chance, lambda it: "w" * max(it.min, 1)))

    def live(self, days):
        until = self.now + days * DAY
        while self.now < until and not self.open_table.offers.over:
            self.wait(HOUR)
            while self.visits and self.visits[0][0] <= self.now:
                self.visit(heapq.heappop(self.visits)[1])


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_it_finishes_through_a_vanishing_a_holiday_two_restarts_and_a_pause(game, tmp_path):
    with closing(Store(tmp_path / "gloaming.db")) as store:
        group = Group(game, store)
        group.live(4)
        group.do(TRAVELS, "table.away", days=5)
        group.back[TRAVELS] = group.now + 5 * DAY
        group.live(7)
        group.restart(down_for=3 * DAY)
        group.live(2)
        group.do("s2", "table.pause")
        group.live(4)
        group.do("s1", "table.resume")
        group.live(1)
        group.restart(down_for=60)
        assert not group.open_table.offers.over
        group.live(365)
    assert group.open_table.offers.over
    # Nobody comes uncalled, so a lost alert would have been a missed move.
    assert group.missed.keys() == {VANISHES}
    assert group.alerts["reminder"] >= group.missed[VANISHES]
    assert (group.alerts["pause"], group.alerts["resume"], group.alerts["sleep"]) == (4, 4, 0)
