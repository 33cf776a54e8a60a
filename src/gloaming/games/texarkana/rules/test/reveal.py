"""The end of a test: its secrets come out, a card may burn, and a wager is paid."""

from msgspec.structs import replace

from gloaming.engine import capitalized, msg, plural, sentences
from gloaming.games.texarkana.content.adventure import Beat
from gloaming.games.texarkana.content.ideas import stock_lines
from gloaming.games.texarkana.content.shelf import table_language
from gloaming.games.texarkana.rules.campaign import adventure
from gloaming.games.texarkana.rules.forms import confide, sentence, signed
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.rules.test import flow, scoring
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import (
    MOST_HELD,
    SHOOTOUT_FACTOR,
    Campaign,
    Cause,
    Chore,
    Result,
    Test,
    Turn,
    Wager,
)

_LOST_FLAW = Cause("test.wager")
UNKNOWN_DAMAGE = 1
"""Proposed when the Dealer named no foe."""


def reveal(turn: Turn, success: bool) -> None:
    test, horrific = flow.current_test(turn.state), turn.state.horrific
    name = turn.state.player(test.seat).called
    _show_chips(turn, test)
    if turn.state.resolution == "twenty-one":
        turn.say("test.resolve", scoring.comparison(test, name, horrific))
    beat, at_stake = adventure.beat_of(turn.state, test), _at_stake(test, name, success)
    if beat and (tried := adventure.earlier_try(turn.state, test)):
        last = tried.tries + 1 == adventure.MOST_TRIES
        failure = beat.at_last if last else beat.worse
        beat = replace(beat, failure=failure or _setback(turn.state, name, last))
        at_stake = (
            msg("The last try: {aim}", aim=at_stake)
            if last
            else msg("A second try: {aim}", aim=at_stake)
        )
    told = narrated(test, name, success, beat)
    turn.outcome(turn.state.cite("test.resolve"), told, at_stake, success)
    if vision := test.vision:
        whole = narrated(replace(test, aim=vision.aim, stakes=vision.stakes), name, success, beat)
        if whole != told:
            confide(turn, "encounter.spend", test.seat, whole)
    _tell_of_horror(turn, test)
    adventure.record(turn, test, name, success)
    if test.kind == "invocation" and not success:
        pool.gain(turn, "woe.invocation", pool.FAILED_INVOCATION)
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
    if scoring.has_presence(test):
        flow.add_chore(turn, Chore("manifest", test.seat))
    burns = _pay(turn, test, success)
    turn.set(last=Result(test, name, success, horrific, test.cards[:1] if burns else (), burns))
    if test.kind == "violence":
        _propose_damage(turn, test, success)
    turn.showed = True


def _setback(state: Campaign, name: str, last: bool) -> str:
    """For a decisive test that has failed before, where the adventure does not say how."""
    lines = stock_lines("at_last" if last else "worse", {"name": name}, table_language(state))
    return lines[sum(it.tries > 1 + last for it in state.place.tried) % len(lines)]


def _show_chips(turn: Turn, test: Test) -> None:
    difficulty = signed(test.difficulty)
    told = msg("The Difficulty was {difficulty}, with no hidden Woe.", difficulty=difficulty)
    if test.chips:
        told = plural(
            "The Difficulty was {difficulty}, with {count} chip of Woe.",
            "The Difficulty was {difficulty}, with {count} chips of Woe.",
            test.chips,
            difficulty=difficulty,
        )
    turn.say("woe.secret" if test.chips else "test.difficulty", told)
    if test.kind == "encounter":
        turn.say("encounter.spend", msg("An Encounter adds 1 to the Difficulty."))
    if turn.state.horrific:
        turn.say("horrific.span", msg("Horrific Violence adds 1 to the Difficulty."))
    pool.spend(turn, test.chips)
    if scoring.has_presence(test):
        told = msg(
            "The Dealer spent {count} Woe on an Unsettling Presence, which added {count} to the "
            "Difficulty.",
            count=test.chips,
        )
        turn.say("presence.add", told)
    elif test.chips:
        turn.set(scene=replace(flow.current_scene(turn), horrific=True, burning=True))


def _tell_of_horror(turn: Turn, test: Test) -> None:
    if test.chips and test.kind == "violence":
        turn.say("horrific.add", msg("The violence turns horrific."), "story")
        stays = msg("Every test is 1 harder until the fight ends.")
        turn.say("horrific.span", stays)
        burns = msg("For the rest of the scene, every failure burns its card.")
        turn.notify("horrific.burn", burns, *(it.seat for it in turn.state.players if it.present))


def _unwritten_aim(test: Test, name: str) -> str:
    if test.kind == "encounter":
        return msg("{name} faces something unearthly.", name=name)
    if test.foe:
        return msg("{name} takes on {foe}.", name=name, foe=test.foe.name)
    if test.kind == "violence":
        return msg("{name} fights.", name=name)
    if not test.trumps:
        return msg("{name} takes a chance.", name=name)
    return {
        "hearts": msg("{name} acts from the heart.", name=name),
        "diamonds": msg("{name} takes a gamble.", name=name),
        "horns": msg("{name} trusts to the ways of the trail.", name=name),
        "pistols": msg("{name} trusts to a sharp eye.", name=name),
        "clubs": msg("{name} tries force.", name=name),
        "spades": msg("{name} sets to work.", name=name),
        "masks": msg("{name} tries cunning.", name=name),
        "tomes": msg("{name} relies on learning.", name=name),
    }[test.trumps[0]]


def _at_stake(test: Test, name: str, success: bool) -> str:
    """A failure tells its own cost."""
    aim = test.aim and sentence(test.aim)
    if test.invocation:
        aim = sentences(sentence(test.invocation), aim)
    elif not aim:
        aim = _unwritten_aim(test, name)
    risked = success and test.stakes and test.cue is None
    return sentences(
        aim, msg("The risk: {stakes}", stakes=sentence(test.stakes)) if risked else None
    )


def _either_way(test: Test, name: str) -> tuple[str, str]:
    if test.kind == "plain":
        return msg("{name} succeeds.", name=name), msg("{name} fails.", name=name)
    if test.kind == "violence" and test.foe:
        return (
            msg("{name} has the better of {foe}.", name=name, foe=test.foe.name),
            msg("{name} has the worst of it against {foe}.", name=name, foe=test.foe.name),
        )
    if test.kind == "violence":
        return (
            msg("{name} has the better of it.", name=name),
            msg("{name} has the worst of it.", name=name),
        )
    if test.kind == "encounter":
        return (
            msg("{name} holds fast, and it passes.", name=name),
            msg("{name} fails to keep the horror out.", name=name),
        )
    return msg("Something answers {name}.", name=name), msg("The words turn on {name}.", name=name)


def narrated(test: Test, name: str, success: bool, beat: Beat | None) -> str:
    won, lost = _either_way(test, name)
    # The adventure's lines tell of its own test, and not of one that the Dealer has reworded.
    written = beat if beat and beat.aim == test.aim else None
    if success:
        return sentences(won, written.success if written else None)
    failure = written.failure if written and written.stakes == test.stakes else ""
    return sentences(lost, failure or (test.stakes and capitalized(sentence(test.stakes))))


def _settled(wager: Wager, name: str, success: bool) -> str:
    word, stake = wager.word, scoring.staked(wager)
    if success:
        return msg(
            "{name} wins the wager on “{word}”, for 1 {stake}.", name=name, word=word, stake=stake
        )
    if wager.kind == "flaw":  # The burn is told next, with the Will that it costs.
        return msg("{name} loses the wager on “{word}”, so a card burns.", name=name, word=word)
    return msg(
        "{name} loses the wager on “{word}”, which costs 1 {stake}.",
        name=name,
        word=word,
        stake=stake,
    )


def _pay(turn: Turn, test: Test, success: bool) -> tuple[Cause, ...]:
    """Burns or replaces the played card, and settles the wager. Says why the card burned."""
    player = turn.state.player(test.seat)
    burns = scoring.burns(test, turn.state.scene, success)
    flaw = test.wager is not None and test.wager.kind == "flaw"
    if test.wager:
        turn.notify("test.wager", _settled(test.wager, player.called, success), test.seat)
    if test.wager and not flaw:
        luck = max(0, min(player.hero.luck + (1 if success else -1), MOST_HELD))
        deck.change_character(turn, test.seat, luck=luck)
        turn.say("test.wager", msg("{name} now has {luck} Luck.", name=player.called, luck=luck))
    if flaw and not success:
        if burns and player.hand:
            flow.add_chore(turn, Chore("burn", test.seat, 1))
        burns = (*burns, _LOST_FLAW)
    for cause in burns:
        turn.say(cause.rule, scoring.BURNS[cause.rule])
    if burns:
        turn.notify(
            "test.burn",
            msg(
                "{name} burns {card}: it is not replaced, so they lose 1 Will.",
                name=player.called,
                card=deck.named(test.cards[:1]),
            ),
            test.seat,
        )
    deck.shift_will(turn, test.seat, (flaw and success) - bool(burns))
    return burns


def _propose_damage(turn: Turn, test: Test, success: bool) -> None:
    if success:
        damage = turn.state.player(test.seat).hero.sheet.damage
    else:
        damage = test.foe.damage if test.foe else UNKNOWN_DAMAGE
    damage *= SHOOTOUT_FACTOR if turn.state.violence == "shootout" else 1
    flow.add_chore(turn, Chore("strike" if success else "wound", test.seat, damage, foe=test.foe))
