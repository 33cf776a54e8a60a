"""Builds a view from what its seat may see."""

from gloaming.engine import SeatId
from gloaming.engine.words import counted
from gloaming.games.texarkana.cards import BEST, CARDS, SKILLS, TRUMP_BONUS, CardId, count, faces
from gloaming.games.texarkana.content.ready_made import READY_MADE
from gloaming.games.texarkana.rules.forms import signed
from gloaming.games.texarkana.rules.posse import characters
from gloaming.games.texarkana.rules.test import set_up, twenty_one
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import Campaign, Discarded, Foe, Player, Result, Test
from gloaming.games.texarkana.views import cues, odds
from gloaming.games.texarkana.views.types import (
    Adversary,
    Cardplay,
    DealerScreen,
    Difficulty,
    Discard,
    Odds,
    Outcome,
    ReadyMade,
    Rider,
    Side,
    TexarkanaView,
)

_READY = tuple(ReadyMade(key, it) for key, it in READY_MADE.items())
_UNTITLED = {
    "plain": "A test",
    "violence": "An act of violence",
    "encounter": "A Metaphysical Encounter",
}


def view(state: Campaign, seat: SeatId | None) -> TexarkanaView:
    dealer = seat == state.dealer
    me = next((player for player in state.players if player.seat == seat), None)
    return TexarkanaView(
        session=state.session,
        woe=state.woe_in_hand if dealer else state.woe,
        posse=tuple(map(_rider, state.players)),
        hand=faces(me.hand) if me else (),
        phase=state.phase,
        title=state.title,
        resolution=state.resolution,
        dealer=state.dealer,
        sign=state.sign,
        deck=len(state.deck),
        discards=len(state.discards),
        skills=SKILLS,
        scene=state.scene,
        test=_cardplay(state, state.test, dealer) if state.test else None,
        waiting=_cardplay(state, state.waiting, dealer) if state.waiting else None,
        last=_cardplay(state, state.last.test, True, state.last) if state.last else None,
        discard=_discard(state.discarded) if state.discarded else None,
        tonight=state.tonight,
        ledger=state.ledger,
        fallen=state.fallen,
        ending=state.ending,
        ready_made=_READY if me and characters.may_choose(state, me) else (),
        screen=_screen(state) if dealer else None,
    )


def _rider(player: Player) -> Rider:
    hero = player.character
    return Rider(
        player.seat,
        hero.will if hero else 0,
        player.name,
        player.present,
        hero,
        hero.condition if hero else None,
        len(player.hand),
        player.claim,
        player.epilogue,
    )


def _discard(discarded: Discarded) -> Discard:
    cards = faces(discarded.cards)
    return Discard(discarded.seat, cards, any(card.skull for card in cards))


def _side(state: Campaign, cards: tuple[CardId, ...], trump: bool = False, shift: int = 0) -> Side:
    if not cards or state.resolution == "dealer-judges":
        return Side(faces(cards), None, 0, shift, None, False, "")
    total = count(cards)
    if total > BEST:
        return Side(faces(cards), total, 0, 0, total, True, f"{total}, bust")
    bonus = TRUMP_BONUS * trump
    score = total + bonus + shift
    working = _working(str(total), {"trump": bonus, "Trait": shift}, str(score))
    return Side(faces(cards), total, bonus, shift, score, False, working)


def _working(start: str, parts: dict[str, int], end: str) -> str:
    steps = "".join(f", {signed(by)} {what}" for what, by in parts.items() if by)
    return f"{start}{steps} = {end}" if steps else start


def _difficulty(test: Test, horrific: bool) -> Difficulty:
    total, presence = twenty_one.total_difficulty(test, horrific), twenty_one.has_presence(test)
    encounter = test.kind == "encounter"
    parts = {
        "Encounter": int(encounter),
        "Presence": test.chips if presence else 0,
        "Horrific": horrific + (0 if presence else test.chips),
    }
    return Difficulty(
        test.difficulty,
        test.chips,
        "presence" if presence else "horrific" if test.chips else None,
        encounter,
        horrific,
        total,
        _working(signed(test.difficulty), parts, signed(total)),
    )


def _outcome(state: Campaign, result: Result) -> Outcome:
    why = "The Dealer has judged it."
    if state.resolution == "twenty-one":
        why = twenty_one.comparison(result.test, result.name, result.horrific)
    paid = ""
    if wager := result.test.wager:
        stake = "Will" if wager.kind == "flaw" else "Luck"
        paid = f"“{wager.word}” {'wins' if result.success else 'loses'} a point of {stake}."
    burned = faces(result.burned)
    return Outcome(result.success, why, burned, result.burns, paid, result.manifestation)


def _cardplay(state: Campaign, test: Test, known: bool, result: Result | None = None) -> Cardplay:
    horrific = result.horrific if result else state.horrific
    title = test.aim or _UNTITLED.get(test.kind, "")
    if test.kind == "invocation":
        title = f"{test.invocation}: {test.aim}" if test.aim else test.invocation
    return Cardplay(
        number=test.number,
        kind=test.kind,
        seat=test.seat,
        name=result.name if result else state.player(test.seat).called,
        stage="done" if result else test.stage,
        title=title,
        stakes=test.stakes,
        trumps=twenty_one.trumps(test),
        trumped=twenty_one.trumped(test),
        against=test.foe.name if test.foe else None,
        risks=() if result else twenty_one.known_risks(test, state.scene),
        traits=tuple(f"{edge.trait}: {twenty_one.edge_effect(edge)}" for edge in test.edges),
        steady=twenty_one.steady(test),
        wager=test.wager,
        player=_side(state, test.cards, twenty_one.trumped(test), twenty_one.shift(test)),
        dropped=CARDS[test.dropped] if test.dropped else None,
        dealer=_side(state, test.dealer_cards),
        gains=test.gains,
        difficulty=_difficulty(test, horrific) if known and test.stage != "set" else None,
        outcome=_outcome(state, result) if result else None,
    )


def _pace(state: Campaign) -> str:
    if state.phase != "session":
        return ""
    held, left = f"You hold {state.woe_in_hand} Woe.", pool.tests_left(state)
    if not state.woe_in_hand:
        return "You hold no Woe."
    if left is not None:
        return f"{held} At tonight’s rate it lasts about {counted(left, 'more test')}."
    if not state.tonight.tests:
        return f"{held} Skulls will bring in about one more for every two tests."
    return f"{held} At tonight’s rate it will not run out. Try a chip or two in each test."


def _adversary(foe: Foe) -> Adversary:
    order, left = set_up.precedence(foe), foe.grit - foe.lost
    return Adversary(foe.id, foe.name, foe.ratings, order, left, foe.grit, foe.damage)


def _screen(state: Campaign) -> DealerScreen:
    counted_out, test = state.resolution == "twenty-one", state.test
    chance = None
    if counted_out and test and test.stage != "set":
        total = twenty_one.total_difficulty(test, state.horrific) - twenty_one.shift(test)
        chance = odds.percent(
            state.player(test.seat).hero.will, len(twenty_one.trumps(test)), total
        )
    # An Encounter that follows a hidden Horrific chip will meet it on the table.
    coming = bool(test and test.cards and test.kind == "violence" and test.chips)
    return DealerScreen(
        notes=state.notes,
        foes=tuple(map(_adversary, state.foes)),
        hidden=state.woe - state.woe_in_hand,
        odds=tuple(Odds(it.seat, odds.table(it.hero.will)) for it in state.riding if counted_out),
        odds_from=odds.TOTALS.start,
        test_adds=int(state.horrific),
        encounter_adds=1 + (state.horrific or coming),
        chance=chance,
        lasts=pool.tests_left(state) if state.phase == "session" else None,
        pace=_pace(state),
        cue=cues.cue(state),
    )
