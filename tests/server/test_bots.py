import pytest

from gloaming.table.bot_turns import LONGEST_READING, next_bot_move
from tests.support.api import carry, gather, make_table
from tests.support.shadows import awaited, others
from tests.support.tables import ClockedTable


def with_two_bots(server):
    host = make_table(server, "shadows")
    host.do("table.add_bot")
    host.do("table.add_bot", bot="glutton")
    return host


def test_bots_are_marked_and_take_their_time(serve):
    server = serve("--bot-pace", "1000")
    host = with_two_bots(server)
    assert [seat["bot"] for seat in host.look()["seats"]][::2] == [None, "glutton"]
    step = host.do("table.start")
    if host.offers("shadows.prophecy.speak"):
        step = host.do("shadows.prophecy.speak", line="It begins.")
    assert host.look()["step"] == step

    server.args = ()
    server.restart()
    with host.socket() as socket:
        assert socket.until(lambda it: it["step"] > step), "They carry on after a restart"


def test_a_bot_leaves_time_to_read_what_was_just_told():
    def wait_after(line):
        table = ClockedTable("shadows", 1, seed=1, start=False)
        for verb in ("table.add_bot", "table.add_bot", "table.start"):
            table.do("s1", verb)
        while table.play_bot():
            pass
        table.do("s1", "shadows.prophecy.speak", line=line)
        return next_bot_move(table.open_table)[1].wait

    assert wait_after("Soon.") < 6 < 10 <= wait_after("It is so. " * 10) <= LONGEST_READING


def test_a_bot_stands_in_and_gives_the_seat_back(server):
    players = gather(server, "shadows")
    absent = awaited(players)
    here = others(players, absent)
    with here[0].socket() as socket:
        step = carry([*here, absent], "table.stand_in", seat=absent.seat)
        socket.until(lambda it: it["step"] > step and absent.seat not in it["awaited"])
    assert not [it for it in absent.offers() if it["verb"].startswith("shadows.")]
    absent.do("table.reclaim")
    assert [seat["bot"] for seat in absent.look()["seats"]] == [None] * 3


@pytest.mark.parametrize("game", ["shadows", "texarkana"])
def test_a_tour_starts_at_once_and_comes_round_to_the_visitor(server, game):
    visitor = make_table(server, game, tour=True)
    with visitor.socket() as socket:
        snapshot = socket.until(lambda it: visitor.seat in it["awaited"])
    assert (snapshot["status"], snapshot["tour"]) == ("playing", True)
    assert all(seat["bot"] for seat in snapshot["seats"] if seat["id"] != visitor.seat)
