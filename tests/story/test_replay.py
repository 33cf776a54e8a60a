import pytest

from gloaming.games import GAMES
from tests.story.support import agree, do, fuzzed, public, views_in


@pytest.mark.parametrize("game", GAMES)
def test_each_frame_is_what_a_spectator_saw(game):
    fuzzer = fuzzed(game, 0, business=0)
    seen = {sitting.step: public(sitting) for sitting in fuzzer.steps(120)}
    *earlier, (_, last) = views_in(fuzzer.sitting).items()
    assert len(earlier) > 40
    assert all(view == seen[step] for step, view in earlier)
    assert last == public(fuzzer.sitting)


@pytest.mark.parametrize("game", GAMES)
def test_narration_among_moves_that_were_taken_back_does_not_show_them(game):
    fuzzer = fuzzed(game, 30, business=0, interruptions=0)
    sitting = fuzzer.sitting
    before, step = public(sitting), sitting.step
    while public(sitting) == before:
        fuzzer.move()
    do(sitting, "s2", "table.narrate", text="The lamp gutters.")
    narrated = sitting.step
    while sitting.history.moves[-1].step > step:
        do(sitting, "s1", "table.undo")
        agree(sitting)
    later = {at: view for at, view in views_in(sitting).items() if at > step}
    assert later == {narrated: before}
