"""Which bot moves next. Bots remember nothing, so any process can ask, at any time."""

from gloaming.bots import TROUPES, Choice
from gloaming.engine import Chance, SeatId
from gloaming.table.lobby import default_bot
from gloaming.table.sitting import Sitting


def bots_may_move(sitting: Sitting) -> bool:
    """They keep still during a vote, so that what is being voted on stays put."""
    table = sitting.table
    if table.paused or table.proposal or len(table.people) == len(table.seats):
        return False
    return sitting.menu.playing


def next_bot_move(sitting: Sitting) -> tuple[SeatId, Choice] | None:
    """The choice of whichever bot would wait least."""
    game, troupe = sitting.game, TROUPES.get(sitting.table.game)
    if troupe is None or not bots_may_move(sitting):
        return None
    choices = []
    for chair in sitting.table.seats:
        bot = chair.bot and (troupe.find(chair.bot) or default_bot(game, chair.lead))
        if bot:
            chance = Chance(sitting.keys.seed, sitting.step, f"bot/{chair.id}")
            view, offers = game.view(sitting.play, chair.id), sitting.menu.game_offers(chair.id)
            if choice := bot.choose(view, offers, chair.id, chance):
                choices.append((chair.id, choice))
    return min(choices, key=lambda it: it[1].wait, default=None)
