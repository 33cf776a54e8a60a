import pytest

from gloaming.engine import Seat
from gloaming.games.texarkana import GAME
from tests.games.texarkana.rules.campaign.test_adventure import DRY_WELL, opened
from tests.games.texarkana.test_bots import choice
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


def won_without_eli():
    """Eli dies in the adventure's last scene, and Ada wins it."""
    table = opened(4)
    table.do(DEALER, "kill", who=ELI)
    while table.cue.verb != "campaign.end":
        table.follow()
        if table.state.test:
            table.win()
            table.settle()
    return table


def test_the_ending_follows_the_last_scene_without_a_round_of_rewards():
    table = won_without_eli()
    assert table.state.phase == "session"
    table.follow()
    assert (table.state.phase, table.view().last_words) == ("epilogue", DRY_WELL.endings.beaten)


def test_one_who_falls_in_the_finale_is_owed_an_epilogue_and_not_a_new_character():
    table = won_without_eli()
    name = table.hero(ELI).sheet.name
    assert GAME.prompt(table.state, ELI).title == f"{name} has fallen"
    table.end_session()
    assert GAME.prompt(table.state, ELI).title == f"{name} has fallen"
    assert (table.due(ELI), GAME.awaited(table.state)) == (set(), (DEALER,))
    assert choice("careful", table, ELI) is None
    table.follow()
    assert GAME.prompt(table.state, ELI).title == f"Tell what becomes of {name}"


def test_a_dealer_who_rides_on_past_the_finale_has_the_fallen_replaced():
    table = won_without_eli()
    table.next_session()
    assert GAME.prompt(table.state, ELI).title == "Bring a new character when you are ready"


def test_the_epilogue_is_the_fallen_characters_if_the_next_never_rode(table):
    table.do(DEALER, "kill", who=ADA)
    table.end_session()
    table.do(ADA, "character.take", character="amos")
    table.do(DEALER, "campaign.end")
    table.do(ADA, "epilogue", words="They bury her by the well.")
    assert [it.text for it in table.lines[-2:]] == ["Ada Crane", "They bury her by the well."]
    assert [it.name for it in GAME.characters(table.state) if it.seat == ADA] == ["Ada Crane"]


def test_a_player_with_two_characters_in_the_last_session_tells_of_both(table):
    table.do(DEALER, "kill", who=ADA)
    table.do(ADA, "character.take", character="amos")
    table.do(DEALER, "campaign.end")
    table.do(ADA, "epilogue", former="She is buried.", words="He rides east.")
    told = [it.text for it in table.lines[-4:]]
    assert told == ["Ada Crane", "She is buried.", "Amos Teague", "He rides east."]


@pytest.mark.parametrize("ending", ["beaten", "unfinished"])
def test_the_victory_is_told_only_with_the_ending_that_it_belongs_to(ending):
    table = won_without_eli()
    table.do(DEALER, "campaign.end", ending=ending)
    assert table.view().last_words == (DRY_WELL.endings.beaten if ending == "beaten" else "")
