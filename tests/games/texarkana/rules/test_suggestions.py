from collections import Counter
from dataclasses import replace

import pytest

from gloaming.engine import Chance
from gloaming.games.texarkana import GAME
from gloaming.games.texarkana.bots import BOTS
from gloaming.games.texarkana.content.ideas import IDEAS, templates_for
from gloaming.games.texarkana.content.shelf import SHELF
from gloaming.games.texarkana.rules.suggestions import PLACEHOLDER
from gloaming.games.texarkana.study import STUDY
from gloaming.lab import match
from tests.support.texarkana import ADA, DEALER, ELI, Table

HEAD = 'format = 1\ngame = "texarkana"\ntitle = "Little"\n'
BARE = HEAD + '[[scenes]]\ntitle = "A door"\n[[scenes.tests]]\naim = "Open it"\ndecisive = true\n'
PACKS = (*SHELF.ids, BARE, HEAD)
POSSES = (("careful",), ("careful", "bold", "random"), ("bold", "careful") * 3)


def repeats(number):
    """The lines that a seeded game of bots tells twice, and how many it tells."""
    pack, seed = SHELF.open(PACKS[number % len(PACKS)]), str(number).encode()
    names = ("steady", *POSSES[number % len(POSSES)])
    bots = match.seat_bots([BOTS.find(name) for name in names])
    state = GAME.unpack(match.opening(GAME, bots, {}, seed).state, pack.key, Chance(seed, 0))
    steps = [it for _, it in match.moves(GAME, replace(STUDY, attentive=None), bots, state, seed)]
    assert GAME.over(steps[-1].state)
    lines = [line for step in steps for line in step.lines]
    told = [it.text for it in lines if it.tone == "voice"]
    told += [f"{it.stakes} {it.text}" for it in lines if it.stakes]
    return [text for text, count in Counter(told).items() if count > 1], len(told)


@pytest.mark.parametrize("number", range(len(PACKS)))
def test_no_game_of_bots_repeats_a_line(number):
    repeated, told = repeats(number)
    assert told and not repeated


def test_templates_name_only_what_the_story_can_fill():
    known = "name weapon trait virtue flaw motivation background friend failed foe other force"
    used = {it for some in templates_for("en").values() for it in PLACEHOLDER.findall(str(some))}
    assert used == {*known.split(), "won", "lost"}


def test_a_saying_names_the_foe_and_its_template_is_not_offered_again():
    table = Table(start=False)
    table.follow()
    table.do(DEALER, "adventure.go", scene=3)
    table.follow()
    table.follow(who=ADA)
    line = "I had no quarrel with the Drowned. I have one now."
    assert line in table.field(ADA, "play", "words").suggestions
    table.lose(words=line)
    table.settle()
    table.follow(who=ELI)
    left = table.field(ELI, "play", "words").suggestions
    assert left and line not in left


def test_a_used_idea_and_a_name_in_play_are_taken():
    table, name, aim = Table(characters=False), IDEAS["name"][0], IDEAS["aim"][0]
    table.do(ADA, "character.write", name=name.upper())
    assert table.field(ELI, "character.write", "name").taken == (name,)
    table = Table()
    table.call(aim=aim)
    table.win()
    assert table.field(DEALER, "test", "aim").taken == (aim,)


@pytest.mark.parametrize("written", ["dry-well", BARE])
def test_a_decisive_test_fails_three_ways_and_the_story_goes_on(written):
    pack, table = SHELF.open(written), Table(start=False)
    table.state = GAME.unpack(table.state, pack.key, Chance(b"", 0))
    table.follow()
    table.do(DEALER, "adventure.go", scene=len(pack.content.scenes) - 1)
    table.follow()
    cue, told = len(pack.content.scenes[-1].tests) - 1, set()
    for _ in range(3):
        assert table.view(DEALER).screen.story.page.tests[cue].pending
        table.do(DEALER, "adventure.test", str(cue), who=ADA)
        table.lose(table.hand()[0])
        told |= {it.text for it in table.step.lines if it.stakes}
    assert len(told) == 3
    assert not table.view(DEALER).screen.story.page.tests[cue].pending
