"""Who is told of which step."""

import pytest

from gloaming.alerts.occasions import Alert, alerts_for
from gloaming.alerts.wording import body
from gloaming.table.actions.deadlines import DAY
from tests.support.games import FIRST_GAMES
from tests.support.tables import ClockedTable
from tests.table.test_orders import in_a_conflict, let_orders_act, order


def listen(table):
    """A list that gains each alert from now on."""
    told, accept = [], table.open_table.accept

    def accepting(outcome):
        told.extend(alerts_for(table.open_table, outcome).items())
        accept(outcome)

    table.open_table.accept = accepting
    return told


def taken(told):
    brief = sorted((seat, alert.occasion) for seat, alert in told)
    told.clear()
    return brief


@pytest.mark.parametrize("style", ["aloud", "post"])
@pytest.mark.parametrize("game", FIRST_GAMES)
def test_whoever_is_awaited_has_been_told_once_unless_they_moved_last(game, style):
    table = ClockedTable(game, 4, style=style, start=False)
    told = listen(table)
    table.do("s1", "table.start")
    knowing, runs = {"s1"}, 0
    for _ in range(300):
        if not (awaited := set(table.open_table.offers.awaited)):
            break
        assert taken(told) == [(seat, "move") for seat in sorted(awaited - knowing)]
        mover = table.play_due()
        knowing = awaited | {mover}
        runs += mover in table.open_table.offers.awaited
    assert runs > 10


def test_the_host_is_told_when_the_game_can_start():
    table = ClockedTable("shadows", 1, start=False)
    told = listen(table)
    for name in ("Bo", "Cy", "Di"):
        table.join(name)
    assert taken(told) == [("s1", "start")]


def test_a_pause_and_its_end_tell_everybody_alike():
    table = ClockedTable("shadows", style="post")
    told = listen(table)
    for verb in ("pause", "resume"):
        table.do("s2", f"table.{verb}")
        assert dict(told) == dict.fromkeys(table.seats, Alert(verb, table.open_table.title))
        told.clear()


def test_a_vote_is_the_others_move_and_the_end_is_news():
    table = ClockedTable("shadows")
    told = listen(table)
    table.do("s2", "table.end")
    table.do("s1", "table.agree")
    assert taken(told) == [("s1", "vote"), ("s3", "vote")]
    table.do("s3", "table.agree")
    table.do("s1", "table.rename", name="Anne")
    assert taken(told) == [("s1", "end"), ("s2", "end")]


def test_a_deadline_brings_one_reminder_and_silence_one_goodnight():
    table = ClockedTable("shadows", 4, style="post")
    told, (slow,) = listen(table), table.look().awaited
    table.wait(DAY * 3 / 4)
    assert body(told[0][1], table.now).endswith("waiting for you. You have about 6 hours.")
    table.wait(DAY / 4)
    assert body(told[1][1], table.now + 5).endswith("your move. You have about 24 hours.")
    assert taken(told) == sorted([(slow, "reminder"), (table.look().awaited[0], "move")])
    table.wait(100 * DAY)
    assert [seat for seat, occasion in taken(told) if occasion == "sleep"] == table.seats
    (awaited,) = table.open_table.offers.awaited
    table.do(next(seat for seat in table.seats if seat != awaited), "table.wake")
    assert taken(told) == [(awaited, "move")]


def test_a_player_with_an_order_is_told_only_when_it_asks_them():
    table, one, other = in_a_conflict()
    order(table, one, most=1, then="ask")
    order(table, other, most=3)
    told = listen(table)
    let_orders_act(table)
    assert (table.look().awaited, taken(told)) == ((one,), [(one, "move")])
