"""The end of a test: its secrets come out, a card may burn, and a wager is paid."""

from msgspec.structs import replace

from gloaming.engine.words import counted
from gloaming.games.texarkana.rules.forms import sentence, signed
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.rules.test import flow, twenty_one
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import MOST_HELD, Cause, Chore, Result, Test, Turn

_LOST_FLAW = Cause("test.wager", "A lost Flaw burns a card.")
UNKNOWN_DAMAGE = 1
"""Proposed when the Dealer named no foe."""


def reveal(turn: Turn, success: bool) -> None:
    test, horrific = flow.current_test(turn.state), turn.state.horrific
    name = turn.state.player(test.seat).called
    _show_chips(turn, test)
    if turn.state.resolution == "twenty-one":
        turn.say("test.resolve", twenty_one.comparison(test, name, horrific))
    turn.say(turn.state.cite("test.resolve"), _told(test, name, success), "story")
    if test.kind == "invocation" and not success:
        pool.gain(turn, "woe.invocation", "The Invocation failed.")
    test, scene, tonight = (
        flow.current_test(turn.state),
        flow.current_scene(turn),
        turn.state.tonight,
    )
    turn.set(
        test=None,
        scene=replace(scene, tests=scene.tests + (test.kind != "invocation")),
        tonight=replace(tonight, tests=tonight.tests + 1),
    )
    deck.throw_away(turn, test.on_table)
    if twenty_one.has_presence(test):
        flow.add_chore(turn, Chore("manifest", test.seat))
    burns = _pay(turn, test, success)
    turn.set(last=Result(test, name, success, horrific, test.cards[:1] if burns else (), burns))
    if test.kind == "violence":
        _propose_damage(turn, test, success)
    turn.showed = True


def _show_chips(turn: Turn, test: Test) -> None:
    chips = f"{counted(test.chips, 'chip')} of Woe" if test.chips else "no hidden Woe"
    turn.say("woe.secret", f"The Difficulty was {signed(test.difficulty)}, with {chips}.")
    if turn.state.horrific:
        turn.say("horrific.span", "The Horrific chip on the table adds 1.")
    pool.spend(turn, test.chips)
    if twenty_one.has_presence(test):
        turn.say("presence.add", "An Unsettling Presence is at work.", "story")
    elif test.chips:
        turn.set(scene=replace(flow.current_scene(turn), horrific=True, burning=True))
        turn.say("horrific.add", "The violence turns horrific.", "story")
        stays = "The chip stays, for +1 to all cardplay until the violence ends."
        turn.say("horrific.span", stays)
        turn.say("horrific.burn", "For the rest of the scene, every failure burns its card.")


def _told(test: Test, name: str, success: bool) -> str:
    won, lost = {
        "plain": (f"{name} succeeds.", f"{name} fails."),
        "violence": (f"{name} has the better of it.", f"{name} has the worst of it."),
        "encounter": (f"{name} holds fast, and it passes.", f"It finds its way into {name}."),
        "invocation": (f"Something answers {name}.", f"The words turn on {name}."),
    }[test.kind]
    if success:
        return won
    return f"{lost} {sentence(test.stakes[:1].upper() + test.stakes[1:])}" if test.stakes else lost


def _pay(turn: Turn, test: Test, success: bool) -> tuple[Cause, ...]:
    """Burns or replaces the played card, and settles the wager. Says why the card burned."""
    player = turn.state.player(test.seat)
    burns = twenty_one.burns(test, turn.state.scene, success)
    flaw = test.wager is not None and test.wager.kind == "flaw"
    if test.wager:
        outcome = "wins" if success else "loses"
        turn.say("test.wager", f"{player.called} {outcome} the wager on “{test.wager.word}”.")
    if test.wager and not flaw:
        luck = max(0, min(player.hero.luck + (1 if success else -1), MOST_HELD))
        deck.change_character(turn, test.seat, luck=luck)
        turn.say("test.wager", f"{player.called} now has {luck} Luck.")
    if flaw and not success:
        if burns and player.hand:
            flow.add_chore(turn, Chore("burn", test.seat, 1))
        burns = (*burns, _LOST_FLAW)
    for cause in burns:
        turn.say(cause.rule, cause.text)
    if burns:
        turn.say("test.burn", f"{player.called} burns {deck.named(test.cards[:1])}.", "story")
    deck.shift_will(turn, test.seat, (flaw and success) - bool(burns))
    return burns


def _propose_damage(turn: Turn, test: Test, success: bool) -> None:
    if success:
        damage = turn.state.player(test.seat).hero.sheet.damage
    else:
        damage = test.foe.damage if test.foe else UNKNOWN_DAMAGE
    damage *= 2 if turn.state.violence == "shootout" else 1
    flow.add_chore(turn, Chore("strike" if success else "wound", test.seat, damage, foe=test.foe))
