import pytest

from gloaming.games.texarkana import GAME
from tests.support.texarkana import ADA, DEALER, ELI, ROSA, FromTheTop


def test_session_reward__two_grit_or_one_will_up_to_ten_if_the_table_agrees(table):
    table.correct(ELI, grit=9)
    table.do(DEALER, "session.end")
    for seat, reward in ((ADA, "will"), (ELI, "grit"), (ROSA, "grit")):
        table.do(seat, "reward.claim", reward=reward)
    for seat, answer in ((ADA, "yes"), (ELI, "yes"), (ROSA, "no")):
        table.do(DEALER, "reward.judge", seat, answer=answer)
    assert (table.hero(ADA).will, table.hero(ELI).grit, table.hero(ROSA).grit) == (6, 10, 5)


def closed_without_eli(table):
    table.do(DEALER, "session.end")
    table.do(ADA, "reward.pass")
    table.do(ROSA, "reward.pass")
    assert table.offer(DEALER, "reward.close").label == "Stop waiting for Eli Marsh"
    table.do(DEALER, "reward.close")


@pytest.mark.parametrize("in_session", [False, True])
def test_session_late__the_dealer_closes_without_a_player_who_claims_later(table, in_session):
    closed_without_eli(table)
    assert (table.state.phase, len(table.state.ledger)) == ("between", 1)
    assert table.offer(ADA, "reward.claim") is None
    if in_session:
        table.do(DEALER, "session.start")
    table.do(ELI, "reward.claim", reward="will")
    assert GAME.awaited(table.state) == (DEALER,)
    table.do(DEALER, "reward.judge")
    assert (table.hero(ELI).will, len(table.hand(ELI))) == (5, 5 * in_session)
    assert table.offer(ELI, "reward.claim") is None
    assert len(table.state.ledger) == 1


def test_session_late__a_skip_costs_no_reward_either(table):
    table.do(DEALER, "session.end")
    table.take(GAME.skip(table.state, ELI, FromTheTop()))
    assert (table.hero(ELI).owed, GAME.awaited(table.state)) == (1, (ADA, ROSA))


def test_session_late__an_unanswered_claim_outlasts_the_next_rewards(table):
    closed_without_eli(table)
    table.do(DEALER, "session.start")
    table.do(ELI, "reward.claim", reward="grit")
    table.end_session()
    assert table.offer(ELI, "reward.claim")


def test_session_late__the_epilogues_close_without_a_player_too(table):
    table.do(DEALER, "campaign.end", ending="beaten")
    table.do(ADA, "epilogue", words="She goes home.")
    table.do(DEALER, "epilogue.close")
    assert GAME.over(table.state)
