"""Stand-in players for Web of Shadows."""

from gloaming.engine import msg
from gloaming.engine.bots import Bot, BotSet
from gloaming.games.shadows.bots.burrower import Burrower
from gloaming.games.shadows.bots.careful import Careful
from gloaming.games.shadows.bots.casual import Casual
from gloaming.games.shadows.bots.glutton import Glutton
from gloaming.games.shadows.bots.guide import Guide
from gloaming.games.shadows.bots.hermit import Hermit
from gloaming.games.shadows.bots.random_play import Random
from gloaming.games.shadows.bots.stacker import Stacker

BOTS = BotSet(
    bots=(
        Bot("casual", msg("Plays for the story, and Feeds when it runs low."), Casual.choose),
        Bot(
            "careful",
            msg("Plays to inherit: hides far from the dots, and betrays."),
            Careful.choose,
        ),
        Bot("glutton", msg("Picks fights, and Feeds whenever it can."), Glutton.choose),
        Bot("hermit", msg("Plays for the story, and never Feeds."), Hermit.choose),
        Bot("random", msg("Does anything that the rules allow."), Random.choose),
        Bot("stacker", msg("Feeds on one card only, until it is picked clean."), Stacker.choose),
        Bot("burrower", msg("Hides Facades and marks where no dot will reach."), Burrower.choose),
    ),
    tour=("guide", "guide"),
    tour_options={"length": "short"},
    guides=(
        Bot("guide", msg("Shows a visitor a Conflict, a Feeding and a Backlash."), Guide.choose),
    ),
)
