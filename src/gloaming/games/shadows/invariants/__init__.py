"""The invariants of a state. Each check may rely on those before it, so that none can crash."""

from collections.abc import Iterator

from gloaming.games.shadows.invariants.backlash import check_backlash, check_suggestions
from gloaming.games.shadows.invariants.machinations import check_machinations, check_told
from gloaming.games.shadows.invariants.phase import check_ending, check_phase, check_progress
from gloaming.games.shadows.invariants.players import check_players
from gloaming.games.shadows.invariants.scene import check_conflicts, check_scene
from gloaming.games.shadows.invariants.web import check_cards, check_shape, check_strings
from gloaming.games.shadows.state import State

_CHECKS = (
    check_players,
    check_cards,
    check_strings,
    check_shape,
    check_phase,
    check_backlash,
    check_suggestions,
    check_scene,
    check_conflicts,
    check_machinations,
    check_told,
    check_ending,
    check_progress,
)


def faults(state: State) -> Iterator[str]:
    """Those of the first check that finds any."""
    for check in _CHECKS:
        if found := list(check(state)):
            yield from found
            return
