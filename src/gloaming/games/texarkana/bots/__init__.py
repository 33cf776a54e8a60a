"""Stand-ins for Texarkana: players, Dealers who keep a pace, and the guide of the tour."""

from gloaming.engine.bots import Bot, BotSet
from gloaming.games.texarkana.bots.dealer import Dealer
from gloaming.games.texarkana.bots.moves import at_random
from gloaming.games.texarkana.bots.player import BOLD, CAREFUL, COMPANION

PACES = {"sparing": 0.7, "steady": 1.0, "cruel": 1.5}
"""The Woe that each Dealer means to spend on a test, on average."""

_RUNS = "Deals “The Dry Well at Mercy”"

BOTS = BotSet(
    bots=(
        Bot("careful", "Weighs trumps, Skulls and the odds, and wagers when ahead.", CAREFUL),
        Bot("bold", "Plays the best card, Skull or not. Wagers and invokes freely.", BOLD),
        Bot("random", "Does whatever it is asked, at random.", at_random),
        Bot("steady", f"{_RUNS}, at a Woe a test.", Dealer(PACES["steady"]), leads=True),
        Bot("sparing", f"{_RUNS}, and hoards its Woe.", Dealer(PACES["sparing"]), leads=True),
        Bot("cruel", f"{_RUNS}, and spends Woe fast.", Dealer(PACES["cruel"]), leads=True),
        Bot("random-dealer", "Deals at random, with no story.", at_random, leads=True),
    ),
    tour=("guide", "companion", "companion"),
    guides=(
        Bot("guide", f"{_RUNS} for a visitor.", Dealer(PACES["steady"], guide=True), leads=True),
        Bot("companion", "Plays carefully, and lets a visitor choose first.", COMPANION),
        *(
            Bot(f"{name}-drill", "Calls plain tests for the lab.", Dealer(pace, drill=True), True)
            for name, pace in PACES.items()
        ),
    ),
)
