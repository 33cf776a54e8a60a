"""Playing a card, wagering, flipping and standing."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import (
    Field,
    Form,
    Offer,
    Option,
    Pick,
    Refusal,
    SeatId,
    Text,
    either,
    msg,
    sentences,
    term,
    verb,
)
from gloaming.games.texarkana.cards import (
    BEST,
    CARDS,
    DEALER_STANDS,
    HIGH_ACE,
    TRUMP_BONUS,
    CardId,
    bust_chance,
    count,
)
from gloaming.games.texarkana.content.shelf import adventure_of
from gloaming.games.texarkana.rules import guide
from gloaming.games.texarkana.rules.forms import Nothing, card_option, one_of
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.rules.test import flow, twenty_one
from gloaming.games.texarkana.rules.test.reveal import reveal
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import (
    DIFFICULTIES,
    LINE,
    MOST_FLIPS,
    MOST_WILL,
    Campaign,
    Character,
    Player,
    Test,
    Turn,
    Wager,
)

_WAGERED = Refusal("test.wager", msg("Each Characteristic can be wagered once a session."))
_RESULT = one_of(
    "result", msg("Result"), Option("success", msg("Success")), Option("failure", msg("Failure"))
)


class Played(Form, frozen=True):
    card: CardId
    wager: str = ""
    words: str = ""


class Judgement(Form, frozen=True):
    result: str


def _wagers(hero: Character) -> dict[str, Wager]:
    wagers = [Wager("characteristic", word) for word in hero.sheet.characteristics]
    wagers += [Wager("flaw", word) for word in hero.sheet.flaws]
    return {f"{wager.kind}:{place}": wager for place, wager in enumerate(wagers)}


@verb("texarkana.play", Played)
def play(turn: Turn, seat: SeatId, played: Played) -> None:
    test, player = flow.current_test(turn.state), turn.state.player(seat)
    deck.change_character(turn, seat, tested=player.hero.tested + 1)
    turn.quote(turn.state.cite("test.play"), seat, played.words, player.called)
    if wager := _wagers(player.hero).get(played.wager):
        stake = twenty_one.staked(wager)
        turn.say(
            "test.wager",
            msg(
                "{name} wagers “{word}” for a point of {stake}.",
                name=player.called,
                word=wager.word,
                stake=stake,
            ),
        )
        if wager.kind == "characteristic":
            deck.change_character(turn, seat, wagered=(*player.hero.wagered, wager.word))
    if test.kind == "invocation":
        deck.change_character(turn, seat, invoked=(*player.hero.invoked, test.invocation))
    deck.take_from_hand(turn, seat, [played.card])
    turn.set(test=replace(test, stage="flip", wager=wager, cards=(played.card,)), last=None)
    turn.say(
        turn.state.cite("test.play"),
        msg("{name} plays {card}.", name=player.called, card=deck.named([played.card])),
    )
    if CARDS[played.card].skull:
        pool.gain(turn, "woe.play", pool.played_skull(player.called))
    turn.showed = True


def _flip_one(turn: Turn, dealer: bool) -> None:
    card, test = deck.draw(turn, guide.for_flip(turn.state)), flow.current_test(turn.state)
    name = None if dealer else turn.state.player(test.seat).called
    if dealer:
        turn.set(test=replace(test, dealer_cards=(*test.dealer_cards, card)))
    else:
        turn.set(test=replace(test, cards=(*test.cards, card)))
    rule = turn.state.cite("test.resolve" if dealer else "test.play")
    face = deck.named([card])
    turn.say(
        rule,
        msg("{name} flips {card}.", name=name, card=face)
        if name
        else msg("The Dealer flips {card}.", card=face),
    )
    if CARDS[card].skull:
        pool.gain(turn, "woe.flip", pool.flipped_skull(name))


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
        turn.say("test.traits", msg("{name} cannot bust, so drops it and stands.", name=name))
    _resolve(turn)


@verb("texarkana.stand", Nothing)
def stand(turn: Turn, seat: SeatId, _form: Nothing) -> None:
    turn.say(
        turn.state.cite("test.play"), msg("{name} stands.", name=turn.state.player(seat).called)
    )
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
        preview: str = msg("A trump.") if trump else msg("Not a trump.")
    else:
        pips = either([str(HIGH_ACE), "1"]) if face.pips == 1 else face.pips
        preview = (
            msg(
                "Counts {pips}, and adds {trump_bonus} as a trump.",
                pips=pips,
                trump_bonus=TRUMP_BONUS,
            )
            if trump
            else msg("Counts {pips}.", pips=pips)
        )
    if face.skull:
        return card_option(
            card, sentences(preview, msg("A Skull gives the Dealer one Woe.")), msg("+1 Woe")
        )
    return card_option(card, preview, term("a card", "trump") if trump else None)


def _wager(hero: Character, key: str, wager: Wager) -> Option:
    if wager.kind == "flaw":
        terms = msg("Succeed and gain a Will; fail and burn a card.")
        if hero.will == MOST_WILL:
            terms = msg("Your Will is already {most}; fail and burn a card.", most=MOST_WILL)
        return Option(key, wager.word, note=msg("1 Will"), preview=terms)
    refusal = _WAGERED if wager.word in hero.wagered else None
    preview = msg("Succeed and gain a Luck; fail and lose one. Once a session.")
    return Option(key, wager.word, refusal, note=msg("1 Luck"), preview=preview)


def _card_hint(state: Campaign, test: Test, player: Player) -> str:
    held = any(CARDS[card].suit in twenty_one.trumps(test) for card in player.hand)
    if state.resolution == "dealer-judges":
        return sentences(
            msg("Touch a card."),
            msg("A star marks a trump.") if held else msg("You hold no trump."),
        )
    trump = (
        msg("A starred trump adds {trump_bonus}.", trump_bonus=TRUMP_BONUS)
        if held
        else msg("You hold no trump.")
    )
    return sentences(msg("Touch a card to start with, then flip toward {best}.", best=BEST), trump)


def _sayings(state: Campaign, hero: Character) -> tuple[str, ...]:
    ours = (it.sayings for it in adventure_of(state).characters if it.name == hero.sheet.name)
    return next(ours, ())[hero.tested : hero.tested + 1]


def _play_offer(state: Campaign, test: Test, player: Player) -> Offer:
    cards = one_of("card", msg("Your card"), *(_card(state, test, card) for card in player.hand))
    fields: list[Field] = [replace(cards, hint=_card_hint(state, test, player))]
    if wagers := tuple(_wager(player.hero, *each) for each in _wagers(player.hero).items()):
        hint = msg("Say how it comes into play.")
        fields.append(Pick("wager", msg("Wager, if you dare"), 0, 1, wagers, hint))
    fields.append(
        Text("words", msg("What you say"), 0, LINE, suggestions=_sayings(state, player.hero))
    )
    preview = (
        sentences(*(twenty_one.BURNS[it.rule] for it in twenty_one.known_risks(test, state.scene)))
        or None
    )
    return play.offer(test.number, msg("Play a card"), *fields, due=True, preview=preview)


def _free_flip(test: Test, flipped: int, due: bool) -> Offer:
    occasion = f"{test.number}.{flipped}"
    if flipped >= MOST_FLIPS:
        return flip.refuse(
            occasion,
            msg("Flip"),
            "test.judge",
            msg("Each side flips {most} cards at most.", most=MOST_FLIPS),
        )
    return flip.offer(
        occasion, msg("Flip"), due=due, preview=msg("A Skull gives the Dealer one Woe.")
    )


def _flip_preview(test: Test) -> str:
    risk = bust_chance(sum(CARDS[card].pips for card in test.cards))
    if not risk:
        return msg("No card can bust you.")
    if twenty_one.steady(test):
        return msg("A card that would take you over {best} is dropped, and you stand.", best=BEST)
    return (
        msg("Any card busts you.")
        if risk > 0.99
        else msg("About {percent}% of cards bust you.", percent=round(100 * risk))
    )


def _stand_preview(test: Test) -> str:
    short = twenty_one.score(test) - DEALER_STANDS
    if short < min(DIFFICULTIES):
        return msg("You win only if the Dealer busts.")
    if short < 0:
        return msg("You need an easy test, or the Dealer to bust.")
    return msg(
        "The Dealer flips to {dealer_stands} or more, and reveals the Difficulty.",
        dealer_stands=DEALER_STANDS,
    )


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
            yield stand.offer(
                occasion, msg("Stand"), due=True, preview=msg("The Dealer judges the test.")
            )
    else:
        yield flip.offer(occasion, msg("Flip"), due=True, preview=_flip_preview(test))
        preview = _stand_preview(test)
        yield stand.offer(
            occasion,
            msg("Stand on {score}", score=twenty_one.score(test)),
            due=True,
            preview=preview,
        )


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    test = state.test
    if test and test.cards and state.resolution == "dealer-judges" and not state.chores:
        due = test.stage == "judge"
        yield _free_flip(test, len(test.dealer_cards), due)
        preview = msg("The Difficulty and its Woe are revealed.")
        yield declare.offer(
            test.number, msg("Declare the result"), _RESULT, due=due, preview=preview
        )
