"""The Posse Ledger: a page for each session."""

from gloaming.engine.words import counted
from gloaming.games.texarkana.state import LedgerPage, LedgerRow, Player, Turn

_CONDITIONS = {"standing": "", "down": " Down.", "dead": " Dead.", "broken": " Out of Will."}


def row(player: Player) -> LedgerRow:
    hero = player.hero
    scores = (hero.will, hero.grit, hero.coin, hero.luck)
    return LedgerRow(
        player.seat, player.called, player.present, hero.condition, *scores, hero.injuries
    )


def write_page(turn: Turn) -> None:
    state = turn.state
    rows = tuple(row(player) for player in state.players if player.character)
    turn.set(ledger=(*state.ledger, LedgerPage(state.session, state.title, state.tonight, rows)))
    turn.say("session.ledger", "The Posse Ledger", "heading")
    for it in rows:
        scores = f"Will {it.will}, Grit {it.grit}, Coin {it.coin}, Luck {it.luck}."
        injuries = f" Injuries: {'; '.join(it.injuries)}." if it.injuries else ""
        away = "" if it.present else " Away this session."
        entry = f"{it.name}: {scores}{injuries}{_CONDITIONS[it.condition]}{away}"
        turn.say("session.ledger", entry, "story")
    tests = counted(state.tonight.tests, "test")
    turn.say("session.ledger", f"{tests} faced, and {state.tonight.spent} Woe spent.", "story")
