"""Where the Dealer allows it, a player goes about a test in another way."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, Pick, SeatId, Text, msg, verb
from gloaming.games.texarkana.cards import SKILLS, SUIT_NAMES, Suit, suits_named
from gloaming.games.texarkana.content.ideas import stock_lines
from gloaming.games.texarkana.content.shelf import table_language
from gloaming.games.texarkana.rules.campaign import adventure
from gloaming.games.texarkana.rules.test import flow, terms
from gloaming.games.texarkana.state import DIFFICULTIES, LINE, Campaign, Player, Test, Turn

_RULE = "campaign.adventure"
_MADE_UP = 2
"""How many ways are offered where the adventure gives none."""


class Chosen(Form, frozen=True):
    words: str
    way: Suit | None = None
    trumps: tuple[Suit, ...] = ()


def _ways(state: Campaign, player: Player, test: Test) -> dict[Suit, str]:
    beat = adventure.beat_of(state, test)
    if beat and beat.approaches and beat.aim == test.aim:
        return {it.trump: it.words for it in beat.approaches}
    suits = [it for it in SKILLS if it not in test.trumps]
    start = test.number * _MADE_UP % len(suits)
    picked = (suits * 2)[start : start + _MADE_UP]
    cast = state.scene.cast if state.scene else ()
    facts = {
        "friend": next((it.hero.sheet.familiar for it in state.riding if it is not player), ""),
        "foe": test.foe.name if test.foe else "",
        "other": next((it.name for it in cast if not it.foe), ""),
    }
    ways = {}
    for suit in picked:
        lines = stock_lines(f"way_{suit}", facts, table_language(state))
        if fitting := [it for it in lines if len(it) <= LINE]:
            ways[suit] = fitting[test.number % len(fitting)]
    return ways


@verb("texarkana.approach", Chosen)
def choose(turn: Turn, seat: SeatId, chosen: Chosen) -> None:
    test, player = flow.current_test(turn.state), turn.state.player(seat)
    trumps = chosen.trumps or ((chosen.way,) if chosen.way else test.trumps)
    harder = not set(trumps) <= {*test.trumps, *_ways(turn.state, player, test)}
    difficulty = min(test.difficulty + harder, DIFFICULTIES[-1])
    changed = replace(test, trumps=trumps, difficulty=difficulty, latitude=False, approached=True)
    if (beat := adventure.beat_of(turn.state, test)) and test.aim not in ("", beat.aim):
        changed = replace(changed, aim=chosen.words)  # Its aim described the way that is given up.
    turn.set(test=changed)
    turn.quote(_RULE, seat, chosen.words, player.called)
    if trumps != test.trumps:
        turn.say(_RULE, msg("{suits} are trumps.", suits=suits_named(trumps)))
    if harder:
        turn.notify(_RULE, msg("That skill makes the test harder."), seat)


def offers(state: Campaign, player: Player) -> Iterator[Offer]:
    test = state.test
    if not (test and test.latitude and test.seat == player.seat and test.stage == "play"):
        return
    offered = _ways(state, player, test)
    options = tuple(
        Option(suit, words, note=SUIT_NAMES[suit], fills={"words": words})
        for suit, words in offered.items()
    )
    easy = suits_named(tuple(dict.fromkeys((*test.trumps, *offered))))
    label = msg("Or choose a skill. Any except {suits} makes the test harder", suits=easy)
    skill = replace(terms.TRUMPS, label=label, max=1, hint=None)
    hint = msg("Its suit becomes the only trump.")
    ways = [Pick("way", msg("How you go about it"), 0, 1, options, hint)] if options else []
    words = Text("words", msg("In your own words"), 1, LINE, msg("Say what you do."), "way")
    yield choose.offer(test.number, msg("Try it another way"), *ways, words, skill)
