"""Several processes on one PostgreSQL database, with no sticky routing."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Socket, answer, at_random, due, gather, join, make_table
from tests.support.server import Server
from tests.support.shadows import log_of


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    database = postgres.new_database()
    one, two = (Server(tmp_path_factory.mktemp("process"), database=database) for _ in range(2))
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.start, (one, two)))  # At once, so both try to migrate.
    yield one, two
    for server in (one, two):
        server.__exit__(None, None, None)


pytestmark = pytest.mark.xdist_group("many processes")


def play_beside_bots(players, rng, moves):
    """Bots race the people here, so a move may find that its offer has gone."""
    with players[0].socket() as socket:
        for _ in range(moves):
            snapshot = socket.until(
                lambda it: it["status"] == "over" or {p.seat for p in players} & set(it["awaited"])
            )
            if snapshot["status"] == "over":
                return True
            for player in players:
                seen = player.look()
                if offers := due(seen):
                    offer = rng.choice(offers)
                    assert player.send(offer, at_random(offer, rng)).status_code in (200, 409, 422)
            socket.reach(player.look()["step"])
    return False


@pytest.mark.slow
def test_seats_on_two_processes_play_one_game_with_bots_and_either_can_be_killed(pair):
    one, two = pair
    ann = make_table(one, "shadows", options={"length": "short"})
    bo = join(ann.at(two), "Bo")
    ann.do("table.add_bot")
    ann.do("table.add_bot")
    ann.at(two).do("table.start")
    rng = random.Random(1)
    for doomed, survivor in ((one, two), (two, one)):
        play_beside_bots([ann, bo], rng, 4)
        ann.at(doomed).do("table.narrate", text=f"Last words at {doomed.port}.")
        doomed.kill()
        assert f"Last words at {doomed.port}." in log_of(bo.at(survivor))
        play_beside_bots([ann.at(survivor), bo.at(survivor)], rng, 3)
        doomed.start()
    assert play_beside_bots([ann, bo], rng, 2000)
    assert ann.look()["view"] == ann.at(two).look()["view"]


def test_moves_that_race_on_two_processes_all_land_once(pair):
    ann, bo, _ = gather(pair[0], "shadows")
    offer = ann.offer("table.narrate")

    def say(number):
        # Each move is sent to both processes.
        speaker = (ann, bo)[number // 2 % 2].at(pair[number % 2])
        return answer(speaker.send(offer, {"text": f"<{number // 2}>"}, f"{number // 2}"))["step"]

    with ThreadPoolExecutor(6) as pool:
        steps = list(pool.map(say, range(40)))
    assert steps[::2] == steps[1::2]
    assert [log_of(ann).count(f"<{number}>") for number in range(20)] == [1] * 20


def test_each_process_sees_who_is_online_at_the_other(pair):
    ann, bo, _ = gather(pair[0], "shadows")
    with ann.socket() as here:
        with bo.at(pair[1]).socket() as there:
            here.until(lambda it: it["seats"][1]["online"])
            there.until(lambda it: it["seats"][0]["online"])
        here.until(lambda it: not it["seats"][1]["online"])


def test_a_dropped_listen_connection_catches_up(postgres, pair):
    ann, bo, _ = gather(pair[0], "shadows")
    offer = ann.offer("table.narrate")
    database = pair[0].database.rpartition("/")[2]
    with bo.at(pair[1]).socket() as socket:
        # No listener can come back until the move has been made.
        postgres.run_sql(f"ALTER DATABASE {database} ALLOW_CONNECTIONS false")
        dropped = postgres.run_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE datname = '{database}' AND application_name = 'gloaming listener'"
        )
        step = answer(ann.send(offer, {"text": "Unheard."}))["step"]
        postgres.run_sql(f"ALTER DATABASE {database} ALLOW_CONNECTIONS true")
        assert dropped == [(True,), (True,)]
        assert socket.reach(step)["log"][-1]["text"] == "Unheard."


def test_talk_and_typing_cross_between_processes(pair):
    one, two = pair
    ann, bo, _ = gather(one, "shadows")
    with ann.socket() as typist, Socket(bo.at(two), hello={"talk": True}) as other:
        typist.send({"type": "typing"})
        assert other.reply() == {"type": "typing", "seat": ann.seat}

        def say(number):
            sender = ann.at(pair[number % 2])
            return answer(sender.post("/talk", {"id": f"{number // 2}", "text": "Hello"}))["number"]

        with ThreadPoolExecutor(4) as pool:
            assert sorted(pool.map(say, range(12))) == sorted([*range(1, 7)] * 2)
        while other.reply()["count"] < 6:
            pass
        answer(ann.post("/talk", {"id": "last", "text": "Goodbye"}))
        assert other.reply() == {"type": "talk", "count": 7}
