"""Tables that are worth a picture."""

from tests.support.api import gather

NAMES = ("Dee", "Ann", "Bo", "Cy")
RATINGS = {"pistols": 2, "masks": 1, "hearts": -1}


def showcase(server, played=True):
    """The seats of a new table: the Dealer, the player being tested, and two more.

    The Dealer has put one Woe in the test. With `played`, a trump is down and a card has been
    flipped beside it; without, the player is still choosing from their hand.
    """
    # The cards fall by chance, so deal again if the flip busts or no trump can be had.
    for _ in range(50):
        seats = dealer, ann, *_ = _set_the_scene(server)
        hand = [card for card in ann.look()["view"]["hand"] if card["suit"] != "skulls"]
        if not hand:
            continue
        card = next((it for it in hand if it["suit"] == "tomes"), hand[0])
        dealer.do(
            "texarkana.test",
            who=ann.seat,
            trumps=card["suit"],
            difficulty=1,
            woe=1,
            aim="Read what is carved inside the well",
            stakes="The rope gives way.",
        )
        if not played:
            return seats
        ann.do("texarkana.play", card=card["id"], wager="characteristic:0")
        ann.do("texarkana.flip")
        if ann.look()["view"]["test"]:
            return seats
    raise AssertionError("Fifty deals in a row went bust")


def cued_scene(server):
    """The Dealer and the Posse, in a written scene of the adventure whose first test is cued."""
    seats = dealer, ann, bo, cy = gather(server, "texarkana", len(NAMES), start=False, names=NAMES)
    dealer.do("table.style", style="written")
    dealer.do("table.start")
    for player, character in ((ann, "ada"), (bo, "eli"), (cy, "rosa")):
        player.do("texarkana.character.take", character=character)
    dealer.do("texarkana.session.start")
    dealer.do("texarkana.adventure.scene")
    for player, words in (
        (cy, "“That team is making for the bend. Somebody turn them!”"),
        (bo, "I stand in the stirrups. “Captain, there’s a *child* on that thing.”"),
        (ann, "I throw Eli my bag, and put my heels to the mare."),
    ):
        player.do("table.narrate", text=words)
    return seats


def take_the_cue(dealer, player):
    """The player is put to the cued test, and plays their first card that is no Skull."""
    dealer.do("texarkana.adventure.test", "0", who=player.seat)
    card = next(it for it in player.look()["view"]["hand"] if it["suit"] != "skulls")
    player.do("texarkana.play", card=card["id"])


def _set_the_scene(server):
    seats = dealer, *posse = gather(server, "texarkana", len(NAMES), names=NAMES)
    for player, character in zip(posse, ("ada", "eli", "rosa"), strict=True):
        player.do("texarkana.character.take", character=character)
    dealer.do("texarkana.foe.add", name="Deacon Pike", grit=6, damage=2, **RATINGS)
    dealer.do("texarkana.session.start", title="The dry well at Mercy")
    dealer.do(
        "texarkana.scene.open",
        title="The town square, at dusk",
        words="Every shutter in Mercy is nailed shut from the outside. The well is humming.",
    )
    return seats
