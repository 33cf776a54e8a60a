from tests.support.texarkana import ADA, DEALER, ELI, ROSA


def test_session_reward__two_grit_or_one_will_up_to_ten_if_the_table_agrees(table):
    table.correct(ELI, grit=9)
    table.do(DEALER, "session.end")
    for seat, reward in ((ADA, "will"), (ELI, "grit"), (ROSA, "grit")):
        table.do(seat, "reward.claim", reward=reward)
    for seat, answer in ((ADA, "yes"), (ELI, "yes"), (ROSA, "no")):
        table.do(DEALER, "reward.judge", seat, answer=answer)
    assert (table.hero(ADA).will, table.hero(ELI).grit, table.hero(ROSA).grit) == (6, 10, 5)
