"""Tables that several examples start from."""

from tests.games.shadows.playing import town

EXPOSURE = ("suggesting", "choosing", "forfeiting")


def exposed(*feeders, players=4):
    """They have fed on Mara, and the first Backlash has come at the end of Ann's turn."""
    t = town(players)
    t.mark("Mara", *feeders)
    t.backlash()
    return t


def chain(**house_rules):
    t = town(**house_rules)
    t.add("The Club", to="Jenny")
    t.add("The Ledger", to="The Club")
    return t


def reveal(t, *actors):
    for actor in actors:
        t.do(actor, "machination.reveal", card="Mara", text=f"{actor}’s truth")


USE = ("conflict.activate", "use")

SAW = "Tony: Saw the murderer flee"


def masked():
    """Ann has sent Mr. Vesper to Tony, and called a Conflict with Bo."""
    t = town()
    t.scene("Tony", "Jenny")
    t.do("Ann", "facade.enter/blank", name="Mr. Vesper", card="Tony", label="tempts")
    t.do("Ann", "conflict.call", defender="Bo")
    return t


def in_person():
    t = town()
    t.unmask("Ann", "Zebulon", "Tears")
    t.draw_in("Ann")
    t.scene("Tony", "Zebulon")
    return t


def cell(t, name):
    return t.card(name).column, t.card(name).row
