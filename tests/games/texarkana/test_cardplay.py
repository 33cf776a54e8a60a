"""An example for each rule of tests and violence. A test's name begins with its rule's key."""

import pytest

from tests.support.texarkana import ADA, DEALER, ELI, Table

DILIGENT, PROUD = "characteristic:0", "flaw:2"


@pytest.fixture
def table():
    return Table()


def test_test_stakes__everyone_sees_the_aim_the_cost_and_the_trumps(table):
    table.call(aim="Read the carving", stakes="The rope gives way", trumps=["tomes", "horns"])
    test = table.view().test
    assert (test.title, test.stakes) == ("Read the carving", "The rope gives way")
    assert test.trumps == ("tomes", "horns")


def test_test_stakes__only_who_has_to_be_given(table):
    fields = table.offer(DEALER, "test").fields
    assert [it.name for it in fields if it.min and not it.initial] == ["who"]


def test_test_difficulty__is_secret_and_from_minus_three_to_three(table):
    assert table.choices(DEALER, "test", "difficulty") == [str(it) for it in range(-3, 4)]
    table.call(difficulty=-2)
    assert table.view(DEALER).test.difficulty.base == -2
    assert table.view(ADA).test.difficulty is None


def test_test_difficulty__against_a_character_it_is_their_rating(table):
    table.do(DEALER, "foe.add", name="The Deacon", masks=2, clubs=-1)
    table.call(verb="test.against", trumps=["clubs"])
    assert table.view(DEALER).test.difficulty.base == -1


@pytest.mark.parametrize(("effect", "score"), [("trump:horns", 13), ("score:-2", 8)])
def test_test_traits__add_a_trump_or_move_the_score(table, effect, score):
    table.call()
    table.play("K-horns")
    table.do(DEALER, "trait", effect=effect)
    assert table.view(ELI).test.player.score == score
    assert table.offer(DEALER, "trait") is None


def test_test_traits__one_who_cannot_bust_drops_the_card_and_stands(table):
    table.call()
    table.do(DEALER, "trait", effect="steady")
    table.play("K-horns")
    table.flip("9-horns")
    table.stack("5-skulls", "K-clubs", "8-clubs")
    table.do(ADA, "flip")
    last = table.view().last
    assert (last.dropped.id, last.player.score, last.outcome.success) == ("5-skulls", 19, True)
    assert table.woe == 6


@pytest.mark.parametrize(
    ("wager", "result", "luck", "will"),
    [
        (DILIGENT, Table.win, 3, 5),
        (DILIGENT, Table.lose, 1, 5),
        (PROUD, Table.win, 2, 6),
        (PROUD, Table.lose, 2, 4),
    ],
)
def test_test_wager__a_characteristic_for_luck_or_a_flaw_for_will(table, wager, result, luck, will):
    table.call()
    result(table, wager=wager)
    assert (table.hero().luck, table.hero().will, len(table.hand())) == (luck, will, will)


def test_test_wager__each_characteristic_once_a_session(table):
    table.call()
    table.win(wager=DILIGENT)
    table.call()
    assert table.refusal(ADA, "play", wager=DILIGENT) == "test.wager"
    table.win()
    table.next_session()
    table.call()
    assert table.refusal(ADA, "play", wager=DILIGENT) is None


@pytest.mark.parametrize(("result", "will"), [(Table.win, 5), (Table.lose, 4)])
def test_test_horror__failure_burns_without_any_woe(table, result, will):
    table.call(horror="yes")
    result(table)
    assert (table.hero().will, table.woe) == (will, 5)


def test_test_burn__once_however_many_reasons(table):
    table.call(horror="yes", woe=2)
    table.lose("2-horns")
    assert len(table.outcome.burns) == 2
    assert (table.burned, table.hero().will) == (["2-horns"], 4)


def test_test_burn__a_card_that_does_not_burn_is_replaced(table):
    table.call()
    table.lose("2-horns")
    assert len(table.hand()) == 5
    assert "2-horns" not in table.hand()


def test_test_burn__a_lost_flaw_takes_a_second_card_if_the_first_burns_anyway(table):
    table.hold(ADA, "2-horns", "7-masks")
    table.call(horror="yes")
    table.lose("2-horns", wager=PROUD)
    table.do(ADA, "burn", card="7-masks")
    assert (table.burned, table.hero().will) == (["2-horns", "7-masks"], 3)


def test_test_burn__unless_there_is_no_second_card(table):
    table.correct(ADA, will=1)
    table.call(horror="yes")
    table.lose(wager=PROUD)
    assert (table.hero().will, table.due(ADA)) == (0, set())


def test_test_burn__a_won_flaw_makes_up_for_the_last_card_burned(table):
    table.correct(ADA, will=1)
    table.do(ADA, "invoke")
    table.do(DEALER, "invocation.set")
    table.win(wager=PROUD)
    assert (table.burned, len(table.hand())) == (["K-horns"], 1)


def test_test_play__courts_are_ten_aces_eleven_or_one_and_over_21_fails(table):
    table.call(difficulty=-3)
    table.play("A-horns")
    table.flip("J-horns")
    assert table.view().test.player.count == 21
    table.flip("Q-horns")
    assert table.view().test.player.count == 21
    table.flip("A-masks")
    last = table.view().last
    assert (last.player.bust, last.outcome.success, last.dealer.cards) == (True, False, ())
    assert last.difficulty.base == -3


@pytest.mark.parametrize(
    ("card", "difficulty", "success"),
    [
        ("9-horns", 0, True),
        ("9-horns", 1, False),
        ("9-tomes", 3, True),
        ("8-tomes", 3, False),
        ("6-horns", -3, True),
    ],
)
def test_test_resolve__reach_the_dealers_count_plus_the_difficulty(
    table, card, difficulty, success
):
    table.call(trumps="tomes", difficulty=difficulty)
    table.play(card)
    table.flip("10-tomes")
    table.stand("K-clubs", "6-clubs", "3-clubs")
    assert (table.view().last.dealer.count, table.outcome.success) == (19, success)


def test_test_resolve__the_dealer_stands_on_17_and_a_bust_loses_whatever_the_difficulty(table):
    table.call()
    table.play("2-horns")
    table.stand("A-clubs", "6-clubs")
    assert len(table.view().last.dealer.cards) == 2
    table.call(difficulty=3, woe=5)
    table.win("2-horns")
    assert table.outcome.success


def test_test_resolve__a_trump_cannot_bust_you(table):
    table.call(trumps="tomes")
    table.play("A-tomes")
    table.flip("K-horns")
    assert table.view().test.player.sum == "21, +3 trump = 24"


def test_test_judge__each_side_flips_up_to_ten_and_woe_is_kept():
    table = Table(resolution="dealer-judges")
    table.call(woe=1)
    table.play("K-horns")
    table.flip(*(f"{rank}-masks" for rank in range(2, 11)), "K-skulls")
    assert table.refusal(ADA, "flip") == "test.judge"
    table.flip("2-skulls", seat=DEALER)
    table.do(ADA, "stand")
    assert (table.view(ADA).test.difficulty, table.view().test.player.count) == (None, None)
    table.do(DEALER, "judge", result="failure")
    assert (table.woe, table.burned, table.due(DEALER)) == (6, ["K-horns"], {"manifest"})


def test_invocation_use__tomes_no_woe_always_burns_and_once_a_session(table):
    table.do(ADA, "invoke")
    assert table.view().test.trumps == ("tomes",)
    assert table.refusal(DEALER, "invocation.set", woe=1) == "invocation.use"
    table.do(DEALER, "invocation.set", difficulty=1)
    assert table.refusal(DEALER, "encounter") == "invocation.use"
    table.win()
    assert table.hero().will == 4
    assert table.refusal(ADA, "invoke") == "invocation.use"
    table.next_session()
    assert table.refusal(ADA, "invoke") is None


@pytest.mark.parametrize(("replace", "will"), [("yes", 5), ("no", 3)])
def test_effect_discard__face_up_with_or_without_replacements(table, replace, will):
    before = table.hand()
    table.do(DEALER, "force_discard", who=ADA, count=2, how="random", replace=replace)
    shown = {card.id for card in table.view().discard.cards}
    assert shown == set(before) - set(table.hand())
    assert (len(shown), table.hero().will, len(table.hand())) == (2, will, will)


def test_effect_discard__no_more_than_the_hand(table):
    table.do(DEALER, "force_discard", who=ELI, count=10)
    assert table.field(ELI, "discard", "cards").min == 4


@pytest.mark.parametrize(("kind", "grit", "injuries"), [("free-for-all", 4, 0), ("shootout", 2, 1)])
def test_violence_kinds__a_shootout_doubles_damage_and_injures(table, kind, grit, injuries):
    table.do(DEALER, "foe.add", name="The Deacon", damage=2)
    table.do(DEALER, "violence.begin", kind=kind)
    table.call(ELI, "test.against")
    table.lose()
    table.do(DEALER, "damage", injury="")
    assert (table.hero(ELI).grit, len(table.hero(ELI).injuries)) == (grit, injuries)


def test_foe_list__damage_is_proposed_from_the_sheet_and_the_dealer_may_change_it(table):
    table.do(DEALER, "foe.add", name="The Deacon", grit=6, pistols=2)
    table.do(DEALER, "violence.begin", kind="free-for-all")
    table.call(ELI, "test.against", trumps=["pistols", "clubs"])
    assert (table.view(ELI).test.against, table.view(ELI).screen) == ("The Deacon", None)
    table.win()
    assert table.view().last.difficulty.base == 2
    assert table.field(DEALER, "damage", "damage").initial == ("2",)
    table.do(DEALER, "damage", damage=5)
    assert table.view(DEALER).screen.foes[0].grit == 1


def test_violence_bounds__tests_within_it_are_acts_of_violence_and_it_ends_with_the_scene(table):
    table.do(DEALER, "scene.open", title="The ford")
    table.do(DEALER, "violence.begin", kind="free-for-all")
    table.call()
    assert table.view().test.kind == "violence"
    assert table.refusal(DEALER, "violence.end") == "violence.bounds"
    table.call(verb="encounter")
    table.win()
    assert "damage" not in table.due(DEALER)
    table.do(DEALER, "scene.close")
    table.call()
    assert (table.view().test.kind, table.view().scene.number) == ("plain", 2)
