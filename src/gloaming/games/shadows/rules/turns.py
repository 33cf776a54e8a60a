"""What happens by itself between moves: turns begin and end, and Backlashes run their course."""

from msgspec.structs import replace

from gloaming.engine import Play, SeatId, listed, msg, plural, sentences
from gloaming.games.shadows.rules.endgame import fix_fates
from gloaming.games.shadows.rules.forms import tokens_label
from gloaming.games.shadows.rules.scoring import (
    exposed,
    highest,
    holds,
    slain,
    sums,
    totals,
)
from gloaming.games.shadows.rules.standing import causes, trail
from gloaming.games.shadows.rules.tension import breaks, next_is_last, quiet, raise_tension
from gloaming.games.shadows.state import Backlash, State, amend_backlash, supply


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
        play.say("turn.lost", msg("A whole round of turns has been lost, so this one is free."))
    elif cost:
        paid = min(cost, state.by_seat[seat].tokens)
        supply(play, seat, tokens=-paid)
        parts = {"name": name, "tokens": tokens_label(paid)}
        if paid == cost:
            play.say("turn.cost", msg("{name} pays {tokens} to stay hidden.", **parts))
        else:
            text = msg(
                "{name} pays {tokens} to stay hidden, and is {short} short.",
                short=cost - paid,
                **parts,
            )
            play.say("turn.cost", text)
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
        play.say("end.quiet", msg("The turn was quiet, but the End draws nearer all the same."))
        raise_tension(play, 1, "quiet", "end.quiet")
    if state.dots == "turn" and state.backlashes:
        _spread(play, "backlash.dots")
    if breaks(play.state):
        _strike(play)
    else:
        begin_turn(play, state.after(state.framer))


def _spread(play: Play[State], rule: str) -> None:
    web = play.state.web
    ring = 1 + max(card.ring or 0 for card in web.cards)
    reached = [replace(card, ring=ring) for card in web.cards if card.id in web.threatened]
    if reached:
        play.set(web=web.putting(*reached))
        names = listed(card.name for card in reached)
        play.say(
            rule, msg("The Chosen One comes to know the truth of {names}.", names=names), "story"
        )
    else:
        play.say(rule, msg("The dots have nowhere new to spread."))


def _strike(play: Play[State]) -> None:
    state = play.state
    last = next_is_last(state)
    number = state.backlashes + 1
    title = msg("The last Backlash") if last else msg("Backlash {number}", number=number)
    play.say("tension.threshold", title, "heading")
    play.say("tension.threshold", msg("The world’s unease breaks into the open."), "story")
    if not state.backlashes:
        _spread(play, "backlash.dots")
    elif state.dots == "backlash":
        _spread(play, "backlash.ring")
    web = play.state.web
    counts = totals(sums(web))
    top = slain(counts, holds(sums(web))) if last else exposed(web, counts)
    caught = tuple(seat for seat in state.order_from(state.after(state.framer)) if seat in top)
    trails = {seat: trail(web, seat) for seat in counts}
    play.set(backlashes=number, backlash=Backlash(counts, caught, caught, trails=trails))
    for seat, total in counts.items():
        text = msg("{name} has Exposure {total}.", name=state.name(seat), total=total)
        play.say("exposure.total", sentences(text, causes(web, trails[seat])))
    if not last:
        _tell_exposed(play)
    elif spared := [web.other[seat].name for seat in highest(counts) if seat not in caught]:
        text = msg(
            "The trail forks. The hunt turns toward weaker prey, and away from {others}.",
            others=listed(spared),
        )
        play.say("end.slain", text, "story")
    after_candle(play)


def _tell_exposed(play: Play[State]) -> None:
    state, crisis = play.state, play.state.crisis
    bar = crisis.totals[crisis.exposed[0]] if crisis.exposed else 1
    for seat, total in crisis.totals.items():
        if total >= bar and seat not in crisis.exposed:
            other = state.web.other[seat].name
            text = msg("{other} has no secret left, and is passed over.", other=other)
            play.say("exposure.none", text, "story")
    if crisis.exposed:
        others = listed(state.web.other[seat].name for seat in crisis.exposed)
        count = len(crisis.exposed)
        text = plural("{others} is Exposed.", "{others} are Exposed.", count, others=others)
        play.say("exposure.ties" if count > 1 else "exposure.total", text, "story")
    else:
        play.say("exposure.none", msg("The trail runs cold. Nobody is Exposed."), "story")


def due_verse(state: State) -> int | None:
    """The line of the Prophecy that must come true before this Backlash goes on."""
    if not state.last_backlash:
        return None
    share, extra = divmod(len(state.prophecy), state.last_backlash)
    owed = share * state.backlashes + max(0, state.backlashes - (state.last_backlash - extra))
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
        play.say("exposure.ties", msg("{name}’s Other has no blank left to fill.", name=name))
        ask_for_facade(play)


def ask_for_facade(play: Play[State]) -> None:
    state = play.state
    if state.web.facades(state.framer):
        play.set(phase="forfeiting")
    elif state.by_seat[state.framer].blanks:
        forfeit_blank(play)
    else:
        name = state.name(state.framer)
        play.say("exposure.facade", msg("{name} has no Facade left to lose.", name=name))
        play.set(phase="framing")


def forfeit_blank(play: Play[State]) -> None:
    seat = play.state.framer
    supply(play, seat, blanks=-1)
    amend_backlash(play, undone="")
    other = play.state.web.other[seat].name
    text = msg("{other} loses a Facade that it never wore.", other=other)
    play.say("exposure.facade", text, "story")
    play.set(phase="framing")
