"""The sums of a test, and what would burn its card."""

from functools import lru_cache

from gloaming.engine import msg, sentences
from gloaming.games.texarkana.cards import BEST, CARDS, SUIT_NAMES, TRUMP_BONUS, Suit, count
from gloaming.games.texarkana.rules.forms import SCORE_NAMES, signed
from gloaming.games.texarkana.state import Cause, Edge, Scene, Test, Wager

BURNS = {
    "invocation.use": msg("An Invocation always burns its card (−1 Will)."),
    "encounter.spend": msg("Failing an Encounter burns the card (−1 Will)."),
    "test.horror": msg("This test is frightening, so failing burns the card (−1 Will)."),
    "horrific.burn": msg(
        "After Horrific Violence, every failure in the scene burns the card (−1 Will)."
    ),
    "presence.add": msg("With Woe hidden in the test, failing burns the card (−1 Will)."),
    "test.wager": msg("Losing a Flaw wager burns a card (−1 Will)."),
}
"""By the rule of each `Cause`."""

_INVOCATION = Cause("invocation.use")
_ENCOUNTER = Cause("encounter.spend")
_HORROR = Cause("test.horror")
_HORRIFIC = Cause("horrific.burn")
_PRESENCE = Cause("presence.add")


def staked(wager: Wager) -> str:
    return SCORE_NAMES["will" if wager.kind == "flaw" else "luck"]


def trumps(test: Test) -> tuple[Suit, ...]:
    return _trumps(test.trumps, test.edges)


@lru_cache(maxsize=256)
def _trumps(own: tuple[Suit, ...], edges: tuple[Edge, ...]) -> tuple[Suit, ...]:
    return tuple(dict.fromkeys((*own, *(edge.trump for edge in edges if edge.trump))))


def trumped(test: Test) -> bool:
    return bool(test.cards) and CARDS[test.cards[0]].suit in trumps(test)


def shift(test: Test) -> int:
    return sum(edge.shift for edge in test.edges) if test.edges else 0


def steady(test: Test) -> bool:
    return bool(test.edges) and any(edge.steady for edge in test.edges)


def bust(test: Test) -> bool:
    return count(test.cards) > BEST


def score(test: Test) -> int:
    return count(test.cards) + TRUMP_BONUS * trumped(test) + shift(test)


def total_difficulty(test: Test, horrific: bool) -> int:
    """`horrific` is whether a chip from an earlier test is on the table."""
    return test.difficulty + test.chips + (test.kind == "encounter") + horrific


def wins(test: Test, horrific: bool) -> bool:
    dealer = count(test.dealer_cards)
    reached = score(test) >= dealer + total_difficulty(test, horrific)
    return not bust(test) and (dealer > BEST or reached)


def comparison(test: Test, name: str, horrific: bool) -> str:
    dealer, difficulty = count(test.dealer_cards), total_difficulty(test, horrific)
    if bust(test):
        return msg(
            "{name}’s cards come to {count}, which is over {best}, so the Dealer need not play.",
            name=name,
            count=count(test.cards),
            best=BEST,
        )
    if dealer > BEST:
        return msg(
            "The Dealer’s cards come to {dealer}, which is over {best}.", dealer=dealer, best=BEST
        )
    compared = msg(
        "{name} scored {mine} and needed {needed} (Dealer {dealer}, Difficulty {difficulty}).",
        name=name,
        mine=score(test),
        needed=dealer + difficulty,
        dealer=dealer,
        difficulty=signed(difficulty),
    )
    if score(test) > BEST:
        return sentences(
            compared, msg("A trump or a Trait can safely take a score past {best}.", best=BEST)
        )
    return compared


def has_presence(test: Test) -> bool:
    return test.chips > 0 and test.kind != "violence"


def known_risks(test: Test, scene: Scene | None) -> tuple[Cause, ...]:
    """What everyone knows would burn the card on a failure."""
    risks = (
        (_INVOCATION, test.kind == "invocation"),
        (_ENCOUNTER, test.kind == "encounter"),
        (_HORROR, test.horror),
        (_HORRIFIC, scene is not None and scene.burning),
    )
    return tuple(risk for risk, applies in risks if applies)


def burns(test: Test, scene: Scene | None, success: bool) -> tuple[Cause, ...]:
    """Why the played card burns, a wager aside."""
    if success:
        return (_INVOCATION,) if test.kind == "invocation" else ()
    return known_risks(test, scene) + ((_PRESENCE,) if has_presence(test) else ())


def edge_effect(edge: Edge) -> str:
    if edge.trump:
        return msg("{suit} are trumps too", suit=SUIT_NAMES[edge.trump])
    return (
        msg("cannot bust") if edge.steady else msg("{shift} to the score", shift=signed(edge.shift))
    )
