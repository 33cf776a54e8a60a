"""What a release stored must open in every later one. Never regenerate these files.

Each numbered folder is a format: a database, a save of each of its tables, and in `seen.json` what
some seats were shown there. A seat's token is its id.
"""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

from tests.support.api import Player, answer, play
from tests.support.server import Server, wait_until
from tests.support.shadows import play_until

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("*/seen.json"))
REPLACED = {"test_adds", "encounter_adds"}
"""Undocumented keys of a view that were worked out for the page, and held nothing stored."""
GONE = REPLACED | {"notes"}
"""The Dealer's notes are in the journal."""
REWORDED = {
    "Boone Tolliver busts with 22.": (
        "Boone Tolliver’s cards come to 22, which is over 21, so the Dealer need not play."
    ),
    "Boone Tolliver played a Skull. The Dealer takes one Woe.": (
        "Boone Tolliver played a Skull. The Dealer gains one Woe."
    ),
    "Failing against the horrific burns the card.": (
        "This test is frightening, so failing burns the card (−1 Will)."
    ),
    "Failing under an Unsettling Presence burns the card.": (
        "With Woe hidden in the test, failing burns the card (−1 Will)."
    ),
}
"""Sentences that a view words as it is read. Those of the log are stored, and never change."""
REWORDED_SLIPS = {
    r"Reveal “(.+)” on (.+)\.": r"Reveal about \2: “\1”.",
    r"Bind (.+), a new card, to (.+): “(.+)”\.": r"Bind a new card: \1 \3 \2.",
    r"Bind (.+?) to (.+): “(.+)”\.": r"Bind: \1 \3 \2.",
    r"Sever (.+?) from (.+): “(.+)”\.": r"Sever the string “\1 \3 \2”.",
}


def wordings(then):
    """A slip from the first release keeps its stored sentence, and a later one is worded anew."""
    for pattern, wording in REWORDED_SLIPS.items():
        if isinstance(then, str) and (found := re.fullmatch(pattern, then)):
            return then, found.expand(wording)
    return (REWORDED.get(then, then),)


def holds(now, then):
    """Later releases may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then.keys() - GONE)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now in wordings(then)


def assert_whole_and_playable(players, seen):
    for seat, then in seen.items():
        now = players[seat].look()
        for key in ("status", "seats", "boundaries", "view"):
            assert holds(now[key], then[key]), key
        assert "\n".join(then["log"]) in "\n".join(entry["text"] for entry in now["log"])
    if screen := (seen["s1"]["view"] or {}).get("screen"):
        entries = answer(players["s1"].get("/journal"))["entries"]
        assert {it["name"] for it in screen.get("foes", ())} <= {it["name"] for it in entries}
        assert screen.get("notes", "") in ("", *(it["secret"] for it in entries))
    play(list(players.values()), random.Random(1), 12)
    assert players["s1"].get("/chronicle.md").is_success


def tables_of(folder):
    return json.loads((folder / "seen.json").read_text(encoding="utf-8")).items()


def test_there_is_a_released_format():
    assert [folder.name for folder in FORMATS][:1] == ["1"]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_the_database_opens_and_plays_on(tmp_path, folder):
    database = shutil.copy(folder / "gloaming.sqlite", tmp_path)
    # A stored standing order would race the test for its seat's move.
    with Server(tmp_path, database=database, env={"GLOAMING_BOT_PACE": "100"}) as server:
        for table, seen in tables_of(folder):
            seats = [seat["id"] for seat in seen["s1"]["seats"]]
            assert_whole_and_playable({it: Player(server, table, it, it) for it in seats}, seen)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_the_saves_import_and_play_on(server, folder):
    for table, seen in tables_of(folder):
        save = (folder / "saves" / f"{table}.json").read_bytes()
        made = answer(server.http.post("/api/saves", content=save))
        players = {
            it["seat"]: Player(server, made["table"], it["seat"], it["token"])
            for it in made["seats"]
        }
        assert_whole_and_playable(players, seen)


def test_stored_orders_and_words_written_ahead_are_still_played(tmp_path):
    database = shutil.copy(Path(__file__).parent / "2-0f5451e" / "gloaming.sqlite", tmp_path)
    with Server(tmp_path, database=database) as server:
        players = [Player(server, "shadowsahead", it, it) for it in ("s1", "s2", "s3")]
        assert sum(bool(it.offers("table.cancel_order")) for it in players) == 2
        play_until(players, "shadows.conflict.call")
        wait_until(lambda: "Llamo dos veces." in players[0].get().text, "the words")
