from gloaming.engine import Seat
from gloaming.games.texarkana import GAME
from tests.support.texarkana import ADA, DEALER, ELI, ROSA, FromTheTop


def test_campaign_end__when_the_force_is_beaten_or_everyone_has_fallen(table):
    assert table.choices(DEALER, "campaign.end", "ending") == ["beaten", "unfinished"]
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
    assert [len(it.hand) for it in table.state.players] == [5, 0, 7, 5]
    table.do(ELI, "attend")
    assert (len(table.hand(ELI)), table.woe) == (4, 6)


def test_the_verdict_says_whether_the_force_was_beaten(table):
    assert GAME.verdict(table.state) == ""
    assert GAME.verdict(GAME.close(table.state, FromTheTop()).state).endswith("is not beaten.")
    table.do(DEALER, "campaign.end", ending="beaten")
    assert GAME.verdict(table.state) == "The Malignant Force is beaten."


def test_an_early_ending_proposes_no_victory(table):
    table.do(DEALER, "campaign.end")
    assert GAME.verdict(table.state).endswith("is not beaten.")
    assert table.due(ADA) == {"epilogue"}
