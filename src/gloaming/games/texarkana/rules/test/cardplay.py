"""Playing a card, wagering, flipping and standing."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, Pick, Refusal, SeatId, verb
from gloaming.games.texarkana.cards import BEST, CARDS, DEALER_STANDS, TRUMP_BONUS, CardId, count
from gloaming.games.texarkana.rules.forms import Nothing, card_option, one_of
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.rules.test import flow, twenty_one
from gloaming.games.texarkana.rules.test.reveal import reveal
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import (
    DIFFICULTIES,
    MOST_FLIPS,
    MOST_WILL,
    Campaign,
    Character,
    Player,
    Test,
    Turn,
    Wager,
)
from gloaming.games.texarkana.views import odds

_WAGERED = Refusal("test.wager", "Each Characteristic can be wagered once a session.")
_RESULT = one_of("result", "Result", Option("success", "Success"), Option("failure", "Failure"))


class Played(Form, frozen=True):
    card: CardId
    wager: str = ""


class Judgement(Form, frozen=True):
    result: str


def _wagers(hero: Character) -> dict[str, Wager]:
    wagers = [Wager("characteristic", word) for word in hero.sheet.characteristics]
    wagers += [Wager("flaw", word) for word in hero.sheet.flaws]
    return {f"{wager.kind}:{place}": wager for place, wager in enumerate(wagers)}


@verb("texarkana.play", Played)
def play(turn: Turn, seat: SeatId, played: Played) -> None:
    test, player = flow.current_test(turn.state), turn.state.player(seat)
    if wager := _wagers(player.hero).get(played.wager):
        stake = "Will" if wager.kind == "flaw" else "Luck"
        turn.say("test.wager", f"{player.called} wagers “{wager.word}” for a point of {stake}.")
        if wager.kind == "characteristic":
            deck.change_character(turn, seat, wagered=(*player.hero.wagered, wager.word))
    if test.kind == "invocation":
        deck.change_character(turn, seat, invoked=(*player.hero.invoked, test.invocation))
    deck.take_from_hand(turn, seat, [played.card])
    turn.set(test=replace(test, stage="flip", wager=wager, cards=(played.card,)), last=None)
    turn.say(turn.state.cite("test.play"), f"{player.called} plays {deck.named([played.card])}.")
    if CARDS[played.card].skull:
        pool.gain(turn, "woe.play", f"{player.called} played a Skull.")
    turn.showed = True


def _flip_one(turn: Turn, dealer: bool) -> None:
    card, test = deck.draw(turn), flow.current_test(turn.state)
    name = "The Dealer" if dealer else turn.state.player(test.seat).called
    if dealer:
        turn.set(test=replace(test, dealer_cards=(*test.dealer_cards, card)))
    else:
        turn.set(test=replace(test, cards=(*test.cards, card)))
    rule = turn.state.cite("test.resolve" if dealer else "test.play")
    turn.say(rule, f"{name} flips {deck.named([card])}.")
    if CARDS[card].skull:
        pool.gain(turn, "woe.flip", f"{name} flipped a Skull.")


def _resolve(turn: Turn) -> None:
    if not twenty_one.bust(flow.current_test(turn.state)):
        while count(flow.current_test(turn.state).dealer_cards) < DEALER_STANDS:
            _flip_one(turn, dealer=True)
    reveal(turn, twenty_one.wins(flow.current_test(turn.state), turn.state.horrific))


@verb("texarkana.flip", Nothing)
def flip(turn: Turn, seat: SeatId, _form: Nothing) -> None:
    _flip_one(turn, dealer=seat == turn.state.dealer)
    test = flow.current_test(turn.state)
    if turn.state.resolution == "dealer-judges" or not twenty_one.bust(test):
        return
    if twenty_one.steady(test):
        turn.set(test=replace(test, cards=test.cards[:-1], dropped=test.cards[-1]))
        name = turn.state.player(seat).called
        turn.say("test.traits", f"{name} cannot bust, so drops it and stands.")
    _resolve(turn)


@verb("texarkana.stand", Nothing)
def stand(turn: Turn, seat: SeatId, _form: Nothing) -> None:
    turn.say(turn.state.cite("test.play"), f"{turn.state.player(seat).called} stands.")
    if turn.state.resolution == "dealer-judges":
        turn.set(test=replace(flow.current_test(turn.state), stage="judge"))
    else:
        _resolve(turn)


@verb("texarkana.judge", Judgement)
def declare(turn: Turn, _dealer: SeatId, judgement: Judgement) -> None:
    reveal(turn, judgement.result == "success")


def _card(state: Campaign, test: Test, card: CardId) -> Option:
    face = CARDS[card]
    trump = face.suit in twenty_one.trumps(test)
    if state.resolution == "dealer-judges":
        preview = "A trump." if trump else "Not a trump."
    else:
        counts = "11 or 1" if face.pips == 1 else face.pips
        preview = f"Counts {counts}{f', and adds {TRUMP_BONUS} as a trump' if trump else ''}."
    if face.skull:
        return card_option(card, f"{preview} A Skull gives the Dealer one Woe.", "+1 Woe")
    return card_option(card, preview, "trump" if trump else None)


def _wager(hero: Character, key: str, wager: Wager) -> Option:
    if wager.kind == "flaw":
        gain = "Your Will is already ten" if hero.will == MOST_WILL else "Succeed and gain a Will"
        return Option(key, wager.word, note="1 Will", preview=f"{gain}; fail and burn a card.")
    refusal = _WAGERED if wager.word in hero.wagered else None
    preview = "Succeed and gain a Luck; fail and lose one. Once a session."
    return Option(key, wager.word, refusal, note="1 Luck", preview=preview)


def _card_hint(state: Campaign, test: Test, player: Player) -> str:
    held = any(CARDS[card].suit in twenty_one.trumps(test) for card in player.hand)
    if state.resolution == "dealer-judges":
        return "Touch a card. " + ("A star marks a trump." if held else "You hold no trump.")
    trump = f"A starred trump adds {TRUMP_BONUS}." if held else "You hold no trump."
    return f"Touch a card to start with, then flip toward {BEST}. {trump}"


def _play_offer(state: Campaign, test: Test, player: Player) -> Offer:
    cards = one_of("card", "Your card", *(_card(state, test, card) for card in player.hand))
    fields = [replace(cards, hint=_card_hint(state, test, player))]
    if wagers := tuple(_wager(player.hero, *each) for each in _wagers(player.hero).items()):
        hint = "Say how it comes into play."
        fields.append(Pick("wager", "Wager, if you dare", 0, 1, wagers, hint))
    preview = " ".join(risk.text for risk in twenty_one.known_risks(test, state.scene)) or None
    return play.offer(test.number, "Play a card", *fields, due=True, preview=preview)


def _free_flip(test: Test, flipped: int, due: bool) -> Offer:
    occasion = f"{test.number}.{flipped}"
    if flipped >= MOST_FLIPS:
        return flip.refuse(occasion, "Flip", "test.judge", "Each side flips ten cards at most.")
    return flip.offer(occasion, "Flip", due=due, preview="A Skull gives the Dealer one Woe.")


def _flip_preview(test: Test) -> str:
    risk = odds.bust_chance(sum(CARDS[card].pips for card in test.cards))
    if not risk:
        return "No card can bust you."
    if twenty_one.steady(test):
        return f"A card that would take you over {BEST} is dropped, and you stand."
    return "Any card busts you." if risk > 0.99 else f"About {risk:.0%} of cards bust you."


def _stand_preview(test: Test) -> str:
    short = twenty_one.score(test) - DEALER_STANDS
    if short < min(DIFFICULTIES):
        return "You win only if the Dealer busts."
    if short < 0:
        return "You need an easy test, or the Dealer to bust."
    return f"The Dealer flips to {DEALER_STANDS} or more, and reveals the Difficulty."


def player_offers(state: Campaign, player: Player) -> Iterator[Offer]:
    test = state.test
    if test is None or test.seat != player.seat or test.stage == "set" or state.chores:
        return
    occasion = f"{test.number}.{len(test.cards) - 1}"
    if test.stage == "play":
        yield _play_offer(state, test, player)
    elif state.resolution == "dealer-judges":
        yield _free_flip(test, len(test.cards) - 1, due=test.stage == "flip")
        if test.stage == "flip":
            yield stand.offer(occasion, "Stand", due=True, preview="The Dealer judges the test.")
    else:
        yield flip.offer(occasion, "Flip", due=True, preview=_flip_preview(test))
        preview = _stand_preview(test)
        yield stand.offer(occasion, f"Stand on {twenty_one.score(test)}", due=True, preview=preview)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    test = state.test
    if test and test.cards and state.resolution == "dealer-judges" and not state.chores:
        due = test.stage == "judge"
        yield _free_flip(test, len(test.dealer_cards), due)
        preview = "The Difficulty and its Woe are revealed."
        yield declare.offer(test.number, "Declare the result", _RESULT, due=due, preview=preview)


VERBS = (play, flip, stand, declare)
