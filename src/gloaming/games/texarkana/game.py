"""Texarkana, as the engine knows it."""

from collections.abc import Iterator, Mapping, Sequence

from gloaming.engine import (
    About,
    Chance,
    Game,
    HouseRule,
    Move,
    Offer,
    Play,
    Prompt,
    Seat,
    SeatId,
    Setting,
    Step,
)
from gloaming.engine.words import listed
from gloaming.games.texarkana.content.ideas import IDEAS
from gloaming.games.texarkana.invariants import faults
from gloaming.games.texarkana.rules import (
    chores,
    corrections,
    forced_discard,
    notes_and_foes,
    scenes,
    skipping,
)
from gloaming.games.texarkana.rules.campaign import attendance, ending, session
from gloaming.games.texarkana.rules.posse import characters, scores
from gloaming.games.texarkana.rules.test import cardplay, flow, invocation, set_up
from gloaming.games.texarkana.rules.woe import encounter
from gloaming.games.texarkana.state import MOST_PLAYERS, Campaign, Player, Resolution, Turn
from gloaming.games.texarkana.views import build, prompts
from gloaming.games.texarkana.views.types import TexarkanaView

_RESOLUTION = HouseRule(
    "resolution",
    "How a test is decided",
    (
        Setting(
            "twenty-one",
            "Twenty-one",
            "Our own comparison: play a card, flip toward 21, and the table does the sums.",
        ),
        Setting(
            "dealer-judges",
            "The Dealer judges",
            "If you own the rules: flip as you please, and the Dealer declares the result.",
        ),
    ),
)


class Texarkana(Game[Campaign]):
    about = About(
        id="texarkana",
        title="Texarkana",
        blurb="A horror western for a Dealer and a Posse. Your hand of cards is your Will, "
        "and every Skull feeds the Woe that the Dealer turns against you.",
        credit="Texarkana is published at texarkanagame.itch.io. This table is unofficial, "
        "and its twenty-one resolution is our own.",
        min_seats=2,
        max_seats=MOST_PLAYERS + 1,
        seats_rule="setup.players",
        house_rules=(_RESOLUTION,),
        origins={
            "W": "Written in Texarkana’s chapter on Woe",
            "T": "From the opening of another of Texarkana’s chapters",
            "R": "Our ruling",
            "A": "Our addition",
        },
        lead="Dealer",
    )
    version = 1
    state_type = Campaign
    view_type = TexarkanaView
    verbs = (
        *characters.VERBS,
        *attendance.VERBS,
        *session.VERBS,
        *scenes.VERBS,
        *set_up.VERBS,
        *encounter.VERBS,
        *invocation.VERBS,
        *cardplay.VERBS,
        *chores.VERBS,
        *forced_discard.VERBS,
        *scores.VERBS,
        *notes_and_foes.VERBS,
        *ending.VERBS,
        *corrections.VERBS,
    )
    ideas = IDEAS

    def start(
        self, seats: Sequence[Seat], options: Mapping[str, str], chance: Chance
    ) -> Step[Campaign]:
        dealer = next((seat for seat in seats if seat.lead), seats[0])
        players = tuple(Player(seat.id, seat.name) for seat in seats if seat is not dealer)
        judged = options.get("resolution") == "dealer-judges"
        resolution: Resolution = "dealer-judges" if judged else "twenty-one"
        turn = Play(Campaign(resolution, dealer.id, dealer.name, players), chance)
        turn.say("setup.players", f"{dealer.name} deals for {listed(it.name for it in players)}.")
        return turn.done()

    def offers(self, state: Campaign, seat: SeatId) -> Sequence[Offer]:
        if self.over(state):
            return ()
        if seat == state.dealer:
            return tuple(_dealer_offers(state))
        return tuple(_player_offers(state, state.player(seat)))

    def apply(self, state: Campaign, move: Move, chance: Chance) -> Step[Campaign]:
        return self._play(Play(state, chance), move)

    def _play(self, turn: Turn, move: Move) -> Step[Campaign]:
        self._verbs[move.verb].apply(turn, move)
        flow.carry_on(turn)
        return turn.done()

    def view(self, state: Campaign, seat: SeatId | None) -> TexarkanaView:
        return build.view(state, seat)

    def prompt(self, state: Campaign, seat: SeatId | None) -> Prompt:
        return prompts.prompt(state, seat)

    def awaited(self, state: Campaign) -> Sequence[SeatId]:
        return prompts.awaited(state)

    def over(self, state: Campaign) -> bool:
        return state.phase == "over"

    def faults(self, state: Campaign) -> Iterator[str]:
        return faults(state)

    def seated(self, state: Campaign) -> Sequence[SeatId]:
        return (state.dealer, *(player.seat for player in state.players))

    def reseat(self, state: Campaign, seats: Sequence[Seat], chance: Chance) -> Step[Campaign]:
        turn = Play(state, chance)
        attendance.reseat(turn, seats)
        return turn.done()

    def admits(self, state: Campaign) -> bool:
        return state.phase == "between" and len(state.players) < MOST_PLAYERS

    def skip(self, state: Campaign, seat: SeatId, chance: Chance) -> Step[Campaign]:
        turn = Play(state, chance)
        if move := skipping.default_move(turn, seat, self.offers(state, seat)):
            return self._play(turn, move)
        skipping.pass_over(turn, seat)
        return turn.done()

    def close(self, state: Campaign, chance: Chance) -> Step[Campaign]:
        turn = Play(state, chance)
        ending.close(turn)
        return turn.done()

    def corrections(self, state: Campaign, seat: SeatId) -> Sequence[Offer]:
        if seat != state.dealer or self.over(state):
            return ()
        return tuple(corrections.offers(state))

    def restore(self, earlier: Campaign, current: Campaign) -> Campaign:
        return notes_and_foes.restore(earlier, current)


def _dealer_offers(state: Campaign) -> Iterator[Offer]:
    yield from chores.offers(state, state.dealer)
    if state.phase == "session":
        yield from invocation.dealer_offers(state)
        yield from cardplay.dealer_offers(state)
        yield from set_up.offers(state)
        yield from encounter.offers(state)
        yield from scenes.offers(state)
        yield from forced_discard.offers(state)
    yield from session.dealer_offers(state)
    if state.phase in ("between", "session"):
        yield from attendance.dealer_offers(state)
        yield from scores.dealer_offers(state)
        yield from ending.dealer_offers(state)
    yield from notes_and_foes.offers(state)


def _player_offers(state: Campaign, player: Player) -> Iterator[Offer]:
    if player.to_speak and state.phase == "rewards":
        yield from session.reward_offers(state, player)
    elif player.to_speak:
        yield ending.epilogue_offer()
    if state.phase not in ("between", "session"):
        return
    yield from chores.offers(state, player.seat)
    yield from characters.offers(state, player)
    if state.phase == "session" and player.present and player.able:
        yield from cardplay.player_offers(state, player)
        yield from invocation.player_offers(state, player)
    if player.able and player.hero.rode:
        yield from scores.player_offers(state, player)
    yield from attendance.player_offers(state, player)
