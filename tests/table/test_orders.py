"""Standing orders make ordinary moves, and tell nobody anything until they do."""

import pytest

from gloaming.engine import Pick
from gloaming.engine.random_fill import fill
from gloaming.engine.translation import ENGLISH
from gloaming.games import GAMES
from gloaming.table.bot_turns import next_bot_move
from tests.support.api import gather
from tests.support.fuzzing import Fuzzer, every_house_rule
from tests.support.games import FIRST_GAMES
from tests.support.server import wait_until
from tests.support.shadows import play_until
from tests.support.tables import ClockedTable


def order(table, seat, **picks):
    fields = table.offers(seat, "table.order")[0].fields
    table.do(seat, "table.order", **{it.name: it.initial for it in fields} | picks)


def let_orders_act(table):
    while table.play_bot():
        pass


def in_a_conflict():
    table = ClockedTable("shadows", style="post")
    table.play_until(lambda it: it.view.phase == "framing" and len(it.view.strings) >= 2)
    (framer,) = table.look().awaited
    cards = [it.id for it in table.look().view.cards if it.kind in ("chosen", "ordinary")]
    watcher = next(seat for seat in table.seats if seat != framer)
    table.do(framer, "shadows.scene.frame", cards=cards, audience=watcher)
    table.play_until(lambda it: it.view.phase == "playing")
    one, other = table.open_table.play.stage.actors
    table.do(one, "shadows.conflict.call", defender=other)
    return table, one, other


def tokens(table, seat):
    return next(it.tokens for it in table.look().view.players if it.seat == seat)


def test_a_conflict_between_orders_needs_no_more_of_either_player():
    table, one, other = in_a_conflict()
    before = tokens(table, one), tokens(table, other)
    fields = table.offers(one, "table.order")[0].fields
    assert len(next(it for it in fields if it.name == "uses").options) >= 3
    order(table, one, most=1)
    let_orders_act(table)
    assert table.look().awaited == (other,)
    order(table, other, most=3)
    let_orders_act(table)
    (settled,) = table.open_table.play.stage.settled
    assert settled.winner == other
    assert "Your standing order conceded" in table.log(one)
    assert "Your standing order" not in table.log(other)
    assert (before[0] - tokens(table, one), before[1] - tokens(table, other)) == (1, 2)


def test_an_order_uses_what_was_picked_in_that_order_and_then_asks():
    table, one, _ = in_a_conflict()
    fields = table.offers(one, "table.order")[0].fields
    last = next(it for it in fields if it.name == "uses").options[-1]
    order(table, one, uses=[last.id], then="ask")
    let_orders_act(table)
    fight = table.open_table.play.stage.conflict
    assert [blow.target for blow in fight.exchange] == [last.target]
    order(table, fight.turn, most=0, then="ask")
    assert next_bot_move(table.open_table) is None


def test_an_order_closes_the_scene_once_the_others_have_played_their_parts():
    table = ClockedTable("shadows", style="post")
    table.play_until(lambda it: it.view.phase == "playing")
    scene = table.open_table.play.stage
    order(table, scene.framer, close="done")
    assert not table.play_bot()
    for seat in set(scene.actors) - {scene.framer}:
        table.do(seat, "shadows.scene.done")
    assert table.play_bot()
    assert table.look().view.phase == "ratifying"


def test_nobody_else_is_told_anything_of_what_an_order_says():
    told = []
    for picks in ({"most": 0}, {"most": 9, "then": "ask"}):
        table, one, other = in_a_conflict()
        lines = table.log(one)
        order(table, other, **picks)
        assert table.log(one) == lines
        looks = [table.look(seat) for seat in (None, *table.seats) if seat != other]
        told.append([ENGLISH.encode((it.step, it.view, it.offers, it.deadlines)) for it in looks])
    assert told[0] == told[1]


def test_an_order_can_be_cancelled_waits_in_a_pause_and_does_not_outlast_an_undo():
    table, one, _ = in_a_conflict()
    order(table, one)
    table.do(one, "table.cancel_order")
    assert not table.play_bot()
    order(table, one)
    table.do(one, "table.pause")
    assert not table.play_bot()
    table.do(one, "table.resume")
    assert table.play_bot()
    table.do(one, "table.undo")
    assert not table.play_bot()
    assert "has ended, because a move was undone" in table.log(one)


def test_only_its_player_is_told_that_an_order_has_ended_with_its_scene():
    table, one, _ = in_a_conflict()
    order(table, one)
    table.play_until(lambda it: it.view.phase == "ratifying")
    told = [seat for seat in (None, *table.seats) if "the scene is over" in table.log(seat)]
    assert told == [one]


@pytest.mark.parametrize("stand", [12, 21])
def test_an_order_plays_its_card_and_stands_where_it_said(stand):
    table = ClockedTable("texarkana", 2, style="post")
    table.play_until(lambda it: table.offers("s1", "texarkana.test"))
    card = table.look("s2").view.hand[-1].id
    order(table, "s2", card=card, stand=stand)
    offer = table.offers("s1", "texarkana.test")[0]
    picks = (it for it in offer.fields if isinstance(it, Pick) and it.min)
    table.send("s1", offer, {it.name: it.initial or [it.options[0].id] for it in picks})
    let_orders_act(table)
    played = table.open_table.play.last.test
    assert played.cards[0] == card
    assert len(played.cards) > 1 or stand == 12
    assert not table.offers("s2", "table.cancel_order")
    assert "its card has left your hand" in table.log("s2")


@pytest.mark.parametrize("name", FIRST_GAMES)
def test_any_order_makes_only_legal_moves(name):
    acted = 0
    for seed, options in enumerate(list(every_house_rule(GAMES[name]))[:8]):
        fuzz = Fuzzer(GAMES[name], 3, options, seed, interruptions=0.7, table_moves=0)
        for table in fuzz.steps(150):
            seat = fuzz.chance.pick(fuzz.seats)
            for offer in (it for it in table.offers.for_seat(seat) if it.verb == "table.order"):
                fuzz.send(seat, offer, fill(offer, fuzz.chance, str))
            acted += bool(fuzz.play_bot())
    assert acted > 5


def test_the_server_follows_an_order_with_its_player_gone(server):
    one, other = play_until(gather(server, "shadows"), "shadows.conflict.call")
    other.do("table.order", most=0)
    one.do("table.order")
    called = one.do("shadows.conflict.call", defender=other.seat)
    wait_until(lambda: one.offers("shadows.conflict.call"), "the Conflict's end")
    assert one.look()["step"] == called + 2


def test_no_order_closes_the_scene_before_a_winner_has_said_what_happens():
    table, framer, other = in_a_conflict()
    order(table, framer, most=0, close="done")
    table.do(framer, "shadows.conflict.concede")
    table.do(other, "shadows.scene.done")
    assert not table.play_bot()
    table.do(other, "shadows.conflict.tell", words="I keep the key.")
    assert table.play_bot()
    assert table.look().view.phase == "ratifying"
