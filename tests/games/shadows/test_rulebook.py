import re
from pathlib import Path

from gloaming.games.shadows import GAME


def test_every_rule_has_an_example_named_after_it():
    source = "".join(it.read_text("utf-8") for it in Path(__file__).parent.rglob("test_*.py"))
    named = {".".join(it) for it in re.findall(r"^def test_([a-z]+)_([a-z]+)_", source, re.M)}
    assert set(GAME.rulebook.rules) - named == set()
