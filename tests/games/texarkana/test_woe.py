"""An example for each rule of Woe. A test's name begins with its rule's key."""

import pytest

from tests.support.texarkana import ADA, DEALER, ELI, Table


@pytest.fixture
def table():
    """Session one with three players: five Woe."""
    return Table()


def test_woe_start__the_third_session_with_four_players_opens_with_eight():
    table = Table(players=4)
    assert table.woe == 6
    table.next_session()
    table.next_session()
    assert (table.view().session, table.woe) == (3, 8)


def test_woe_start__counts_only_tonights_posse():
    table = Table(players=4, start=False)
    table.do(ELI, "attend")
    table.do(DEALER, "session.start")
    assert table.woe == 5


def test_woe_play__a_played_skull_gives_one(table):
    table.call()
    table.play("9-skulls")
    assert table.woe == 6


def test_woe_flip__each_skull_flipped_by_either_side_gives_one(table):
    table.call()
    table.play("5-horns")
    table.flip("2-skulls", "3-skulls")
    assert table.woe == 7
    table.stand("K-skulls", "Q-skulls")
    assert table.woe == 9
    assert [gain.rule for gain in table.view().last.gains] == ["woe.flip"] * 4


def test_woe_flip__even_the_skull_that_busts(table):
    table.call()
    table.play("K-horns")
    table.flip("Q-horns", "5-skulls")
    assert table.woe == 6


@pytest.mark.parametrize(("skulls", "gained"), [(0, 0), (1, 1), (3, 1)])
def test_woe_discard__one_for_the_effect_however_many_skulls(table, skulls, gained):
    table.hold(ADA, *["2-skulls", "3-skulls", "4-skulls"][:skulls])
    table.do(DEALER, "force_discard", who=ADA, count=3)
    table.do(ADA, "discard", cards=table.hand()[:3])
    assert table.woe == 5 + gained


@pytest.mark.parametrize(("result", "gained"), [(Table.win, 0), (Table.lose, 1)])
def test_woe_invocation__failing_one_gives_one(table, result, gained):
    table.do(ADA, "invoke")
    table.do(DEALER, "invocation.set")
    result(table)
    assert table.woe == 5 + gained


def test_woe_only__a_skull_played_into_a_failed_invocation_gives_two(table):
    table.do(ADA, "invoke")
    table.do(DEALER, "invocation.set")
    table.lose("2-skulls")
    assert table.woe == 7


def test_woe_only__dealing_drawing_and_a_second_burn_give_none():
    table = Table(start=False)
    table.stack("2-skulls")
    table.do(DEALER, "session.start")
    table.stack("3-skulls")
    table.do(DEALER, "award", who=ADA, reason="Rest")
    assert {"2-skulls", "3-skulls"} <= set(table.hand())
    table.call(horror="yes")
    table.lose(wager="flaw:2")
    table.do(ADA, "burn", card="3-skulls")
    assert table.woe == 5


def test_woe_dealer__none_carries_over(table):
    table.set_woe(20)
    table.end_session()
    assert table.woe == 0
    table.do(DEALER, "session.start")
    assert table.woe == 6


def test_presence_add__each_chip_adds_one_and_failure_burns(table):
    table.call(difficulty=1, woe=2)
    table.play("K-horns")
    table.flip("9-horns")
    table.stand("K-clubs", "7-clubs")
    assert table.view().last.difficulty.sum == "+1, +2 Presence = +3"
    assert not table.outcome.success
    assert (table.burned, table.hero().will, table.woe) == (["K-horns"], 4, 3)


def test_presence_add__it_shows_itself_even_on_a_success(table):
    table.call(woe=1)
    table.win()
    assert table.burned == []
    assert table.due(DEALER) == {"manifest"}
    assert any("proud" in it for it in table.field(DEALER, "manifest", "words").suggestions)
    table.do(DEALER, "manifest", words="The flies go still.")
    assert table.outcome.manifestation == "The flies go still."


def test_presence_add__no_more_than_the_pool(table):
    assert table.choices(DEALER, "test", "woe") == ["0", "1", "2", "3", "4", "5"]


def test_presence_violence__a_chip_in_violence_is_no_presence(table):
    table.do(DEALER, "violence.begin", kind="free-for-all")
    assert table.refusal(DEALER, "test", woe=2) == "presence.violence"
    assert table.refusal(DEALER, "encounter", woe=1) == "presence.violence"
    table.call(woe=1)
    table.win()
    assert table.view().last.difficulty.use == "horrific"
    assert table.due(DEALER) == {"damage"}


def test_horrific_add__one_chip_stays_and_adds_one_to_everyones_tests(table):
    table.turn_horrific()
    assert (table.view().last.difficulty.total, table.woe) == (1, 4)
    assert table.refusal(DEALER, "test", woe=1) == "horrific.add"
    table.call(ELI)
    table.play("K-horns")
    table.flip("7-horns")
    table.stand("K-clubs", "7-clubs")
    assert not table.outcome.success
    assert table.woe == 4


def test_horrific_burn__every_failure_burns_for_the_rest_of_the_scene(table):
    table.do(DEALER, "violence.begin", kind="free-for-all")
    table.call(woe=1)
    table.lose()
    assert table.hero().will == 4
    table.settle()
    table.do(DEALER, "violence.end")
    table.call(ELI)
    table.lose()
    assert table.hero(ELI).will == 3
    table.do(DEALER, "scene.open")
    table.call(ELI)
    table.lose()
    assert table.hero(ELI).will == 3


def test_horrific_span__the_chip_is_secret_until_its_test_is_revealed(table):
    table.do(DEALER, "violence.begin", kind="shootout")
    table.call(woe=1)
    table.play("K-horns")
    assert (table.view(ADA).scene.horrific, table.view(ADA).test.risks) == (False, ())
    table.stand()
    assert table.view(ADA).scene.horrific


def test_horrific_span__it_counts_in_encounters_and_invocations_until_the_violence_ends(table):
    table.turn_horrific()
    table.call(verb="encounter")
    table.win()
    assert table.view().last.difficulty.sum == "0, +1 Encounter, +1 Horrific = +2"
    table.do(ADA, "invoke")
    table.do(DEALER, "invocation.set")
    table.win()
    assert table.view().last.difficulty.total == 1
    table.do(DEALER, "violence.end")
    table.call()
    table.win()
    assert table.view().last.difficulty.total == 0


def test_encounter_spend__one_chip_adds_one_and_will_is_at_risk(table):
    table.call(ELI, "encounter", difficulty=2)
    assert (table.woe, table.due(ELI)) == (4, {"play"})
    table.lose()
    assert (table.view().last.difficulty.total, table.hero(ELI).will) == (3, 3)


def test_encounter_spend__needs_a_chip_that_is_not_in_a_test(table):
    table.call(woe=5)
    table.play("K-horns")
    assert table.refusal(DEALER, "encounter") == "woe.secret"
    table.stand("K-clubs", "Q-clubs")
    assert table.refusal(DEALER, "encounter") == "woe.empty"


def test_encounter_timing__a_test_with_no_card_is_set_aside_and_its_chips_return(table):
    table.call(woe=5, aim="Climb down")
    table.call(ELI, "encounter")
    assert (table.view().test.seat, table.view(DEALER).woe) == (ELI, 4)
    table.win()
    assert table.view().test is None
    assert table.field(DEALER, "test", "aim").initial == "Climb down"


def test_encounter_timing__once_a_card_is_down_it_comes_straight_after(table):
    table.call()
    table.play("K-horns")
    table.call(ELI, "encounter")
    assert (table.view().test.seat, table.view().waiting.seat) == (ADA, ELI)
    assert table.refusal(DEALER, "encounter") == "encounter.timing"
    table.stand()
    assert (table.view().last.seat, table.view().test.seat) == (ADA, ELI)
    assert table.refusal(DEALER, "encounter") == "encounter.timing"


def test_encounter_timing__further_chips_make_it_a_presence_too(table):
    table.call(verb="encounter", woe=2)
    assert table.woe == 4
    table.lose()
    assert (table.view().last.difficulty.total, table.woe, table.hero().will) == (3, 2, 4)
    assert table.due(DEALER) == {"manifest"}


def test_woe_secret__hidden_chips_leave_the_public_pool_at_the_reveal(table):
    table.call(woe=2)
    assert (table.view(ADA).woe, table.view(DEALER).woe) == (5, 3)
    table.win()
    assert (table.view(ADA).woe, table.view(DEALER).woe) == (3, 3)


def test_woe_empty__an_empty_pool_is_the_sign_to_close(table):
    table.call(woe=5)
    assert not table.view().sign
    table.win()
    assert table.view().sign


def test_woe_sign__it_stays_up_and_forces_nothing(table):
    table.set_woe(1)
    table.call(verb="encounter")
    table.win("K-skulls")
    assert (table.woe, table.view().sign) == (1, True)
    assert table.due(DEALER) == {"test", "session.end"}


def test_woe_sign__a_skull_before_the_reveal_keeps_the_pool_from_emptying(table):
    table.call(woe=5)
    table.play("K-horns")
    table.stand("K-skulls", "Q-clubs")
    assert (table.woe, table.view().sign) == (1, False)
