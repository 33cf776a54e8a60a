"""The invariants of the players, the Prophecy and the counters."""

from collections.abc import Iterator

from gloaming.games.shadows.invariants.checks import MANY, bad_count, bad_text, repeats, strangers
from gloaming.games.shadows.rules.forms import LONGEST_LINE, LONGEST_PROSE
from gloaming.games.shadows.state import FACADES, FEWEST_PLAYERS, MOST_PLAYERS, MOST_TOKENS, State

_LONGEST_PLAYER_NAME = 100


def check_players(state: State) -> Iterator[str]:
    yield from bad_count("The number of players", len(state.players), MOST_PLAYERS, FEWEST_PLAYERS)
    for seat in repeats(player.seat for player in state.players):
        yield f"The seat {seat!r:.22} is repeated."
    for player in state.players:
        yield from bad_text("A seat's id", player.seat, 20)
        yield from bad_text("A player's name", player.name, _LONGEST_PLAYER_NAME)
        yield from bad_count("A player's tokens", player.tokens, MOST_TOKENS)
        yield from bad_count("A player's blank Facades", player.blanks, FACADES)
    if sorted(verse.seat for verse in state.prophecy) != sorted(state.by_seat):
        yield "The Prophecy does not have one line for each seat."
    for verse in state.prophecy:
        yield from bad_text("A line of the Prophecy", verse.text, LONGEST_LINE)
        yield from bad_text("How a line came true", verse.how, LONGEST_PROSE, least=0)
    yield from strangers(state, "The turn", [state.turn])
    yield from bad_count("Tension", state.tension, 4 * state.threshold)
    yield from bad_count("The count of Backlashes", state.backlashes, state.last_backlash or MANY)
    yield from bad_count("The count of lost turns", state.lost, len(state.players))
    for number in (state.scenes, state.web.tied, *state.causes.values()):
        yield from bad_count("A count of scenes, strings or Tension", number)
