"""The Posse leaves one of the adventure's tests untried, and the story goes on from that."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Line, Offer, SeatId, msg, sentences, verb
from gloaming.games.texarkana.content.adventure import Beat
from gloaming.games.texarkana.content.shelf import adventure_of
from gloaming.games.texarkana.rules.campaign import adventure
from gloaming.games.texarkana.rules.forms import Nothing
from gloaming.games.texarkana.rules.test import flow
from gloaming.games.texarkana.state import Campaign, Player, Test, Turn

_RULE = "test.decline"
_PREVIEW = msg("You do not attempt it, and the story continues. No card is played.")
_REFUSED = msg("You choose not to try, and the story tells what comes of that.")
_SKIPPED = msg("Use this if the test does not fit your story. It is left out, with no penalty.")


class Skipped(Form, frozen=True):
    about: int


def optional(beat: Beat) -> bool:
    return not (beat.violence or beat.encounter or beat.decisive)


def _go_without(turn: Turn, cue: int, told: str) -> None:
    assert turn.state.scene and turn.state.scene.act is not None
    act = turn.state.scene.act
    beat = adventure_of(turn.state).scenes[act].tests[cue]
    _leave_out(turn, cue, sentences(told, beat.declined or msg("The chance goes by.")))


def _leave_out(turn: Turn, cue: int, told: str) -> None:
    if turn.state.test:
        flow.set_aside(turn, _RULE, told)
    else:
        turn.say(_RULE, told, "story")
    turn.set(scene=replace(flow.current_scene(turn), asked=None))
    assert turn.state.scene and turn.state.scene.act is not None
    adventure.record_declined(turn, turn.state.scene.act, cue)


def _aim(state: Campaign, cue: int) -> str:
    assert state.scene and state.scene.act is not None
    return adventure_of(state).scenes[state.scene.act].tests[cue].aim.rstrip(".")


@verb("texarkana.decline", Nothing)
def decline(turn: Turn, seat: SeatId, _form: Nothing) -> None:
    cue, name = _put_to(turn.state, seat), turn.state.player(seat).called
    if cue is None:
        flow.set_aside(turn, _RULE, msg("{name} declines the test, at no cost.", name=name))
        return
    _go_without(turn, cue, msg("{name} declines: “{aim}”.", name=name, aim=_aim(turn.state, cue)))


@verb("texarkana.skip", Nothing)
def skip(turn: Turn, seat: SeatId, _form: Nothing) -> None:
    cue = _put_to(turn.state, seat)
    assert cue is not None
    _leave_out(turn, cue, msg("The story goes on without “{aim}”.", aim=_aim(turn.state, cue)))


@verb("texarkana.adventure.decline", Skipped)
def decline_for_posse(turn: Turn, _dealer: SeatId, form: Skipped) -> None:
    told = msg("The Posse declines: “{aim}”.", aim=_aim(turn.state, form.about))
    _go_without(turn, form.about, told)


def _on_table(state: Campaign) -> int | None:
    """The cue of the test on the table, if it can still be declined."""
    test = state.test
    beat = test and not test.cards and adventure.beat_of(state, test)
    return test.cue if test and beat and optional(beat) else None


def _next_optional(state: Campaign) -> int | None:
    act = None if state.busy else adventure.open_act(state)
    left = adventure.pending(state, state.place.act) if act else []
    return left[0] if act and left and optional(act.tests[left[0]]) else None


def note_post(turn: Turn, line: Line) -> None:
    """A question from the Dealer that quotes the next test can be answered with a button."""
    state = turn.state
    if state.scene and line.seat == state.dealer and not line.readers:
        cue = _next_optional(state)
        asks = cue is not None and line.text.endswith("?") and _aim(state, cue) in line.text
        turn.set(scene=replace(state.scene, asked=cue if asks else None))


def asked(state: Campaign) -> int | None:
    cue = state.scene.asked if state.scene else None
    return cue if cue is not None and cue == _next_optional(state) else None


def _put_to(state: Campaign, seat: SeatId) -> int | None:
    if state.test:
        return _on_table(state) if state.test.seat == seat else None
    return asked(state)


def _open_to_correction(test: Test) -> bool:
    """The adventure did not write it, and the Dealer has left its player a say in it."""
    unplayed = test.cue is None and test.kind == "plain" and not test.cards
    return unplayed and (test.latitude or test.approached)


def player_offers(state: Campaign, player: Player) -> Iterator[Offer]:
    test, cue = state.test, _put_to(state, player.seat)
    if cue is not None and player.present and player.able:
        occasion = test.number if test else f"{state.tests_set}.{state.place.act}.{cue}"
        yield decline.offer(occasion, msg("Decline"), preview=_REFUSED)
        # Translators: a button that leaves a test out of the story.
        yield skip.offer(occasion, msg("Skip it"), preview=_SKIPPED)
    elif test and test.seat == player.seat and _open_to_correction(test):
        yield decline.offer(test.number, msg("Decline"), preview=_PREVIEW)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    cue = _on_table(state) if state.busy else _next_optional(state)
    if cue is not None:
        label = msg("The players will not try this test: {aim}", aim=_aim(state, cue))
        yield decline_for_posse.offer(state.place.act, label, about=str(cue), preview=_PREVIEW)
