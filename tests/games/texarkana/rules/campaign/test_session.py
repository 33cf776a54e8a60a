from gloaming.engine import Seat
from gloaming.games.texarkana import GAME
from tests.support.texarkana import ADA, DEALER, FromTheTop


def test_session_start__the_whole_deck_is_dealt_from_by_will(table):
    table.call(horror="yes")
    table.lose()
    table.next_session()
    assert [len(it.hand) for it in table.state.players] == [4, 4, 7]
    assert (table.view().deck, table.view().discards) == (117 - 15, 0)


def test_session_ledger__scores_and_conditions_are_written_down_and_carry_over(table):
    table.do(DEALER, "injure", who=ADA, injury="Snakebite")
    table.do(ADA, "spend", "coin", amount=4)
    table.next_session()
    row = table.view().ledger[0].rows[0]
    assert (row.coin, row.injuries) == (table.hero().coin, table.hero().injuries)
    assert (row.coin, row.injuries) == (2, ("Snakebite",))


def test_a_newcomer_undone_into_a_session_sits_out_and_the_same_seats_change_nothing(table):
    same = GAME.reseat(table.state, table.seats, FromTheTop())
    assert (same.state, same.lines) == (table.state, ())
    table.take(GAME.reseat(table.state, [*table.seats, Seat("s5", "Di")], FromTheTop()))
    assert not table.view().posse[-1].present
