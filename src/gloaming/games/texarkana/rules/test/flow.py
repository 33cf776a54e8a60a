"""What comes next: a test reaches the table, leaves it unplayed, or gives way to an Encounter."""

from msgspec.structs import replace

from gloaming.engine.words import counted, listed
from gloaming.games.texarkana.rules.forms import because, sentence, signed
from gloaming.games.texarkana.rules.posse.deck import throw_away
from gloaming.games.texarkana.rules.woe import pool
from gloaming.games.texarkana.state import Campaign, Chore, Scene, Test, Turn


def open_scene(turn: Turn, title: str = "") -> None:
    tonight = replace(turn.state.tonight, scenes=turn.state.tonight.scenes + 1)
    turn.set(scene=Scene(tonight.scenes, title), tonight=tonight, last=None, discarded=None)
    turn.say("violence.bounds", f"Scene {tonight.scenes}{title and ': '}{title}", "heading")


def current_scene(turn: Turn) -> Scene:
    """Opens one if the Dealer has not, so that nobody needs to before a test."""
    if turn.state.scene is None:
        open_scene(turn)
    assert turn.state.scene is not None
    return turn.state.scene


def current_test(state: Campaign) -> Test:
    assert state.test is not None
    return state.test


def next_number(turn: Turn) -> int:
    turn.set(tests_set=turn.state.tests_set + 1)
    return turn.state.tests_set


def put_on_table(turn: Turn, test: Test) -> None:
    current_scene(turn)
    turn.set(test=test, last=None, discarded=None)
    name = turn.state.player(test.seat).called
    against = f" against {test.foe.name}" if test.foe else ""
    rule, opening = {
        "plain": ("test.stakes", f"{name} is put to the test{against}"),
        "violence": ("violence.bounds", f"{name} fights{against}"),
        "encounter": ("encounter.spend", f"Something not of this world comes for {name}"),
        "invocation": ("invocation.use", f"{name} invokes “{test.invocation}”"),
    }[test.kind]
    turn.say(rule, because(opening, test.aim), "story")
    if test.stage == "play":
        announce_terms(turn, test)


def announce_terms(turn: Turn, test: Test) -> None:
    suits = listed(suit.title() for suit in test.trumps) if test.trumps else "No suits"
    stakes = f" On a failure: {sentence(test.stakes)}" if test.stakes else ""
    turn.say("test.stakes", f"{suits} are trumps.{stakes}")
    chips = f", with {counted(test.chips, 'chip')} of Woe" if test.chips else ""
    secret = f"You set the Difficulty at {signed(test.difficulty)}{chips}."
    public = "The Dealer sets the Difficulty in secret."
    turn.whisper("test.difficulty", public, secret, [turn.state.dealer])


def cancel(turn: Turn, test: Test, rule: str, why: str) -> None:
    """Its chips return. The secret ones never left the pool that the players see."""
    turn.set(**{"test" if test is turn.state.test else "waiting": None})
    throw_away(turn, test.on_table)
    if test.kind == "encounter":
        pool.spend(turn, -1)
    turn.say(rule, why, "story")
    turn.say("woe.secret", "Any Woe that was in the test goes back to the pool, unseen.")


def set_aside(turn: Turn, rule: str, why: str) -> None:
    test = current_test(turn.state)
    if test.kind in ("plain", "violence"):
        turn.set(shelved=test)
    cancel(turn, test, rule, why)


def add_chore(turn: Turn, chore: Chore) -> None:
    if chore not in turn.state.chores:
        turn.set(chores=(*turn.state.chores, chore))


def finish_chore(turn: Turn) -> Chore:
    chore, *rest = turn.state.chores
    turn.set(chores=tuple(rest), chores_done=turn.state.chores_done + 1)
    return chore


def carry_on(turn: Turn) -> None:
    """Follows every move: drops what can no longer happen, and lets a waiting Encounter in."""
    for test in (turn.state.test, turn.state.waiting):
        if test and not (player := turn.state.player(test.seat)).able:
            cancel(turn, test, "will.none", f"The test of {player.called} never comes to an end.")
    state = turn.state
    if (chores := tuple(it for it in state.chores if stands(state, it))) != state.chores:
        turn.set(chores=chores, chores_done=state.chores_done + (chores[:1] != state.chores[:1]))
    if state.waiting and not state.test and not chores:
        last = state.last
        turn.set(waiting=None)
        put_on_table(turn, state.waiting)
        turn.set(last=last)  # The table has had no time to see it.
    if state.phase == "session":
        pool.look_for_sign(turn)


def stands(state: Campaign, chore: Chore) -> bool:
    player = state.player(chore.seat)
    if chore.kind in ("burn", "discard"):
        return bool(player.hand)
    if chore.kind == "verdict":
        return not player.hero.dead and not player.hero.grit
    return chore.kind != "wound" or not player.hero.dead
