from collections import Counter

from msgspec.structs import replace

from gloaming.games.texarkana.cards import faces
from tests.support.texarkana import ADA, DEALER, ELI, ROSA, Table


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
