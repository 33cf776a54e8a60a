"""One short game, line by line, so that a change of rules shows as a diff of `transcript.txt`."""

from pathlib import Path

from tests.games.shadows.playing import Table

MARKS = {"chapter": "# ", "heading": "## ", "story": "", "voice": "> ", "tally": "  · "}


def play():
    t = Table(3, begun=False, length="short")
    t.do("Ann", "prophecy.speak", line="She will rise where the river runs under the school.")
    t.do("Bo", "prophecy.speak", line="The dogs will know her first.")
    t.do("Cy", "prophecy.speak", line="You will know her by this name.", name="Mara")

    t.frame("Mara", audience=["Cy"])
    t.do("Ann", "machination.bind/new", name="Tony", label="follows")
    t.do("Bo", "machination.bind/new", name="Jenny", label="snubs")
    t.ratify("Ann", "Bo")

    t.frame("Tony", "Jenny", audience=["Ann"])
    t.do("Bo", "machination.reveal", card="Jenny", text="Popular girl")
    t.do("Cy", "machination.reveal", card="Tony", text="Saw the murderer flee")
    t.ratify("Bo", "Cy")

    t.frame("Jenny", "Tony", audience=["Bo"])
    t.do("Cy", "machination.corrupt", trait="Jenny: Popular girl", text="Willing thrall")
    t.do("Ann", "machination.bind", ends=["Jenny", "Tony"], label="loves")
    t.do("Cy", "facade.enter/blank", card="Jenny", name="Mr. Vesper", label="tempts")
    t.do("Cy", "conflict.call", defender="Ann", stakes="Does Tony talk?")
    t.do("Cy", "conflict.activate", use="Mr. Vesper – tempts – Jenny")
    t.do("Ann", "conflict.activate", use="Tony: Saw the murderer flee", words="He has to tell.")
    t.do("Ann", "feed", trait="Tony: Saw the murderer flee")
    t.ratify("Cy")

    t.do("Ann", "candle", words="The cellar floods, and she is standing in it.")
    t.do("Bo", "exposure.suggest/name", text="Mother Tallow")
    t.do("Cy", "exposure.suggest/need", text="Witnesses")
    t.do("Bo", "exposure.choose", suggestion="Bo")
    t.scene("Tony", audience=["Cy"])
    t.close()

    t.scene("Jenny", audience=["Bo"])
    t.do("Cy", "facade.enter/tied")
    t.do("Cy", "conflict.call")
    t.do("Cy", "conflict.stunt", tokens=3, words="The lamps gutter.")
    t.do("Ann", "conflict.concede")
    t.do("Cy", "feed", trait="Jenny: Willing thrall", points=2)

    t.skip_while("candle")
    t.do("Bo", "end.unmask", need="Witnesses", shame="It prays")
    t.do("Cy", "end.unmask", name="The Pale Auditor", need="Debts", shame="It took a wage")
    t.do("Ann", "end.unmask", name="Brother Rust", need="Obedience", shame="It is growing old")
    t.do("Cy", "end.epilogue", words="A coat is found on a bench, still buttoned.")
    t.skip_while("epilogue")
    t.do("Cy", "end.omen", line="They will come from the sea.")
    return t.lines


def test_the_transcript_is_unchanged():
    told = [f"{MARKS[it.tone]}{it.secret or it.text}  [{it.rule or '-'}]" for it in play()]
    assert told == Path(__file__).with_name("transcript.txt").read_text("utf-8").splitlines()
