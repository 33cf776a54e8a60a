"""With the table's own verbs, and players who fall silent, play can always go on."""

import pytest

from gloaming.games import GAMES
from gloaming.table.actions.deadlines import DAY
from gloaming.table.clock import AWAY_AFTER
from tests.support.fuzzing import Fuzzer
from tests.support.games import FIRST_GAMES

STYLES = ("aloud", "written", "post")
TRIED = ("skip", "undo", "rewind", "stand_in", "hand_over", "pause", "narrate", "style", "object")


def go_on(fuzz, awake):
    """What people who want to play do, with no help from the rest. Returns once play has moved."""
    table = fuzz.open_table
    before = table.play, table.offers.handed
    for _ in range(12):
        if (table.play, table.offers.handed) != before or table.offers.over:
            return
        offers = {it.verb: seat for seat in awake for it in fuzz.offers(seat)}
        clearing = "table.reclaim", "table.withdraw", "table.object", "table.resume"
        if verb := next((it for it in clearing if it in offers), None):
            fuzz.do(offers[verb], verb)
        elif here := [seat for seat in table.offers.awaited if seat in awake]:
            fuzz.play_due(here[0])
        elif not fuzz.play_bot():
            silent = next(seat for seat in table.offers.awaited if seat in table.table.people)
            fuzz.do(awake[0], "table.skip", seat=silent)
            for seat in awake[1:]:
                fuzz.do(seat, "table.agree")
            fuzz.wait(10 * (DAY if table.table.style == "post" else AWAY_AFTER))
    raise AssertionError(f"Play cannot go on: {fuzz.log()[-800:]}")


@pytest.mark.parametrize("name", FIRST_GAMES)
def test_any_two_players_can_move_play_on_from_wherever_the_table_has_got_to(name):
    used = set()
    for seed in range(6):
        fuzz = Fuzzer(GAMES[name], 3 + seed % 3, {}, seed, table_moves=0.3, style=STYLES[seed // 2])
        for table in fuzz.steps(300):
            fuzz.wait(fuzz.chance.pick([0, 0, 1, AWAY_AFTER]))
            if table.step % 3 == 0:
                first = fuzz.chance.below(len(fuzz.seats))
                go_on(fuzz, (fuzz.seats * 2)[first : first + 2])
            assert list(table.game.faults(table.play)) == []
        used |= fuzz.verbs
    assert {f"table.{it}" for it in TRIED} <= used
