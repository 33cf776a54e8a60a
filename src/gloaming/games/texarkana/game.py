"""Texarkana, as the engine knows it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from gloaming.engine import (
    About,
    Chance,
    Character,
    Game,
    Line,
    Move,
    Offer,
    Prompt,
    Seat,
    SeatId,
    Step,
    Style,
    carry_memo,
    listed,
    msg,
    verbs_in,
)
from gloaming.engine.retelling import Sentence
from gloaming.games.texarkana import rules
from gloaming.games.texarkana.content.adventure import Adventure
from gloaming.games.texarkana.content.ideas import IDEAS
from gloaming.games.texarkana.content.shelf import SHELF
from gloaming.games.texarkana.guide import coaching, lessons
from gloaming.games.texarkana.guide.deck import StackedTurn
from gloaming.games.texarkana.house_rules import HOUSE_RULES
from gloaming.games.texarkana.invariants import faults
from gloaming.games.texarkana.phases import phase_of
from gloaming.games.texarkana.requests import requests
from gloaming.games.texarkana.rules import (
    corrections,
    foe_list,
    skipping,
)
from gloaming.games.texarkana.rules.campaign import (
    attendance,
    declining,
    ending,
    preparation,
    recap,
    revision,
)
from gloaming.games.texarkana.rules.journal import writing
from gloaming.games.texarkana.rules.test import flow, intents
from gloaming.games.texarkana.rules.test.orders import ORDERS
from gloaming.games.texarkana.state import (
    EXTRA_WOE,
    MOST_PLAYERS,
    Campaign,
    Player,
    Resolution,
    Turn,
)
from gloaming.games.texarkana.upgrade import upgraded
from gloaming.games.texarkana.views import build, journal, retelling, story
from gloaming.games.texarkana.views.journal import JournalEntry
from gloaming.games.texarkana.views.types import TexarkanaView


def _turn(state: Campaign, chance: Chance) -> Turn:
    return (StackedTurn if state.guided else Turn)(state, chance)


class Texarkana(Game[Campaign]):
    about = About(
        id="texarkana",
        title=msg("Texarkana"),
        blurb=msg(
            "A horror western. One of you is the Dealer, who runs the story, and the rest are the"
            " Posse. Play cards to face the dark, but every Skull makes it stronger."
        ),
        credit=msg(
            "Texarkana is published at texarkanagame.itch.io. This table is unofficial, "
            "and deciding tests by counting cards to 21 is our own rule."
        ),
        min_seats=2,
        max_seats=MOST_PLAYERS + 1,
        seats_rule="setup.players",
        sessions=True,
        house_rules=HOUSE_RULES,
        origins={
            "W": msg("Written in Texarkana’s chapter on Woe"),
            "T": msg("From the opening of another of Texarkana’s chapters"),
            "R": msg("Our ruling"),
            "A": msg("Our addition"),
        },
        lead=msg("Dealer"),
    )
    version = 4
    state_type = Campaign
    orders = ORDERS
    view_type = TexarkanaView
    entry_type = JournalEntry
    verbs = verbs_in(rules)
    rewordings = (corrections.correct_titles.name, corrections.correct_words.name)
    quotations = ("opening", "manifestation")
    ideas = IDEAS
    packs = SHELF

    scene = staticmethod(story.scene)
    voices = staticmethod(story.voices)
    summed_up = staticmethod(recap.summed_up)
    pictures = staticmethod(journal.pictures)
    illustrations = staticmethod(journal.illustrations)
    kept_pack = staticmethod(preparation.to_keep)
    sequel_pack = staticmethod(preparation.for_sequel)
    revise = staticmethod(revision.revise)
    repack = staticmethod(revision.repack)
    title = staticmethod(story.title)
    upgrade = staticmethod(upgraded)

    def start(
        self, seats: Sequence[Seat], options: Mapping[str, str], chance: Chance
    ) -> Step[Campaign]:
        dealer = next((seat for seat in seats if seat.lead), seats[0])
        players = tuple(Player(seat.id, seat.name) for seat in seats if seat is not dealer)
        judged = options.get("resolution") == "dealer-judges"
        resolution: Resolution = "dealer-judges" if judged else "twenty-one"
        turn = Turn(Campaign(resolution, dealer.id, dealer.name, players), chance)
        turn.set(guided="guided" in options, extra_woe=int(options.get("woe", EXTRA_WOE)))
        if not players:
            return turn.done()
        turn.notify(
            "setup.players",
            msg(
                "{dealer} is the Dealer, and runs the game for {names}.",
                dealer=dealer.name,
                names=listed(it.name for it in players),
            ),
            dealer.id,
            *(it.seat for it in turn.state.players),
        )
        return turn.done()

    def offers(self, state: Campaign, seat: SeatId) -> Sequence[Offer]:
        offers = phase_of(state).offers(state, seat)
        return tuple((coaching.offer(state, it) for it in offers) if state.guided else offers)

    def apply(self, state: Campaign, move: Move, chance: Chance) -> Step[Campaign]:
        return self._play(_turn(state, chance), move)

    def _play(self, turn: Turn, move: Move) -> Step[Campaign]:
        before = turn.state
        self._verbs[move.verb].apply(turn, move)
        flow.carry_on(turn)
        recap.take_note(turn)
        for line in turn.lines:
            if line.speaker:
                writing.note_speaker(turn, line)
        if turn.state.guided:
            lessons.take_note(turn)
        carry_memo(before, turn.state)
        return turn.done()

    def view(self, state: Campaign, seat: SeatId | None) -> TexarkanaView:
        view = build.view(state, seat)
        return coaching.view(state, view) if state.guided else view

    def prompt(self, state: Campaign, seat: SeatId | None) -> Prompt:
        prompt = phase_of(state).prompt(state, seat)
        return coaching.prompt(state, seat, prompt) if state.guided else prompt

    def posted(self, state: Campaign, line: Line, chance: Chance) -> Campaign:
        turn = _turn(state, chance)
        writing.note_speaker(turn, line)
        intents.note_post(turn, line)
        declining.note_post(turn, line)
        return turn.state

    def journal(self, state: Campaign, seat: SeatId | None) -> Sequence[JournalEntry]:
        return journal.entries(state, seat)

    def restyle(self, state: Campaign, style: Style) -> Campaign:
        return replace(state, style=style)

    def unpack(self, state: Campaign, key: str, chance: Chance) -> Campaign:
        turn = _turn(state, chance)
        preparation.unpack(turn, key)
        return turn.state

    def pack_key(self, state: Campaign) -> str:
        return state.pack

    def pack_to_edit(self, state: Campaign) -> tuple[Adventure, Sequence[tuple[str, int]]]:
        return revision.to_edit(state), [("scenes", act) for act in state.place.opened]

    def edited_pack(self, state: Campaign, pack: Adventure) -> Adventure:
        return revision.tidied(state, pack)

    def verdict(self, state: Campaign) -> str:
        return ending.TOLD[state.ending] if state.ending else ""

    def characters(self, state: Campaign) -> Sequence[Character]:
        return tuple(story.characters(state))

    def awaited(self, state: Campaign) -> Sequence[SeatId]:
        return phase_of(state).awaited(state)

    def requests(self, state: Campaign) -> Iterator[tuple[SeatId, object]]:
        return requests(state, self.awaited(state))

    def over(self, state: Campaign) -> bool:
        return state.phase == "over"

    def faults(self, state: Campaign) -> Iterator[str]:
        yield from faults(state)
        yield from lessons.faults(state)

    def seated(self, state: Campaign) -> Sequence[SeatId]:
        return (state.dealer, *(player.seat for player in state.players))

    def reseat(self, state: Campaign, seats: Sequence[Seat], chance: Chance) -> Step[Campaign]:
        turn = _turn(state, chance)
        attendance.reseat(turn, seats)
        return turn.done()

    def admits(self, state: Campaign) -> bool:
        return state.phase == "between" and len(state.players) < MOST_PLAYERS

    def skip(self, state: Campaign, seat: SeatId, chance: Chance) -> Step[Campaign]:
        turn = _turn(state, chance)
        if move := skipping.default_move(
            turn, seat, self.offers(state, seat), phase_of(state).defaults
        ):
            return self._play(turn, move)
        skipping.pass_over(turn, seat)
        return turn.done()

    def close(self, state: Campaign, chance: Chance) -> Step[Campaign]:
        turn = _turn(state, chance)
        ending.close(turn)
        return turn.done()

    def corrections(self, state: Campaign, seat: SeatId) -> Sequence[Offer]:
        if seat != state.dealer or self.over(state):
            return ()
        return tuple(corrections.offers(state))

    def restore(self, earlier: Campaign, current: Campaign) -> Campaign:
        earlier = recap.restore(revision.repack(earlier, current.pack), current)
        return foe_list.restore(earlier, current)

    def retell(self, sentence: Sentence) -> str:
        return retelling.retell(sentence)
