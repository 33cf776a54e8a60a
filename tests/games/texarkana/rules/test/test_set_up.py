import pytest

from tests.support.texarkana import ADA, DEALER, ELI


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
    assert table.view(DEALER).test.difficulty.total == -2
    assert table.view(ADA).test.difficulty is None


def test_test_difficulty__against_a_character_it_is_their_rating(table):
    table.do(DEALER, "foe.add", name="The Deacon", masks=2, clubs=-1)
    table.call(verb="test.against", trumps=["clubs"])
    assert table.view(DEALER).test.difficulty.total == -1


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


def test_a_trait_of_a_players_own_is_proposed_as_it_was_last_applied(table):
    table.do(DEALER, "correct.sheet", ADA, traits="Reads Latin")
    table.call(trumps="tomes")
    table.do(DEALER, "trait", effect="score:1")
    table.win()
    for trumps, proposed in (("horns", ()), ("tomes", ("score:1",))):
        table.call(trumps=trumps)
        assert table.field(DEALER, "trait", "effect").initial == proposed
        table.do(DEALER, "withdraw")
