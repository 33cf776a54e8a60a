"""An example for each rule of characters and sessions. A name begins with its rule's key."""

import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from gloaming.engine import Refused, Seat
from gloaming.games.texarkana import GAME
from gloaming.games.texarkana.cards import faces
from tests.support.texarkana import ADA, DEALER, ELI, ROSA, FromTheTop, Table


@pytest.fixture
def table():
    return Table()


def test_every_rule_has_an_example():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    shown = {".".join(key) for key in re.findall(r"^def test_([a-z]+)_([a-z]+)__", source, re.M)}
    assert shown == set(GAME.rulebook.rules)


def test_setup_players__one_dealer_and_a_posse_of_one_to_six():
    assert (GAME.about.min_seats, GAME.about.max_seats) == (2, 7)
    seats = [Seat("s1", "Ann"), Seat("s2", "Bo", lead=True)]
    view = GAME.view(GAME.start(seats, {}, FromTheTop()).state, None)
    assert (view.dealer, [rider.seat for rider in view.posse]) == ("s2", ["s1"])


def test_deck_cards__ace_to_king_in_nine_suits_and_skulls_are_never_trumps(table):
    cards = faces(Table(start=False).state.deck)
    assert len(set(cards)) == 117
    assert list(Counter(card.suit for card in cards).values()) == [13] * 9
    trumps = table.choices(DEALER, "test", "trumps")
    assert {card.suit for card in cards} - set(trumps) == {"skulls"}


def test_deck_empty__the_discards_are_shuffled_in_burned_cards_too(table):
    table.call(horror="yes")
    table.lose("2-horns")
    table.state = replace(table.state, deck=(), discards=table.state.discards + table.state.deck)
    table.do(DEALER, "award", who=ELI, reason="Rest")
    assert table.hand(ELI)[-1] == "2-horns"
    assert (table.view().deck, table.view().discards) == (117 - 16, 0)


def test_character_sheet__scores_start_from_one_to_ten_and_everyone_can_read_it():
    table = Table(characters=False)
    for score in ("will", "grit", "coin", "luck"):
        assert table.choices(ADA, "character.write", score) == [str(n) for n in range(1, 11)]
    table.do(ADA, "character.write", name="Nell", moniker="Doc", flaws="Vain, Idle", will=9)
    nell = table.view(ELI).posse[0].character
    assert (nell.sheet.moniker, nell.sheet.flaws, nell.will) == ("Doc", ("Vain", "Idle"), 9)


def test_character_entry__a_ready_made_one_can_be_taken_once_and_changed_until_dealt_in():
    table = Table(players=2, characters=False)
    table.do(ADA, "character.take", character="ada")
    assert table.refusal(ELI, "character.take", character="ada") == "character.entry"
    assert table.refusal(DEALER, "session.start") == "character.entry"
    sheet = table.hero().sheet
    table.do(ADA, "character.write", name="Ida Crane")
    assert table.hero().sheet == replace(sheet, name="Ida Crane")
    table.do(ELI, "character.take", character="eli")
    table.do(DEALER, "session.start")
    assert table.offer(ADA, "character.write") is None


def test_will_hand__is_the_number_of_cards_and_stops_at_ten(table):
    table.do(DEALER, "award", who=ROSA, amount=5, reason="A promise kept")
    assert (table.hero(ROSA).will, len(table.hand(ROSA))) == (10, 10)
    table.call(ROSA)
    table.win(wager="flaw:2")
    assert (table.hero(ROSA).will, len(table.hand(ROSA))) == (10, 10)


def test_hand_secret__even_from_the_dealer(table):
    table.hold(ADA, "Q-masks")
    table.call()
    for seat in (DEALER, ELI, None):
        assert "Q-masks" not in repr((table.view(seat), seat and table.offers(seat)))
    assert "Q-masks" in repr(table.view(ADA))


def test_will_none__no_more_tests_but_a_new_character_is_dealt_in_at_once(table):
    table.do(DEALER, "force_discard", who=ADA, count=5, how="random", replace="no")
    assert table.choices(DEALER, "test", "who") == [ELI, ROSA]
    table.do(ADA, "character.take", character="june")
    assert len(table.hand()) == 6
    assert [(it.name, it.condition) for it in table.view().fallen] == [("Ada Crane", "broken")]


def test_will_none__tests_waiting_on_the_dead_are_cancelled_and_their_chips_return(table):
    table.call(woe=2)
    table.play("K-horns")
    table.call(verb="encounter", woe=1)
    assert table.view(DEALER).woe == 1
    table.do(DEALER, "kill", who=ADA)
    view = table.view(DEALER)
    assert (view.test, view.waiting, view.woe, table.hand()) == (None, None, 5, [])


def test_will_none__with_nobody_to_test_the_dealer_may_end_the_session_or_the_campaign():
    table = Table(players=1)
    table.do(DEALER, "kill")
    assert table.refusal(DEALER, "test") == "will.none"
    assert table.due(DEALER) == {"session.end", "campaign.end"}


@pytest.mark.parametrize("fate", ["down", "dead"])
def test_grit_none__the_dealer_says_dead_or_down(table, fate):
    table.do(DEALER, "resource", who=ADA, amount=-9, reason="A bad fall")
    assert table.due(DEALER) == {"verdict"}
    table.do(DEALER, "verdict", fate=fate)
    assert table.view().posse[0].condition == fate


def test_resource_change__the_dealer_does_it_in_the_open_with_a_reason(table):
    with pytest.raises(Refused, match="cannot be empty"):
        table.do(DEALER, "resource", who=ADA, resource="coin", amount=3)
    table.do(DEALER, "resource", who=ADA, resource="coin", amount=3, reason="The bounty")
    assert table.step.lines[0].text == "Ada Crane gains 3 Coin: The bounty."
    table.do(DEALER, "injure", who=ADA, injury="Snakebite")
    assert (table.hero().coin, table.hero().injuries) == (9, ("Snakebite",))
    table.do(DEALER, "heal")
    assert table.hero().injuries == ()


def test_resource_change__a_player_spends_only_what_they_have(table):
    table.do(ELI, "spend", "coin", amount=1)
    assert table.offer(ELI, "spend", "coin").refusal.rule == "resource.change"
    assert table.offer(ELI, "resource") is None
    table.end_session()
    table.do(ELI, "spend", "luck", amount=2)
    assert table.hero(ELI).luck == 5


def test_session_start__the_whole_deck_is_dealt_from_by_will(table):
    table.call(horror="yes")
    table.lose()
    table.next_session()
    assert [rider.cards for rider in table.view().posse] == [4, 4, 7]
    assert (table.view().deck, table.view().discards) == (117 - 15, 0)


def test_session_reward__two_grit_or_one_will_up_to_ten_if_the_table_agrees(table):
    table.correct(ELI, grit=9)
    table.do(DEALER, "session.end")
    for seat, reward in ((ADA, "will"), (ELI, "grit"), (ROSA, "grit")):
        table.do(seat, "reward.claim", reward=reward)
    for seat, answer in ((ADA, "yes"), (ELI, "yes"), (ROSA, "no")):
        table.do(DEALER, "reward.judge", seat, answer=answer)
    assert (table.hero(ADA).will, table.hero(ELI).grit, table.hero(ROSA).grit) == (6, 10, 5)


def test_session_ledger__scores_and_conditions_are_written_down_and_carry_over(table):
    table.do(DEALER, "injure", who=ADA, injury="Snakebite")
    table.do(ADA, "spend", "coin", amount=4)
    table.next_session()
    row = table.view().ledger[0].rows[0]
    assert (row.coin, row.injuries) == (table.hero().coin, table.hero().injuries)
    assert (row.coin, row.injuries) == (2, ("Snakebite",))


def test_campaign_end__when_the_force_is_beaten_or_everyone_has_fallen(table):
    assert table.choices(DEALER, "campaign.end", "ending") == ["beaten"]
    for seat in (ADA, ELI, ROSA):
        table.do(DEALER, "kill", who=seat)
    table.do(DEALER, "campaign.end", ending="fallen")
    assert (table.view().ending, len(table.view().ledger)) == ("fallen", 1)


def test_campaign_close__each_player_gives_an_epilogue(table):
    table.end_session()
    assert table.due(DEALER) == {"session.start", "campaign.end"}
    table.do(DEALER, "campaign.end")
    for seat in (ADA, ELI, ROSA):
        assert not GAME.over(table.state)
        table.do(seat, "epilogue", words="They go east.")
    assert GAME.over(table.state)


def test_campaign_close__players_may_miss_a_session_or_join_between_two(table):
    assert not GAME.admits(table.state)
    table.end_session()
    assert GAME.admits(table.state)
    table.take(GAME.reseat(table.state, [*table.seats, Seat("s5", "Di")], FromTheTop()))
    table.do("s5", "character.take", character="amos")
    table.do(DEALER, "attendance", present=[ADA, ROSA, "s5"])
    table.do(DEALER, "session.start")
    assert [rider.cards for rider in table.view().posse] == [5, 0, 7, 5]
    table.do(ELI, "attend")
    assert (len(table.hand(ELI)), table.woe) == (4, 6)
