"""Exposure and Hold in words: what a move would do to them, and why they stand as they do."""

from gloaming.engine import SeatId, listed, msg, remembered, sentences
from gloaming.games.shadows.rules.reckoning.scoring import forecast, highest, holds, sums, totals
from gloaming.games.shadows.staging import StateOrStaging
from gloaming.games.shadows.state import Doom, Ending, State, Trail
from gloaming.games.shadows.web import Web


def shift(state: StateOrStaging, seat: SeatId, *, exposure: int, hold: int) -> str:
    """For a move that adds this much to the total at the next Backlash, and to Hold."""
    now = forecast(state.web)[seat].total
    parts = {"now": now, "then": now + exposure}
    total: str
    if exposure > 0:
        total = msg("Your Exposure at the next Backlash rises from {now} to {then}.", **parts)
    elif exposure:
        total = msg("Your Exposure at the next Backlash falls from {now} to {then}.", **parts)
    else:
        total = msg(
            "With or without this, your Exposure at the next Backlash will be {now}.", now=now
        )
        if (today := sums(state.web)[seat].total) != now:
            total = sentences(
                total, msg("It is {count} until the Chosen One learns more.", count=today)
            )
    # Hold belongs to our endgame, which an open-ended game does without.
    if not hold or not state.last_backlash:
        return total
    if hold > 0:
        return sentences(msg("Your Hold rises by {points}.", points=hold), total)
    return sentences(msg("Your Hold falls by {points}.", points=-hold), total)


def shift_to(state: State, seat: SeatId, web: Web) -> str:
    """For a move that leaves this Web."""
    now, then = forecast(state.web)[seat], forecast(web)[seat]
    return shift(state, seat, exposure=then.total - now.total, hold=then.hold - now.hold)


def trail(web: Web, seat: SeatId) -> Trail:
    return Trail(
        tuple(it.id for it in web.inside if it.ring is not None and seat in it.feeders),
        tuple(it.id for it in web.facades(seat) if it.ring is not None),
        web.other[seat].ring is not None,
    )


@remembered
def causes(web: Web, it: Trail) -> str:
    """Of an Exposure total."""
    if not it.fed and not it.facades:
        return msg("The Chosen One has found no trace.")
    fed, worn = (listed(web.card[card].name for card in cards) for cards in (it.fed, it.facades))
    return sentences(
        msg("Their Other fed on {cards}.", cards=fed) if it.fed else None,
        msg("Their Other posed as {cards}.", cards=worn) if it.facades else None,
        msg("That counts double, because the Chosen One knows about the Other itself.")
        if it.doubled
        else None,
    )


def verdict(state: State, ending: Ending, doom: Doom) -> str:
    """Why this fate, with whatever broke a tie."""
    counted = {it.seat: it.sums for it in ending.dooms}
    tied = highest(totals(counted))
    rivals = [seat for seat in tied if seat != doom.seat]
    names, total, hold = state.names(rivals), doom.sums.total, holds(counted)
    if doom.fate == "slain":
        if not rivals:
            return msg("The highest Exposure: {total}.", total=total)
        tie = msg("Tied with {names} for the highest Exposure, {total}.", names=names, total=total)
        best = max(hold[seat] for seat in rivals)
        if best == doom.sums.hold:
            return sentences(tie, msg("Their Hold was tied too, so none of them escaped."))
        weaker = msg(
            "Lost the tie by having less Hold: {hold} against {best}.",
            hold=doom.sums.hold,
            best=best,
        )
        return sentences(tie, weaker)
    escape = None
    if doom.seat in tied:
        escape = msg(
            "Tied with {names} for the highest Exposure, and escaped by having more Hold.",
            names=names,
        )
    return sentences(escape, _claim(state, ending, doom))


def _claim(state: State, ending: Ending, doom: Doom) -> str:
    """To the next world."""
    hold = doom.sums.hold
    if doom.fate == "fades":
        return msg("A Hold of {hold} is too little to survive.", hold=hold)
    heirs = [it for it in ending.dooms if it.fate == "inherits" and it.seat != doom.seat]
    level = [it for it in ending.dooms if it.fate == "endures" and it.sums.hold == hold]
    parts = {"hold": hold}
    if doom.fate == "endures" and heirs[0].sums.hold > hold:
        return msg(
            "A Hold of {hold} is enough to survive, but the winner has {best}.",
            best=heirs[0].sums.hold,
            **parts,
        )
    rivals = heirs or level
    if not rivals:
        return msg("The greatest Hold of those left: {hold}.", **parts)
    names = state.names(it.seat for it in rivals)
    if heirs and doom.fate == "inherits":
        return msg("Tied with {names} in Hold and in tokens, so they share the world.", names=names)
    parts |= {
        "own": state.by_seat[doom.seat].tokens,
        "theirs": max(state.by_seat[it.seat].tokens for it in rivals),
    }
    return msg(
        "Tied with {names} at Hold {hold}, so tokens decide: {own} against {theirs}.",
        names=names,
        **parts,
    )
