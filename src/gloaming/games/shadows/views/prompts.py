"""One sentence for each seat: what to do now, or whom the table is waiting for."""

from collections.abc import Sequence

from gloaming.engine import Prompt, SeatId, msg, plural, remembered, sentences
from gloaming.games.shadows.rules.play.conflict import can_activate, conflict_of
from gloaming.games.shadows.rules.play.facades import facade_offers
from gloaming.games.shadows.rules.play.feeding import feeding_offers
from gloaming.games.shadows.rules.play.stunts import stunt_offers
from gloaming.games.shadows.rules.play.victory import victor
from gloaming.games.shadows.rules.reckoning.endgame import ending_of, telling, unmaskers
from gloaming.games.shadows.rules.reckoning.exposure import truth
from gloaming.games.shadows.rules.reckoning.tension import breaks, next_is_last, quiet
from gloaming.games.shadows.rules.scheming.slips import reads
from gloaming.games.shadows.rules.turn.casting import part, role_of, voice
from gloaming.games.shadows.rules.turn.prophecy import burning_down, spoken
from gloaming.games.shadows.staging import Staging, staging_of
from gloaming.games.shadows.state import State

_Seat = SeatId | None
_Due = Sequence[SeatId]
"""The seats that play is waiting for."""
_SET_IT = msg("Set the scene aloud: where are we, and what is wrong?")


def prophecy(state: State, seat: _Seat, due: _Due) -> Prompt:
    number, lines, name = spoken(state) + 1, len(state.prophecy), state.names(due)
    if number == 1:
        yours = msg("Say where the Chosen One will arise.")
        theirs = msg("{name} is beginning the Prophecy.", name=name)
    elif number < lines:
        yours = msg("Predict something about the Chosen One, or the end of the world.")
        theirs = msg("{name} is adding a line to the Prophecy.", name=name)
    else:
        yours = msg("End the Prophecy, and name the Chosen One.")
        theirs = msg("{name} is naming the Chosen One.", name=name)
    detail = msg(
        "Line {number} of {lines}. You each play an Other: a monster whose world is ending.",
        number=number,
        lines=lines,
    )
    title, rule = (yours, "prophecy.lines") if seat in due else (theirs, "prophecy.order")
    return Prompt(msg("The Prophecy"), title, detail, rule)


def _to_show(state: State, seat: _Seat) -> str:
    """What an Exposure's scene has to show."""
    learned = state.crisis.learned
    found = ""
    if learned and seat == state.framer:
        found = msg("The Chosen One learns your Other’s {truth}.", truth=truth(learned))
    elif learned:
        found = msg(
            "The Chosen One learns {name}’s secret {truth}.",
            name=state.name(state.framer),
            truth=truth(learned),
        )
    return sentences(found, _lost(state, seat))


def _lost(state: State, seat: _Seat) -> str:
    """An unused Facade has no card, so the role that the Exposed player is dealt stands for it."""
    undone = state.crisis.undone
    if undone:
        return msg("The Facade {facade} is lost.", facade=undone)
    role = role_of(state, state.framer) if state.scene else None
    if undone is None:
        return ""
    if not state.scene and seat == state.framer:
        return msg(
            "An unused Facade is lost too: you will be given a small role, who turns out to be "
            "your Other in disguise."
        )
    if not (role and role.name):
        return msg("An unused Facade appears in this scene, and is unmasked.")
    if seat == state.framer:
        return msg(
            "You play {role}, who is your Other in disguise, and is found out.", role=role.name
        )
    return msg("Its disguise, {role}, is unmasked.", role=role.name)


def _way_to_the_end(state: State) -> str:
    if not state.last_backlash:
        return ""
    if next_is_last(state):
        return msg("Each scene adds at least 1 Tension. When it next fills, the world ends.")
    return plural(
        "Each scene adds at least 1 Tension. When it has filled {count} more time, the world ends.",
        "Each scene adds at least 1 Tension. When it has filled {count} more times, the world "
        "ends.",
        state.last_backlash - state.backlashes,
    )


def framing(state: State, seat: _Seat, due: _Due) -> Prompt:
    name = state.names(due)
    if state.backlash:
        yours = msg("Frame the scene in which your Other is found out.")
        title = (
            yours
            if seat in due
            else msg("{name} is setting up the scene where they are found out.", name=name)
        )
        return Prompt(msg("Exposure"), title, _to_show(state, seat), "exposure.scene")
    if seat in due:
        title = msg("Frame a scene: what is it about?")
        detail = _SET_IT if state.style == "aloud" else ""
        return Prompt(msg("Framing"), title, detail, "scene.frame")
    title = msg("{name} is framing a scene.", name=name)
    return Prompt(msg("Framing"), title, _way_to_the_end(state), "turn.order")


@remembered
def _your_part(staging: Staging, seat: _Seat) -> str:
    role = role_of(staging, seat)
    return msg("You play {part}.", part=part(staging, role)) if role else ""


def scheming(state: State, seat: _Seat, due: _Due) -> Prompt:
    moment = msg("Machinations")
    if seat in due:
        title = msg("What do you secretly want?")
        secret = msg("That is your Machination, which only the Audience reads.")
        detail = sentences(secret, _your_part(staging_of(state), seat))
        if state.backlash and seat == state.framer and not state.crisis.undone:
            detail = sentences(_lost(state, seat), msg("Only the Audience reads what you write."))
        elif state.style == "aloud" and not state.backlashes:  # In writing, a lesson has the room.
            detail = sentences(detail, msg("Your Other stays hidden, and steers them."))
        return Prompt(moment, title, detail, "machination.write")
    names = state.names(due)
    title = plural(
        "{names} is writing a Machination.",
        "{names} are writing Machinations.",
        len(due),
        names=names,
    )
    if seat in state.stage.actors:
        detail = msg("You can change yours until everyone has written one.")
        return Prompt(moment, title, detail, "machination.targets")
    detail = msg("You are the Audience. Read each Machination, and keep it secret.") if seat else ""
    return Prompt(moment, title, detail, "machination.secret")


def _acting(state: State, seat: SeatId) -> str:
    name = voice(state, seat)
    if state.style == "aloud":
        return _your_part(staging_of(state), seat) if name else msg("You play a stranger.")
    return (
        msg("What does {name} do?", name=name) if name else msg("Who are you, and what do you do?")
    )


def _what_bots_hear(state: State, seat: _Seat) -> str | None:
    """For an actor who is still playing before an Audience with a bot in it."""
    scene = state.stage
    if seat not in scene.actors or seat in scene.done or {*scene.audience}.isdisjoint(state.bots):
        return None
    if state.style == "aloud" and len(state.players) - len(state.bots) > 1:
        return msg("A bot in the Audience cannot hear you, so type your Machination’s own words.")
    return None


def _aside(state: State, seat: SeatId) -> str:
    """An actor who plays aloud is looking at the others, so this says as little as it can."""
    scene = state.stage
    resting = None
    if seat in scene.done and seat != scene.framer:
        resting = msg("You are done. {name} will end the scene.", name=state.name(scene.framer))
    if seat == victor(state):
        return sentences(msg("You won the Conflict. Say what happens."), resting)
    if seat == scene.framer and (ready := [it for it in scene.done if it != seat]):
        return msg("Ready to end: {names}.", names=state.names(ready))
    if resting:
        return resting
    if (winner := victor(state)) and seat in (
        scene.settled[-1].aggressor,
        scene.settled[-1].defender,
    ):
        return msg("You lost the Conflict. {name} says what happens.", name=state.name(winner))
    first = seat == scene.framer and not scene.settled
    # A role that comes with something to want leaves no room for more words.
    if (role := role_of(state, seat)) and not role.want:
        aim = msg("Speak aloud, and make your Machination happen.")
        return sentences(aim, msg("You go first.") if first else None)
    return msg("Speak aloud. You go first.") if first else msg("Speak aloud.")


def playing(state: State, seat: _Seat, due: _Due) -> Prompt:
    scene, title, detail = state.stage, "", ""
    rule: str | None = None
    if seat and seat == victor(state):
        title, rule = msg("You won the Conflict. What happens?"), "conflict.order"
    elif seat in scene.done and seat != scene.framer:
        title = msg("{name} will end the scene.", name=state.name(scene.framer))
        detail = msg("You can still act until then.")
    elif seat and seat in scene.actors:
        title, detail = _acting(state, seat), msg("Try to make your Machination happen.")
        rule = "conflict.call"
    elif seat in scene.audience:
        title = msg("Watch the scene.")
        detail = msg("When it ends, you pick which Machinations come true.")
    else:
        title = msg("{names} are playing the scene.", names=state.names(scene.actors))
    if seat == scene.framer and seat != victor(state):
        ready = [it for it in scene.done if it != seat]
        detail = msg("End the scene when you are satisfied.")
        if ready:
            detail, rule = msg("Ready to end: {names}.", names=state.names(ready)), "scene.close"
    if state.style == "aloud" and seat and seat in scene.actors:
        title, detail = _acting(state, seat), _aside(state, seat)
    hint = None if seat == victor(state) else _what_bots_hear(state, seat)
    detail = hint or detail
    if state.backlash:
        # What has just changed comes first, since a phone cuts the rest short.
        fresh = seat == victor(state) or (seat == scene.framer and scene.done)
        news = detail if fresh or state.style == "aloud" else hint
        detail, rule = sentences(news, _to_show(state, seat)), "exposure.calm"
    return Prompt(msg("Scene {number}", number=state.scenes), title, detail, rule)


def _way_on(state: State, seat: SeatId) -> str:
    """For somebody with nothing to activate, who might think that it is all over."""
    if any(not it.refusal for it in stunt_offers(state, seat)):
        return msg("Do a stunt, or concede.")
    if any(not it.refusal for it in facade_offers(state, seat)):
        if state.style == "aloud":
            return msg("Send a Facade, or concede.")
        return msg("Send a Facade for 1 token and use it for free, or concede.")
    if not state.by_seat[seat].tokens and not feeding_offers(state, seat)[0].refusal:
        return msg("Feed for more tokens, or concede.")
    return msg("You can only concede.")


def conflict(state: State, seat: _Seat, due: _Due) -> Prompt:
    conflict = conflict_of(state)
    name, foe = state.names(due), state.name(conflict.opponent(conflict.turn))
    stakes = msg("At stake: {stakes}", stakes=conflict.stakes) if conflict.stakes else ""
    yours: str
    detail, rule = stakes, "conflict.order"
    if not conflict.owed:
        yours = msg("Now you attack. What helps you?")
        theirs = msg("{name} is making a move against {foe}.", name=name, foe=foe)
        if not conflict.exchange:
            yours, rule = msg("You go first. What helps you?"), "conflict.activate"
            detail = sentences(msg("The first to stop loses."), stakes)
    elif next(blow for blow in reversed(conflict.exchange) if blow.leads).target:
        yours = msg("Answer {foe}: activate what helps you, or concede.", foe=foe)
        theirs = msg("{name} is answering {foe}.", name=name, foe=foe)
    else:
        yours = plural(
            "{foe} did a stunt. Answer with {count} thing that helps you.",
            "{foe} did a stunt. Answer with {count} things that help you.",
            conflict.owed,
            foe=foe,
        )
        theirs, rule = msg("{name} is answering {foe}’s stunt.", name=name, foe=foe), "stunt.limits"
    aloud = state.style == "aloud"
    unsaid = aloud and not conflict.exchange and not stakes
    if unsaid:
        detail = msg("First, {name} says what the Conflict is about.", name=name)
    if aloud and seat and seat in due and conflict.owed <= 1:
        character = voice(state, seat)
        yours = msg("What helps {name}?", name=character) if character else msg("What helps you?")
        if unsaid:
            how = msg(
                "Say what happens if you win. Then tap what helps you, and say why. The first to "
                "stop loses."
            )
        elif conflict.owed:
            how = msg("Defend yourself. Tap what helps, and say why.")
        elif conflict.exchange:
            how = msg("Now you attack. Tap what helps, and say why.")
        else:
            how = msg("Tap what helps, and say why.")
        against = msg(
            "You are up against {name}.", name=voice(state, conflict.opponent(seat)) or foe
        )
        detail = sentences(None if conflict.owed else against, how, stakes)
    if seat and seat in due and not can_activate(state, seat):
        stuck: str = msg("Nothing in the scene can help you now.")
        way_on = _way_on(state, seat)
        if conflict.exchange and state.by_seat[seat].tokens:
            stuck = msg("Every fact in the scene has been used.")
        if conflict.exchange and not conflict.owed:
            way_on = sentences(msg("Now you attack."), way_on)
        # A phone that lies on the table is read at a glance, so its headline says what to do.
        yours, detail = (way_on, stuck) if aloud else (stuck, way_on)
        detail = sentences(detail, stakes)
    return Prompt(msg("Conflict"), yours if seat in due else theirs, detail, rule)


def ratifying(state: State, seat: _Seat, due: _Due) -> Prompt:
    rule, detail = "ratify.choose", ""
    if seat not in due:
        title = plural(
            "{names} is choosing what comes true.",
            "{names} are choosing what comes true.",
            len(due),
            names=state.names(due),
        )
    else:
        title = msg("Which of these did the actors play out?")
        detail = msg("What you pick comes true, and changes the Web.")
        if len(state.stage.audience) > 2:
            detail = msg("What half of the Audience picks comes true, and changes the Web.")
    if quiet(state):
        detail = sentences(detail, msg("Each scene adds at least 1 Tension, so it will rise."))
    if breaks(state):
        detail, rule = msg("Tension is full, so a Backlash is next."), "backlash.ratify"
        if next_is_last(state):
            detail = msg("Tension is full, so the last Backlash is next, and ends the world.")
    return Prompt(msg("What comes true"), title, detail, rule)


def substituting(state: State, seat: _Seat, due: _Due) -> Prompt:
    yours = msg("Your Other is about to be tied into the Web. Hide it?")
    theirs = msg("{name} is deciding whether to hide behind a Facade.", name=state.names(due))
    title, detail = theirs, reads(state.stage.pending[0])
    if seat in due:
        shield = msg("A Facade in its place keeps your Other out of reach.")
        title, detail = yours, sentences(detail, shield)
    return Prompt(msg("What comes true"), title, detail, "ratify.substitute")


def _quoted(line: str | None) -> str:
    return msg("“{line}”", line=line) if line else ""


def candle(state: State, seat: _Seat, due: _Due) -> Prompt:
    theirs = msg(
        "{name} is describing how their line of the Prophecy comes true.", name=state.names(due)
    )
    title = msg("Your line of the Prophecy comes true. Say how.") if seat in due else theirs
    return Prompt(msg("Backlash"), title, _quoted(burning_down(state).text), "end.candles")


def exposure(state: State, seat: _Seat, due: _Due) -> Prompt:
    other, names = state.web.other[state.framer].name, state.names(due)
    total, rule = state.crisis.totals[state.framer], "exposure.write"
    if seat == state.framer:
        caught = msg("You are Exposed: your Exposure of {total} gave you away.", total=total)
    else:
        caught = msg(
            "{name} is Exposed: their Exposure of {total} gave them away.",
            name=state.name(state.framer),
            total=total,
        )
    costly = state.last_backlash and state.phase != "forfeiting"
    cost = msg("Being Exposed costs 1 Hold, which is the score.") if costly else None
    detail = sentences(caught, cost)
    if state.phase == "suggesting":
        yours = msg("Suggest a secret about {other}.", other=other)
        theirs = plural(
            "{names} is inventing a secret for the Exposed Other.",
            "{names} are inventing secrets for the Exposed Other.",
            len(due),
            names=names,
        )
    elif state.phase == "choosing":
        yours = msg("Choose what is true of {other}.", other=other)
        theirs = msg("{name} is choosing which secret is true.", name=names)
    else:
        yours, rule = msg("Give up one of your Facades."), "exposure.facade"
        theirs = msg("{name} is giving up a Facade.", name=names)
    return Prompt(msg("Exposure"), yours if seat in due else theirs, detail, rule)


def unmasking(state: State, seat: _Seat, due: _Due) -> Prompt:
    if owner := unmaskers(state).get(seat or ""):
        title = msg("Write the remaining secrets of {name}’s Other.", name=state.name(owner))
    else:
        title = plural(
            "{names} is writing the Others’ last secrets.",
            "{names} are writing the Others’ last secrets.",
            len(due),
            names=state.names(due),
        )
    return Prompt(msg("The End"), title, _outcome(state), "end.epilogue")


def _outcome(state: State) -> str:
    if heirs := [doom.seat for doom in ending_of(state).dooms if doom.fate == "inherits"]:
        return msg("The next world belongs to {names}.", names=state.names(heirs))
    return msg("Nobody wins: the next world belongs to humanity.")


def epilogue(state: State, seat: _Seat, due: _Due) -> Prompt:
    name = state.names(due)
    yours, theirs = {
        "slain": (
            msg("Tell how your Other is Slain."),
            msg("{name} is telling how their Other is Slain.", name=name),
        ),
        "fades": (
            msg("Tell how your Other Fades."),
            msg("{name} is telling how their Other Fades.", name=name),
        ),
        "endures": (
            msg("Tell how your Other Endures."),
            msg("{name} is telling how their Other Endures.", name=name),
        ),
        "inherits": (
            msg("Tell how your Other Inherits."),
            msg("{name} is telling how their Other Inherits.", name=name),
        ),
    }[telling(state).fate]
    meaning = {
        "slain": msg("It was caught, and it is destroyed."),
        "fades": msg("It has too little Hold, and it vanishes with the old world."),
        "endures": msg("It survives, but the next world is not its own."),
        "inherits": msg("It wins, and the next world is its own."),
    }[telling(state).fate]
    return Prompt(msg("Epilogue"), yours if seat in due else theirs, meaning, "end.epilogue")


def omen(state: State, seat: _Seat, due: _Due) -> Prompt:
    theirs = msg("{name} is beginning the next world’s Prophecy.", name=state.names(due))
    title = msg("Give the first line of the next world’s Prophecy.") if seat in due else theirs
    return Prompt(msg("Epilogue"), title, _outcome(state), "end.epilogue")


def over(state: State, seat: _Seat, due: _Due) -> Prompt:
    if not state.ending:
        return Prompt(msg("The End"), msg("The story ends here."))
    line = state.ending.omen
    detail = msg("The next world’s Prophecy begins: “{line}”", line=line) if line else ""
    return Prompt(msg("The End"), _outcome(state), detail, "end.heir")


PERSONAL = (scheming, playing, exposure, unmasking)
"""In the other phases, whoever is not awaited is told the same as a spectator."""
