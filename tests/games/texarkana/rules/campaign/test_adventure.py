"""A Dealer with no story of their own can run ours by following the cues."""

import msgspec
import pytest

from gloaming.engine import Seat
from gloaming.games.texarkana import GAME
from gloaming.games.texarkana.content.shelf import SHELF
from gloaming.games.texarkana.rules.test.traits import EDGES
from tests.support.texarkana import ADA, DEALER, ELI, ROSA, FromTheTop, Table

DRY_WELL = SHELF.built_in("dry-well").content
ACTS = DRY_WELL.scenes


def opened(act=0, players=2):
    table = Table(players=players, start=False)
    table.follow()
    table.do(DEALER, "adventure.go", scene=act)
    table.follow()
    return table


def cued(table):
    return table.cue.verb, table.cue.about


def passed(table, **given):
    table.follow(**given)
    table.win()
    table.settle()


@pytest.mark.parametrize("spends", [False, True])
def test_campaign_adventure__the_gold_button_leads_through_every_test_to_the_ending(spends):
    table, tried = Table(players=1, resolution="dealer-judges", start=False), []
    for _ in range(80):
        if table.state.ending:
            break
        emptying = spends and table.cue.verb == "adventure.test"
        offer = table.offer(DEALER, table.cue.verb, table.cue.about)
        chips = [o.id for f in offer.fields if f.name == "woe" for o in f.options if not o.refusal]
        table.follow(**({"woe": chips[-1]} if emptying else {}))
        if test := table.state.test:
            tried.append(test)
            table.play(table.hand()[0])
            table.do(DEALER, "judge", result="success")
            table.settle()
        if table.state.phase == "rewards":
            table.do(ADA, "reward.pass")
    beats = [beat for act in ACTS for beat in act.tests]
    assert [(it.aim, it.trumps) for it in tried] == [(it.aim, it.trumps) for it in beats]
    for test, beat in zip(tried, beats, strict=True):
        assert (test.foe.name if test.foe else "") == beat.foe
        assert (test.kind == "violence") == bool(beat.violence)
        assert (test.kind == "encounter" or test.horror) == (beat.encounter or beat.horror)
    assert table.lines[-1].text == DRY_WELL.endings.beaten
    assert (table.state.session > 1) == spends


def test_an_evening_that_ends_mid_scene_takes_up_the_rest_of_it():
    table = opened()
    passed(table)
    table.next_session()
    assert table.offer(DEALER, "adventure.scene").label == "Return to “The road to Mercy”"
    assert table.field(DEALER, "adventure.scene", "words").initial == ""
    table.follow()
    assert cued(table) == ("adventure.test", "1")


def test_improvising_uses_up_nothing_and_wins_nothing():
    table = opened(4)
    passed(table)
    table.follow()
    passed(table)
    table.call(aim="Bandage Silas")
    table.win()
    table.do(DEALER, "scene.open", title="A breather")
    table.follow()
    assert cued(table) == ("adventure.test", "2")
    table.end_session()
    assert table.cue.verb == "session.start"
    assert table.field(DEALER, "campaign.end", "words").initial is None


def test_the_finale_is_cued_until_somebody_succeeds():
    table = opened(4)
    table.do(DEALER, "adventure.test", "2", who=ADA)
    table.lose()
    assert [it.pending for it in table.view(DEALER).screen.story.page.tests] == [True] * 3
    table.do(DEALER, "adventure.test", "2", who=ELI)
    table.win()
    assert [it.pending for it in table.view(DEALER).screen.story.page.tests] == [True, True, False]


def test_the_dealer_can_skip_go_back_and_put_the_adventure_aside():
    table = opened()
    passed(table)
    assert table.offer(DEALER, "adventure.scene").preview == "You skip 2 tests of this scene."
    table.do(DEALER, "adventure.go", scene=3)
    assert cued(table) == ("adventure.scene", "3")
    table.do(DEALER, "adventure.go", scene="own")
    assert table.cue is None
    table.do(DEALER, "adventure.go", scene=0)
    assert cued(table) == ("adventure.test", "1")


def test_closing_a_scene_goes_on_to_the_next_unless_it_was_improvised_or_the_last():
    table = opened()
    assert "You skip 3 tests" in table.offer(DEALER, "scene.close").preview
    table.do(DEALER, "scene.close")
    assert cued(table) == ("adventure.scene", "1")
    for act in (0, 4):
        table.do(DEALER, "adventure.go", scene=act)
        table.follow()
        if not act:
            table.do(DEALER, "scene.open", title="A breather")
        table.do(DEALER, "scene.close")
        assert cued(table) == ("adventure.scene", str(act))


def test_in_writing_what_leads_up_to_a_test_can_go_first_and_is_told_once():
    table = opened()
    assert table.offer(DEALER, "adventure.tell") is None
    table.state = GAME.restyle(table.state, "written")
    table.do(DEALER, "adventure.tell", "0")
    assert table.lines[-1].text == ACTS[0].tests[0].words
    assert table.offer(DEALER, "adventure.tell", "0") is None
    table.follow()
    assert [it.text for it in table.lines].count(ACTS[0].tests[0].words) == 1


def test_when_the_woe_runs_dry_the_cue_and_the_headline_both_say_to_stop():
    table = opened()
    passed(table, woe=table.woe)
    prompt = GAME.prompt(table.state, DEALER)
    assert table.cue.verb == "session.end"
    assert "a good place to stop" in prompt.title and ACTS[0].title in prompt.detail


def test_a_cued_test_is_told_in_one_line_with_its_own_outcome():
    table, beat = opened(), ACTS[0].tests[0]
    told = len(table.lines)
    table.follow()
    table.lose()
    (line,) = (it for it in table.lines[told:] if it.tone == "story")
    assert (line.stakes, line.text) == (f"{beat.aim}.", f"Ada Crane fails. {beat.failure}")


def test_a_presence_comes_with_its_omen_only_in_a_test_of_ours():
    table = opened()
    table.follow(woe=1)
    table.win()
    assert table.field(DEALER, "manifest", "words").initial == ACTS[0].tests[0].omen
    table.settle()
    table.call(aim="Shoot the lead horse", woe=1)
    table.win()
    assert table.field(DEALER, "manifest", "words").initial is None


def test_a_cued_test_that_is_taken_back_leaves_no_words_in_the_blank_form():
    table = opened()
    table.follow()
    table.do(DEALER, "withdraw")
    assert table.field(DEALER, "test", "aim").initial is None
    assert cued(table) == ("adventure.test", "0")


@pytest.mark.parametrize(("who", "effect"), [(ELI, ("score:2",)), (ADA, ())])
def test_a_trait_that_fits_is_proposed_with_its_effect(who, effect):
    table = opened()
    table.follow(who=who)
    assert table.field(DEALER, "trait", "effect").initial == effect


def test_picking_a_trait_that_was_not_proposed_picks_its_usual_effect():
    table = opened()
    table.follow(who=ADA)
    written = {it.trait: it.effect for hero in DRY_WELL.characters for it in hero.traits}
    for option in table.field(DEALER, "trait", "trait").options:
        assert option.fills == {"effect": written[option.label]}


def test_a_foe_at_no_grit_leaves_the_fight_and_everyone_is_told_the_blow():
    table = opened(3)
    table.follow()
    table.win()
    table.do(DEALER, "damage", damage=8)
    assert table.view().last.outcome.blow == (
        "Ada Crane deals 8 Damage to the Drowned. That puts the Drowned out of the fight."
    )
    assert table.offer(DEALER, "test.against") is None
    table.follow()
    assert (table.state.violence, cued(table)) == (None, ("adventure.test", "2"))


def test_the_posse_sees_nothing_that_has_not_been_played():
    table = opened()
    seen = repr((table.view(ELI), table.offers(ELI), table.view(), GAME.scene(table.state)))
    for secret in (DRY_WELL.synopsis, ACTS[0].secret, ACTS[0].tests[0].success):
        assert secret in repr(table.view(DEALER)) and secret not in seen
    assert ACTS[1].title not in seen


def test_the_adventure_names_only_what_it_holds():
    foes = {it.name for it in DRY_WELL.foes}
    beats = [beat for act in ACTS for beat in act.tests]
    assert {name for act in ACTS for name in act.cast} == foes | {it.name for it in DRY_WELL.extras}
    assert {it.foe for it in beats if it.foe} == foes
    assert all(it.success and it.failure for it in beats)
    assert {knack.effect for it in DRY_WELL.characters for knack in it.traits} <= set(EDGES)


def as_released(table):
    """As version 1 stored it, with the adventure's title for the only record."""
    saved = msgspec.json.decode(msgspec.json.encode(table.state))
    del saved["place"]
    if saved["scene"]:
        del saved["scene"]["act"]
    table.state = msgspec.convert(GAME.upgrade(saved, 1), GAME.state_type)
    assert list(GAME.faults(table.state)) == []


def test_an_older_campaign_keeps_its_place():
    table = Table(start=False)
    table.do(DEALER, "session.start", title=DRY_WELL.title, story="own")
    for act in ACTS[:2]:
        table.do(DEALER, "scene.open", title=act.title)
    table.call()
    table.win()
    released = table.state
    as_released(table)
    assert (table.state.place.act, cued(table)) == (1, ("adventure.test", "1"))
    table.state = released
    table.end_session()
    as_released(table)
    table.follow()
    assert cued(table) == ("adventure.scene", "2")


def test_an_older_story_of_the_dealers_own_gains_no_cues(table):
    as_released(table)
    assert table.cue is None
    table.next_session()
    assert table.cue is None


def test_an_older_campaign_meets_the_foe_that_it_had_yet_to_list():
    table = Table(start=False)
    table.do(DEALER, "session.start", title=DRY_WELL.title, story="own")
    for act in ACTS[:4]:
        table.do(DEALER, "scene.open", title=act.title)
    as_released(table)
    table.follow()
    assert table.state.test.foe.name == "the Drowned"


def test_a_dealer_who_plays_on_with_no_woe_is_cued_for_the_rest_of_that_evening():
    table = opened()
    assert table.offer(DEALER, "session.play_on") is None
    passed(table, woe=table.woe)
    table.do(DEALER, "session.play_on")
    assert (cued(table), table.view().sign) == (("adventure.test", "1"), True)
    table.follow()
    table.win("K-skulls")
    assert (table.woe, table.view().sign) == (1, False)
    passed(table, woe=1)
    assert (cued(table), table.view().sign) == (("adventure.scene", "1"), True)
    table.next_session()
    table.follow()
    table.set_woe(0)
    assert table.cue.verb == "session.end"


def test_a_newcomer_is_up_first_and_then_takes_turns():
    table = opened()
    for who in (ADA, ELI) * 3:
        table.call(who)
        table.win()
    table.end_session()
    table.take(GAME.reseat(table.state, [*table.seats, Seat(ROSA, "Cy")], FromTheTop()))
    table.do(ROSA, "character.take", character="rosa")
    table.follow()
    for who in (ROSA, ADA, ELI, ROSA):
        assert table.view(DEALER).screen.next_up[0] == who
        table.call(who)
        table.win()


def playing(scenes):
    """At the first scene of an adventure with these scenes."""
    table, pack = Table(start=False), SHELF.read(f'game = "texarkana"\ntitle = "Ours"\n{scenes}')
    table.pack = pack  # The shelf has it only while somebody holds it.
    table.state = GAME.unpack(table.state, pack.key, FromTheTop())
    table.follow()
    table.follow()
    return table


def test_a_dealer_can_play_on_where_the_adventure_ends_a_session():
    table = playing('scenes = [{title = "Dusk", ends_session = true}, {title = "Dawn"}]')
    assert table.cue.verb == "session.end"
    table.do(DEALER, "session.play_on")
    assert cued(table) == ("adventure.scene", "1")


def test_a_condition_is_not_met_by_a_later_test_with_the_same_aim():
    table = playing(
        'scenes = [{title = "The ford", tests = '
        '[{aim = "Cross"}, {aim = "Rest", if_won = "Cross"}, {aim = "Cross"}]}]'
    )
    table.follow()
    table.lose()
    passed(table)
    assert table.cue.verb == "campaign.end"
