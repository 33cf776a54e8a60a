"""What happens by itself between moves: turns begin and end, and Backlashes run their course."""

from gloaming.engine import Play, SeatId, msg, plural
from gloaming.games.shadows.rules.forms import tokens_label
from gloaming.games.shadows.rules.reckoning.backlash import spread, strike
from gloaming.games.shadows.rules.reckoning.endgame import fix_fates
from gloaming.games.shadows.rules.reckoning.scoring import (
    sums,
)
from gloaming.games.shadows.rules.reckoning.tension import breaks, quiet, raise_tension
from gloaming.games.shadows.state import State, amend_backlash, supply


def open_chapter(play: Play[State]) -> None:
    state = play.state
    number = state.backlashes + 1
    title = msg("Part {number}", number=number)
    if state.last_backlash:
        burning = sum(not verse.fulfilled for verse in state.prophecy)
        title = plural(
            "Part {number}: {count} candle burns",
            "Part {number}: {count} candles burn",
            burning,
            number=number,
        )
    play.say(None, title, "chapter")


def begin_turn(play: Play[State], seat: SeatId) -> None:
    state = play.state
    play.set(turn=seat, stirred=False, phase="framing")
    name, cost = state.name(seat), sums(state.web)[seat].written
    play.say("turn.order", msg("It is {name}’s turn.", name=name))
    if state.lost >= len(state.players):
        play.say(
            "turn.lost", msg("Every player has lost a turn in a row, so this turn costs nothing.")
        )
    elif cost:
        paid = min(cost, state.by_seat[seat].tokens)
        supply(play, seat, tokens=-paid)
        parts = {"name": name, "tokens": tokens_label(paid)}
        if paid == cost:
            text = msg(
                "{name} pays {tokens} to frame this scene, one for each known secret.", **parts
            )
            play.notify("turn.cost", text, seat)
        else:
            text = msg(
                "A turn costs a token for each known secret. "
                "{name} pays {tokens}, and is {short} short.",
                short=cost - paid,
                **parts,
            )
            play.notify("turn.cost", text, seat)
            raise_tension(play, cost - paid, "upkeep", "turn.cost")
    if breaks(play.state):
        other = state.web.other[seat].name
        text = msg("{other} is too starved to hide. {name}’s turn is lost.", other=other, name=name)
        play.say("turn.lost", text, "story")
        play.set(lost=state.lost + 1)
        _end_turn(play)
    else:
        play.set(lost=0)


def end_scene(play: Play[State]) -> None:
    play.set(scene=None)
    if play.state.backlash:
        amend_backlash(play, waiting=play.state.crisis.waiting[1:])
        _next_exposure(play)
    else:
        _end_turn(play)


def _end_turn(play: Play[State]) -> None:
    state = play.state
    if quiet(state):
        play.say("end.quiet", msg("Nothing raised Tension this turn, so it rises by 1."))
        raise_tension(play, 1, "quiet", "end.quiet")
    if state.dots == "turn" and state.backlashes:
        spread(play, "backlash.dots")
    if breaks(play.state):
        strike(play)
        after_candle(play)
    else:
        begin_turn(play, state.after(state.framer))


def verses_owed(state: State, backlashes: int) -> int:
    """How many lines of the Prophecy come true in so many Backlashes."""
    if not state.last_backlash:
        return 0
    share, extra = divmod(len(state.prophecy), state.last_backlash)
    return share * backlashes + max(0, backlashes - (state.last_backlash - extra))


def due_verse(state: State) -> int | None:
    """The line of the Prophecy that must come true before this Backlash goes on."""
    owed = verses_owed(state, state.backlashes)
    return next((at for at, it in enumerate(state.prophecy[:owed]) if not it.fulfilled), None)


def after_candle(play: Play[State]) -> None:
    state = play.state
    if due_verse(state) is not None:
        play.set(phase="candle")
    elif state.backlashes == state.last_backlash:
        fix_fates(play)
    else:
        _next_exposure(play)


def _next_exposure(play: Play[State]) -> None:
    state = play.state
    if not state.crisis.waiting:
        play.set(backlash=None, tension=0)
        play.say("backlash.reset", msg("Tension returns to zero."))
        open_chapter(play)
        begin_turn(play, state.after(play.state.framer))
        return
    amend_backlash(play, suggestions=(), learned=None, undone=None)
    if state.web.other[state.framer].empty:
        play.set(phase="suggesting")
    else:
        name = state.name(state.framer)
        play.notify(
            "exposure.ties",
            msg("Everything about {name}’s Other is already known.", name=name),
            state.framer,
        )
        ask_for_facade(play)


def ask_for_facade(play: Play[State]) -> None:
    state = play.state
    if state.web.facades(state.framer):
        play.set(phase="forfeiting")
    elif state.by_seat[state.framer].blanks:
        forfeit_blank(play)
    else:
        name = state.name(state.framer)
        play.notify(
            "exposure.facade", msg("{name} has no Facade left to lose.", name=name), state.framer
        )
        play.set(phase="framing")


def forfeit_blank(play: Play[State]) -> None:
    seat = play.state.framer
    supply(play, seat, blanks=-1)
    amend_backlash(play, undone="")
    other = play.state.web.other[seat].name
    text = msg("{other} loses one of its unused Facades.", other=other)
    play.say("exposure.facade", text, "story")
    play.set(phase="framing")
