"""Playing a card from the hand, perhaps with a wager."""

from functools import cache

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
    HIGH_ACE,
    TRUMP_BONUS,
    CardId,
)
from gloaming.games.texarkana.rules.forms import card_option, one_of
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.rules.test import flow, scoring
from gloaming.games.texarkana.rules.woe import skulls
from gloaming.games.texarkana.state import (
    LINE,
    MOST_WILL,
    Campaign,
    Character,
    Player,
    Resolution,
    Test,
    Turn,
    Wager,
)

_WAGERED = Refusal("test.wager", msg("Each Characteristic can be wagered once a session."))


class Played(Form, frozen=True):
    card: CardId
    wager: str = ""
    words: str = ""


def _wagers(hero: Character) -> dict[str, Wager]:
    wagers = [Wager("characteristic", word) for word in hero.sheet.characteristics]
    wagers += [Wager("flaw", word) for word in hero.sheet.flaws]
    return {f"{wager.kind}:{place}": wager for place, wager in enumerate(wagers)}


@verb("texarkana.play", Played)
def play(turn: Turn, seat: SeatId, played: Played) -> None:
    test, player = flow.current_test(turn.state), turn.state.player(seat)
    deck.change_character(turn, seat, tested=player.hero.tested + 1, last_test=test.number)
    turn.quote(turn.state.cite("test.play"), seat, played.words, player.called)
    if wager := _wagers(player.hero).get(played.wager):
        stake = scoring.staked(wager)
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
    skulls.played(turn, player.called, played.card)
    turn.showed = True


@cache
def _card(card: CardId, trump: bool, resolution: Resolution) -> Option:
    face = CARDS[card]
    if resolution == "dealer-judges":
        preview: str = msg("A trump.") if trump else msg("Not a trump.")
    else:
        pips = either([str(HIGH_ACE), "1"]) if face.pips == 1 else face.pips
        preview = (
            msg(
                "Worth {pips}, plus {trump_bonus} because its suit fits the test.",
                pips=pips,
                trump_bonus=TRUMP_BONUS,
            )
            if trump
            else msg("Worth {pips}.", pips=pips)
        )
    if face.skull:
        return card_option(
            card, sentences(preview, msg("A Skull gives the Dealer one Woe.")), msg("+1 Woe")
        )
    return card_option(card, preview, term("a card", "trump") if trump else None)


_MOST_BURNED = 2
"""A failed test can burn the played card, and a lost Flaw another."""


def _wager(hero: Character, key: str, wager: Wager) -> Option:
    if wager.kind == "flaw":
        terms: str = msg("Succeed and gain 1 Will. Fail and lose a card for good.")
        if hero.will == MOST_WILL:
            terms = msg(
                "Your Will is already {most}. Fail and lose a card for good.", most=MOST_WILL
            )
        if hero.will <= _MOST_BURNED:
            terms = sentences(terms, msg("Failing could put you out of the story."))
        return Option(key, wager.word, note=msg("±1 Will"), preview=terms)
    refusal = _WAGERED if wager.word in hero.wagered else None
    preview = sentences(
        msg("Succeed and gain 1 Luck. Fail and lose 1. Once a session."),
        msg("Luck is a score on your sheet, and does not change the cards."),
    )
    note = msg("already wagered") if refusal else msg("±1 Luck")
    return Option(key, wager.word, refusal, note=note, preview=preview)


@cache
def _card_hint(resolution: Resolution, held: bool) -> str:
    if resolution == "dealer-judges":
        return sentences(
            msg("Pick a card."),
            msg("A star marks a trump.") if held else msg("You hold no trump."),
        )
    trump = (
        msg("A starred card (a trump) adds {trump_bonus}.", trump_bonus=TRUMP_BONUS)
        if held
        else msg("You hold no trump.")
    )
    return sentences(msg("Pick a card, then flip to get near {best}.", best=BEST), trump)


def offer(state: Campaign, test: Test, player: Player) -> Offer:
    trumps = scoring.trumps(test)
    options = (_card(it, CARDS[it].suit in trumps, state.resolution) for it in player.hand)
    cards = one_of("card", msg("Your card"), *options)
    held = any(CARDS[card].suit in trumps for card in player.hand)
    fields: list[Field] = [replace(cards, hint=_card_hint(state.resolution, held))]
    if wagers := tuple([_wager(player.hero, *each) for each in _wagers(player.hero).items()]):
        hint = msg("If you like, say how that quality matters here.")
        fields.append(Pick("wager", msg("Wager: bet a point on this test"), 0, 1, wagers, hint))
    ideas = None if test.approached else "saying"
    fields.append(Text("words", msg("What you say"), 0, LINE, ideas=ideas))
    risks = [scoring.BURNS[it.rule] for it in scoring.known_risks(test, state.scene)]
    last: str = msg("If this last card burns, {name} is out of the story.", name=player.called)
    if not risks:
        last = sentences(msg("Failing burns a card if you wager a Flaw or Woe is hidden."), last)
    preview = sentences(*risks, None if player.hand[1:] else last) or None
    return play.offer(test.number, msg("Play a card"), *fields, due=True, preview=preview)
