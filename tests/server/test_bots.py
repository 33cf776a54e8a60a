import pytest

from tests.support.api import carry, gather, make_table
from tests.support.shadows import awaited, others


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
