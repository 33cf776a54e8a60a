"""A player who leaves the script is followed, and is never answered about something else."""

import pytest

from gloaming.games.texarkana.bots import reading, topics
from gloaming.games.texarkana.content.ideas import replies_for
from gloaming.games.texarkana.content.shelf import SHELF
from gloaming.writing.templates import template
from tests.support.bot_dealer import ME, WithBotDealer

ROAD, SUPPER, *_ = SHELF.built_in("dry-well").content.scenes


def on_the_road(*others, **settings):
    table = WithBotDealer(*others, **settings)
    table.move("texarkana.go_on")
    table.finish_test(True)
    return table


def at_supper():
    table = WithBotDealer("careful", "careful")
    table.reach_scene(1)
    return table


def words(told):
    return " ".join(text for _, text in told)


@pytest.mark.parametrize(
    ("language", "post", "sought"),
    [
        ("en", "I’m looking for my brother Caleb. Have you seen him?", "Caleb"),
        ("en", "“Did a man named Jack Dunne come this way?” I ask.", "Jack Dunne"),
        ("en", "Have you seen my sister?", "your sister"),
        ("en", "“We are looking for a silver locket.”", "the silver locket"),
        ("en", "“I came to find out who shot my father.”", "who shot your father"),
        ("en", "have you seen Caleb", "Caleb"),
        ("es", "—Busco a mi hermano Mateo. ¿Lo has visto?", "Mateo"),
        ("es", "—¿Has visto a mi hija?", "tu hija"),
    ],
)
def test_the_answer_names_what_the_player_is_looking_for(language, post, sought):
    [(speaker, answer)] = on_the_road(language=language).say(post)
    assert speaker == "Wren" and sought in answer


@pytest.mark.parametrize("post", ["Where is this man?", "Was he here? And if so, where did he go?"])
def test_an_open_question_about_them_is_handed_over_and_the_answer_stands(post):
    table = on_the_road()
    table.say("Have you seen my brother Caleb?")
    [(speaker, asked)] = table.say(post)
    assert speaker is None and "Caleb" in asked and asked.endswith("?")
    [(_, accepted)] = table.say("She says that he stole a horse and went down the well.")
    assert "Caleb" in accepted and not table.state.test


def test_a_thing_that_the_player_returns_to_becomes_their_goal():
    table = on_the_road()
    table.say("“A year ago a fever emptied my ward.”")
    [(speaker, answer)] = table.say("“Did the fever come here?”")
    assert speaker == "Wren" and "the fever" in answer and table.state.place.found


def test_a_player_need_not_decide():
    table = on_the_road()
    table.say("Who taught you to sing?")
    assert words(table.say("No idea.")) in replies_for("en")["left_open"]


def test_later_scenes_bring_the_players_goal_up_unasked_and_only_if_they_have_one():
    for post, times in (("Have you seen my brother Caleb?", 3), ("Do you like horses?", 0)):
        table = on_the_road("careful", "careful")
        table.say(post)
        step = table.open_table.step + 1
        table.reach_scene(3)
        told = words(table.told_since(step))
        assert told.count("Caleb") == times and "what you came for" not in told


@pytest.mark.parametrize(
    "post",
    [
        "Is there a doctor in town?",
        "Who taught you to whistle at home?",
        "I put my hand in my pocket.",
        "I climb down off my horse and strike a match.",
        "I have ridden a long way to this town.",
        "A hawk steals a snake from the road.",
        "Why are you so scared?",
        "“I am going to sit a while.”",
        "I take the vial and hold it up to the light.",
        "Tiny white threads are swimming in the barrel.",
    ],
)
def test_a_stray_keyword_gives_no_clue_and_a_question_starts_no_test(post):
    table = on_the_road()
    assert table.say(post)
    assert not (table.state.place.found or table.state.test)


def test_a_second_question_offers_the_test_and_yes_takes_it():
    table = on_the_road()
    assert ROAD.tests[1].aim in words(table.say("What are you running from?"))
    table.say("Yes.")
    assert table.state.test.cue == 1


def test_turning_from_one_thing_toward_a_test_takes_it_and_the_next_scene_remembers():
    table = on_the_road("careful", "careful")
    table.say("“We are not going to Mercy...” I turn away from town. We follow the second trail.")
    assert (table.state.test.cue, table.state.test.aim) == (2, "We follow the second trail.")
    table.reach_scene(1)
    assert table.state.scene.opening.startswith(replies_for("en")["back_on_the_road"][0])


def test_a_cued_test_goes_by_the_players_words_and_keeps_its_written_outcome():
    table, post = WithBotDealer(), "I lean out and grab the girl."
    table.say(post)
    assert (table.state.test.cue, table.state.test.aim) == (0, post)
    assert ROAD.tests[0].success in words(table.finish_test(True))


def test_its_written_failure_is_told_without_repeating_the_stakes():
    table = WithBotDealer()
    table.say("I lean out and grab the girl.")
    told = words(table.finish_test(False))
    assert "crawls out" in told and told.count("The wagon goes over") == 1


def test_whoever_insists_on_moving_on_leaves_the_rest_of_the_scene():
    table = on_the_road("careful", "careful")
    assert ROAD.tests[1].aim in words(table.say("We ride into town."))
    table.say("We move on.")
    assert table.state.scene.act == 1


def test_a_threat_is_not_a_shot_and_a_success_makes_the_next_test_easier():
    table = at_supper()
    table.say("I point my pistol at the Deacon. “Where is my brother?”")
    test = table.state.test
    assert test.kind == "plain" and "your brother" in test.stakes and "miss" not in test.stakes
    assert "your brother" in words(table.finish_test(True))
    table.do(ME, "texarkana.go_on")
    table.play_bot()
    assert table.state.test.difficulty == SUPPER.tests[0].difficulty - 1


def test_drinking_is_not_taken_for_pretending_to():
    table = at_supper()
    assert "sweetest" in words(table.say("I drink the water.")) and not table.state.test
    table = at_supper()
    table.say("I won’t drink.")
    assert SUPPER.tests[0].declined in words(table.say("No."))


@pytest.mark.parametrize(("language", "post"), [("en", "“No.”"), ("es", "—No.")])
def test_a_plain_no_refuses_the_bargain(language, post):
    table = WithBotDealer("careful", "careful", language=language)
    table.reach_scene(4)
    while not any((it.act, it.cue) == (4, 1) for it in table.state.place.tried):
        table.finish_test(True) if table.state.test else table.move("texarkana.go_on")
    table.say(post)
    assert (table.state.test.cue, table.state.test.seat) == (2, ME)


def test_midnight_does_not_come_until_the_player_leaves_the_table():
    table = at_supper()
    while len(table.state.place.tried) < len(ROAD.tests) + 2:
        table.finish_test(True) if table.state.test else table.move("texarkana.go_on")
    step = table.open_table.step
    table.say("I refuse more water, and hold up my hand.")
    table.let_bots_move(within=60)
    assert "midnight" not in words(table.told_since(step))
    assert table.next_wait > 240
    assert "midnight" in words(table.say("I go to bed."))
    assert table.state.test.seat == ME


def test_a_companion_names_what_the_player_asked_about():
    table = on_the_road("careful")
    name = table.state.player("s3").called
    [(speaker, answer)] = table.say(f"{name.split()[0]}, do you think Caleb is alive?")
    assert speaker == name and "Caleb" in answer


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_list_has_a_line_for_a_post_that_brings_nothing_in(language):
    optional = {"sought", "thing", "idea"}
    for kind, lines in replies_for(language).items():
        assert any(optional.isdisjoint(template(it).needs) for it in lines), kind


@pytest.mark.parametrize(
    ("pack", "language"), [*((it, "en") for it in SHELF.ids), ("dry-well", "es")]
)
def test_every_adventure_has_places_for_a_players_own_goal(pack, language):
    scenes = SHELF.find(WithBotDealer(pack=pack, language=language).state.pack).content.scenes
    leads = [it for act in scenes for it in act.clues if it.stand_in]
    assert len(leads) >= len(scenes) - 1
    assert all(it.stand_in in it.text for it in leads)


def test_speech_in_single_quotation_marks_is_not_part_of_an_attempt():
    table = WithBotDealer()
    table.reach_scene(1)
    table.say("A voice says: 'It's upstairs.' I plead a headache, and creep up to pick the lock.")
    test = table.state.test
    assert test.aim.startswith("I plead") and test.trumps == ("masks",)


def test_a_phrase_that_ends_in_a_pronoun_is_not_taken_for_a_goal():
    def sought(words):
        return topics._topics(reading.read(words, "en"), frozenset()).sought

    assert sought("I came to learn who shot my father.") == "who shot your father"
    assert sought("I press the track, to learn what made it.") == ""
