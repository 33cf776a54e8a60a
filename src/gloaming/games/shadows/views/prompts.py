"""One sentence for each seat: what to do now, or whom the table is waiting for."""

from collections.abc import Sequence

from gloaming.engine import Prompt, SeatId
from gloaming.engine.words import counted
from gloaming.games.shadows.rules.conflict import conflict_of
from gloaming.games.shadows.rules.endgame import ending_of, meets, telling, unmaskers
from gloaming.games.shadows.rules.framing import part
from gloaming.games.shadows.rules.prophecy import burning_down, spoken
from gloaming.games.shadows.rules.tension import breaks, coming
from gloaming.games.shadows.state import State

_Seat = SeatId | None
_Due = Sequence[SeatId]
"""The seats that play is waiting for."""


def _either(state: State, seat: _Seat, due: _Due, yours: str, theirs: str) -> str:
    """`theirs` follows the names of the awaited and "is" or "are"."""
    if seat in due:
        return yours
    return f"{state.names(due)} {'are' if len(due) > 1 else 'is'} {theirs}"


def prophecy(state: State, seat: _Seat, due: _Due) -> Prompt:
    number, lines = spoken(state) + 1, len(state.prophecy)
    if number == 1:
        yours, theirs = "Say where the Chosen One will arise.", "beginning the Prophecy."
    elif number < lines:
        yours, theirs = "Foretell something of the Chosen One, or of the End.", "foretelling."
    else:
        yours, theirs = "End the Prophecy, and name the Chosen One.", "naming the Chosen One."
    rule = "prophecy.lines" if seat in due else "prophecy.order"
    detail = f"Line {number} of {lines}. You each play an Other: a monster whose world is ending."
    return Prompt("The Prophecy", _either(state, seat, due, yours, theirs), detail, rule)


def _lesson(state: State) -> str:
    """What an Exposure's scene has to show."""
    crisis = state.crisis
    learned = f"The Chosen One learns this Other’s {crisis.learned}. " if crisis.learned else ""
    return f"{learned}{crisis.undone} is undone." if crisis.undone else learned.strip()


def framing(state: State, seat: _Seat, due: _Due) -> Prompt:
    if state.backlash:
        yours, theirs = "Frame the scene in which you are found out.", "framing their Exposure."
        return Prompt(
            "Exposure", _either(state, seat, due, yours, theirs), _lesson(state), "exposure.scene"
        )
    title = _either(
        state, seat, due, "Frame a scene: pick its cards and its Audience.", "framing a scene."
    )
    return Prompt("Framing", title, "", "scene.frame" if seat == state.framer else "turn.order")


def casting(state: State, seat: _Seat, due: _Due) -> Prompt:
    title = _either(state, seat, due, "Give each actor a role.", "giving out the roles.")
    return Prompt("Casting", title, state.stage.opening, "scene.cast")


def _your_part(state: State, seat: _Seat) -> str:
    role = next((role for role in state.stage.roles if role.seat == seat), None)
    return f"You play {part(state, role)}." if role else ""


def scheming(state: State, seat: _Seat, due: _Due) -> Prompt:
    title = _either(state, seat, due, "Write in secret what you want from this scene.", "scheming.")
    if seat in due:
        detail = f"{_your_part(state, seat)} Only the Audience sees what you write."
        return Prompt("Machinations", title, detail, "machination.write")
    if seat in state.stage.actors:
        detail = "You may rewrite yours until the last one is in."
        return Prompt("Machinations", title, detail, "machination.targets")
    detail = "You are the Audience. Read each one, and give nothing away." if seat else ""
    return Prompt("Machinations", title, detail, "machination.secret")


def playing(state: State, seat: _Seat, due: _Due) -> Prompt:
    scene, rule = state.stage, "scene.close"
    if seat == scene.framer:
        verb = "Play the scene aloud" if seat in scene.actors else "Watch the scene"
        title = f"{verb}, and close it when you are satisfied."
        detail = _your_part(state, seat)
        if scene.done:
            detail += f" Ready to close: {state.names(scene.done)}."
        elif seat in scene.actors:
            detail += " Start the talking, and steer toward your Machination."
    elif seat in scene.done:
        title = f"{state.name(scene.framer)} will close the scene."
        detail = f"{_your_part(state, seat)} You can still act until then."
    elif seat in scene.actors:
        title = "Play the scene aloud, and steer it toward your Machination."
        detail = f"{_your_part(state, seat)} Speak and act as them."
        rule = "conflict.call"
    elif seat in scene.audience:
        title = "Watch for the Machinations that come alive."
        detail = "The actors play the scene aloud. Then you choose what comes true."
        rule = "ratify.choose"
    else:
        title, detail = f"{state.names(scene.actors)} are playing the scene.", scene.opening
    if state.backlash:
        detail, rule = f"{detail} {_lesson(state)}", "exposure.calm"
    return Prompt(f"Scene {state.scenes}", title, detail.strip(), rule)


def conflict(state: State, seat: _Seat, due: _Due) -> Prompt:
    conflict = conflict_of(state)
    foe = state.name(conflict.opponent(conflict.turn))
    detail = f"At stake: {conflict.stakes}" if conflict.stakes else ""
    rule = "conflict.order"
    if not conflict.owed:
        yours = "Now you lead" if conflict.exchange else "Lead"
        yours += ": activate something that helps you."
        theirs = f"leading against {foe}."
        rule = rule if conflict.exchange else "conflict.activate"
    elif next(blow for blow in reversed(conflict.exchange) if blow.leads).target:
        yours = f"Answer {foe}: activate something that helps you, or concede."
        theirs = f"answering {foe}."
    else:
        yours = f"{foe} worked a stunt. Answer with {counted(conflict.owed, 'activation')}."
        theirs, rule = f"answering {foe}’s stunt.", "stunt.limits"
    return Prompt("Conflict", _either(state, seat, due, yours, theirs), detail, rule)


def ratifying(state: State, seat: _Seat, due: _Due) -> Prompt:
    title = _either(
        state, seat, due, "Which of these came alive in the scene?", "choosing what comes true."
    )
    if breaks(state):
        return Prompt("Ratification", title, f"Then comes {coming(state)}.", "backlash.ratify")
    picks = "half of the Audience picks" if len(state.stage.audience) > 2 else "you pick"
    detail = f"What {picks} comes true, and changes the Web." if seat in due else ""
    return Prompt("Ratification", title, detail, "ratify.choose")


def substituting(state: State, seat: _Seat, due: _Due) -> Prompt:
    yours = "A Bind would draw your Other into the Web. Hide behind a Facade?"
    title = _either(state, seat, due, yours, "deciding whether to hide behind a Facade.")
    return Prompt("Ratification", title, state.stage.pending[0].sentence, "ratify.substitute")


def candle(state: State, seat: _Seat, due: _Due) -> Prompt:
    yours, theirs = "Your line of the Prophecy comes true. Say how.", "telling how it comes true."
    detail = f"“{burning_down(state).text}”"
    return Prompt("Backlash", _either(state, seat, due, yours, theirs), detail, "end.candles")


def exposure(state: State, seat: _Seat, due: _Due) -> Prompt:
    other = state.web.other[state.framer].name
    total = state.crisis.totals[state.framer]
    who = "You are" if seat == state.framer else f"{state.name(state.framer)} is"
    detail = f"{who} Exposed: the Chosen One is on the trail, at Exposure {total}."
    yours, theirs, rule = {
        "suggesting": (f"Suggest a truth about {other}.", "suggesting a truth.", "exposure.write"),
        "choosing": (f"Choose what is true of {other}.", "choosing the truth.", "exposure.write"),
        "forfeiting": ("Give up one of your Facades.", "giving up a Facade.", "exposure.facade"),
    }[state.phase]
    return Prompt("Exposure", _either(state, seat, due, yours, theirs), detail, rule)


def unmasking(state: State, seat: _Seat, due: _Due) -> Prompt:
    owner = unmaskers(state).get(seat or "")
    yours = f"Fill in the blanks of {state.name(owner)}’s Other." if owner else ""
    title = _either(state, seat, due, yours, "filling in the last blanks.")
    return Prompt("The End", title, _outcome(state), "end.epilogue")


def _outcome(state: State) -> str:
    heirs = [doom.seat for doom in ending_of(state).dooms if doom.fate == "inherits"]
    return f"The next world belongs to {state.names(heirs) if heirs else 'humanity'}."


def epilogue(state: State, seat: _Seat, due: _Due) -> Prompt:
    how = meets(telling(state).fate)
    title = _either(
        state, seat, due, f"Tell how your Other {how}.", f"telling how their Other {how}."
    )
    return Prompt("Epilogue", title, "", "end.epilogue")


def omen(state: State, seat: _Seat, due: _Due) -> Prompt:
    yours = "Give the first line of the next world’s Prophecy."
    title = _either(state, seat, due, yours, "beginning the next world’s Prophecy.")
    return Prompt("Epilogue", title, _outcome(state), "end.epilogue")


def over(state: State, seat: _Seat, due: _Due) -> Prompt:
    if not state.ending:
        return Prompt("The End", "The story ends here.")
    omen = f"“{state.ending.omen}”" if state.ending.omen else ""
    return Prompt("The End", _outcome(state), omen, "end.heir")
