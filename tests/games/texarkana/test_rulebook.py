import re
from pathlib import Path

import pytest

from gloaming.games.texarkana import GAME


def test_every_rule_has_an_example():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.rglob("test_*.py"))
    shown = {".".join(key) for key in re.findall(r"^def test_([a-z]+)_([a-z]+)__", source, re.M)}
    assert shown == set(GAME.rulebook.rules)


@pytest.mark.parametrize("key", ["woe.only", "encounter.timing", "woe.sign", "invocation.use"])
def test_a_ruling_that_narrows_the_chapter_says_so(key):
    assert "narrow" in GAME.rulebook.rules[key].html
