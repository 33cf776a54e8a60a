import random

from tests.support.api import Player, answer, carry, gather, join, make_table, play_one


def names(player):
    return [seat["name"] for seat in player.look()["seats"]]


def test_the_start_is_the_hosts_and_is_due_once_enough_are_seated(server):
    host, guest = gather(server, "shadows", 2, start=False)
    start = next(it for it in host.look()["offers"] if it["verb"] == "table.start")
    assert not start["due"]
    assert host.send(start).json()["rule"] == "setup.players"
    join(host, "Cy")
    assert host.offer("table.start")["due"]
    assert guest.send(host.offer("table.start")).status_code == 409


def test_a_code_finds_the_table_only_while_it_is_taking_players(server):
    host, *_ = gather(server, "shadows", start=False)
    code = host.look()["code"]
    typed = f"{code[:3]}-{code[3:]} ".lower()
    assert answer(server.http.get(f"/api/codes/{typed}")) == {"table": host.table}
    host.do("table.start")
    assert host.look()["code"] is None
    assert server.http.get(f"/api/codes/{code}").status_code == 404
    late = host.spectator.post("/seats", {"name": "Late"})
    assert (late.status_code, late.json()["rule"]) == (409, "setup.players")


def test_a_full_table_takes_nobody_more(server):
    host, *_ = gather(server, "shadows", 6, start=False)
    assert "full" in host.spectator.post("/seats", {"name": "Gus"}).json()["message"]


def test_a_name_that_is_taken_gets_a_number(server):
    host = make_table(server, "shadows", "Ann")
    join(host, " ann\n")
    join(host, "Bo").do("table.rename", name="Ann")
    assert names(host) == ["Ann", "ann 2", "Ann 3"]


def test_a_new_name_reaches_the_game(server):
    players = gather(server, "shadows")
    players[1].do("table.rename", name="Boadicea")
    assert "Boadicea" in str(players[0].look()["view"])


def test_the_host_reorders_and_removes_and_sets_the_house_rules(server):
    ann, bo, _, di = gather(server, "shadows", 4, start=False)
    ann.do("table.reorder", order=["s3", "s1", "s4", "s2"])
    with bo.socket() as socket:
        ann.do("table.remove", seat=bo.seat)
        assert socket.reply()["status"] == 401
    assert bo.get().status_code == 401
    ann.do("table.house_rules", tokens="6")
    ann.do("table.house_rules", length="short", tokens=[], threshold=[])
    ann.do("table.start")
    assert names(di) == ["Cy", "Ann", "Di"]
    assert di.look()["options"] == {
        "length": "short",
        "dots": "backlash",
        "threshold": "players",
        "tokens": "6",
    }


def test_when_the_host_leaves_the_next_takes_over_and_the_last_out_deletes_the_table(server):
    ann, bo = gather(server, "texarkana", 2, start=False)
    ann.do("table.leave")
    assert [(it["host"], it["lead"]) for it in bo.look()["seats"]] == [(True, True)]
    bo.do("table.leave")
    assert bo.spectator.get().status_code == 404


def test_the_dealers_chair_can_be_handed_over(server):
    ann, bo = gather(server, "texarkana", 2, start=False)
    ann.do("table.lead", seat=bo.seat)
    assert [(it["host"], it["lead"]) for it in bo.look()["seats"]] == [(True, False), (False, True)]


def test_the_same_seats_play_again_with_the_same_tokens(server):
    players = gather(server, "shadows", options={"length": "open"})
    players[2].do("table.boundary", text="Spiders")
    play_one(players, random.Random(1))
    carry(players, "table.end")
    assert players[0].look()["status"] == "over"
    players[1].do("table.again")
    again = Player(server, players[0].look()["sequel"], token=players[2].token).look()
    assert (again["status"], again["you"], again["options"]["length"]) == ("lobby", "s3", "open")
    assert again["boundaries"] == [{"kind": "line", "text": "Spiders"}]
    assert not players[0].offers("table.again")


def test_a_host_who_has_gone_does_not_host_the_next_game(server):
    ann, bo, cy = gather(server, "shadows")
    carry([bo, cy, ann], "table.stand_in", seat=ann.seat)
    bo.do("table.pause")
    carry([bo, cy], "table.end")
    cy.do("table.again")
    assert Player(server, cy.look()["sequel"], token=cy.token).offer("table.start")["due"]
