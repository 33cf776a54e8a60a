import pytest

from tests.support.games import FIRST_GAMES
from tests.support.stories import agree, do, fuzzed, public, views_in


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_each_frame_is_what_a_spectator_saw(game):
    fuzzer = fuzzed(game, 0, table_moves=0)
    seen = {open_table.step: public(open_table) for open_table in fuzzer.steps(120)}
    *earlier, (_, last) = views_in(fuzzer.open_table).items()
    assert len(earlier) > 40
    assert all(view == seen[step] for step, view in earlier)
    assert last == public(fuzzer.open_table)


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_narration_among_moves_that_were_taken_back_does_not_show_them(game):
    fuzzers = (fuzzed(game, 12, seed, table_moves=0, interruptions=0) for seed in range(1, 20))
    fuzzer = next(it for it in fuzzers if it.open_table.offers.playing)
    open_table = fuzzer.open_table
    before, step = public(open_table), open_table.step
    while public(open_table) == before:
        fuzzer.move()
    do(open_table, "s2", "table.narrate", text="The lamp gutters.")
    narrated = open_table.step
    while open_table.history.moves[-1].step > step:
        do(open_table, "s1", "table.undo")
        agree(open_table)
    later = {at: view for at, view in views_in(open_table).items() if at > step}
    assert later == {narrated: before}
