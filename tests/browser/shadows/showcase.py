"""A table in the middle of a Conflict, for pictures."""

from tests.browser.shadows.tables import told_until

PLACES = {
    "The River": (-2, -1),
    "St. Jude’s": (-1, -1),
    "Tony": (-1, 0),
    "Jenny": (1, 0),
    "Mr. Vesper": (0, 1),
    "The Lantern Club": (-1, 1),
    "Ann’s Other": (-2, 1),
}


def showcase(server):
    """The players: the defender, the Audience, and two more."""
    players = {it.player.seat: it.player for it in told_until(server, "showdown").hands}
    view = players["s1"].look()["view"]
    first = view["scene"]["conflict"]["defender"], view["scene"]["audience"][0]
    for card in view["cards"]:
        if card["name"] in PLACES:
            column, row = PLACES[card["name"]]
            players["s1"].do("shadows.web.drag", card=card["id"], column=column, row=row)
    return [*map(players.pop, first), *players.values()]
