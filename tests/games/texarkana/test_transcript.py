"""One short campaign, line by line. A change of rules shows as a diff of `transcript.txt`.

To write it afresh: `python -m tests.games.texarkana.test_transcript`.
"""

from pathlib import Path

from tests.support.texarkana import ADA, DEALER, ELI, Table

TRANSCRIPT = Path(__file__).with_name("transcript.txt")


def transcript():
    table = Table(players=2, start=False)
    table.do(DEALER, "foe.add", name="Deacon Sallow", pistols=1, damage=2)
    table.do(DEALER, "session.start", title="The Dry Well", story="own")
    table.do(DEALER, "scene.open", title="Down the well", words="The rope is already swinging.")
    table.call(aim="Read the carving", stakes="The rope gives way", trumps="tomes", woe=2)
    table.play("9-tomes", wager="characteristic:0")
    table.flip("7-skulls")
    table.call(ELI, "encounter", aim="His brother calls from below", trumps="hearts")
    table.stand("K-clubs", "8-clubs")
    table.do(DEALER, "manifest", words="The letters were cut from inside the stone.")
    table.win(wager="flaw:2")
    table.do(DEALER, "violence.begin", kind="shootout")
    table.call(ELI, "test.against", trumps="pistols", woe=1)
    table.lose()
    table.do(DEALER, "damage")
    table.do(ADA, "invoke", aim="Who made the bargain?")
    table.do(DEALER, "invocation.set", difficulty=-1)
    table.win("K-tomes")
    table.do(DEALER, "violence.end")
    table.call(verb="encounter", difficulty=-1)
    table.win("Q-horns")
    table.do(DEALER, "session.end")
    table.do(ADA, "reward.claim", reward="will", words="I looked when the others turned away.")
    table.do(ELI, "reward.pass")
    table.do(DEALER, "reward.judge")
    table.do(DEALER, "campaign.end", ending="beaten", words="The well runs sweet.")
    table.do(ADA, "epilogue", words="She writes it all down.")
    table.do(ELI, "epilogue")
    marks = {"chapter": "# ", "heading": "## ", "voice": "> ", "story": "", "tally": "    "}
    return "".join(
        f"{it.rule:18}{marks[it.tone]}{f'{it.stakes} | ' if it.stakes else ''}"
        f"{it.text}{f' [{it.secret}]' if it.secret else ''}\n"
        for it in table.lines
    )


def test_the_transcript_is_unchanged():
    assert transcript() == TRANSCRIPT.read_text(encoding="utf-8")


if __name__ == "__main__":
    TRANSCRIPT.write_text(transcript(), encoding="utf-8")
