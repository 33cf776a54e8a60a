"""The Dealer's prompt between tests. It is made from the cue, so that the two agree."""

from gloaming.engine import Prompt, listed, msg
from gloaming.games.texarkana.content.shelf import adventure_of
from gloaming.games.texarkana.rules.campaign import adventure
from gloaming.games.texarkana.rules.forms import VIOLENCE_NAMES
from gloaming.games.texarkana.state import Campaign
from gloaming.games.texarkana.views import cues, story

_RULES = {"adventure.scene": "violence.bounds", "adventure.test": "test.difficulty"}
"""By the verb that is cued, the rule to teach."""
_PLENTY = 7
"""With this much Woe, a new Dealer has probably forgotten to spend it."""
_PLACE_KEPT = msg("The adventure waits where you left it.")


def moment(state: Campaign) -> str:
    if state.violence:
        return VIOLENCE_NAMES[state.violence]
    return story.label(state)


def between(state: Campaign, when: str) -> Prompt:
    if (cue := cues.cue(state)) and cue.verb == "campaign.end":
        detail = msg("To go on with a story of your own instead, press More.")
        if state.guided:
            return Prompt(when, msg("The adventure is over: tell its ending"), detail)
        return Prompt(when, msg("Add more scenes, or tell the ending"), detail)
    detail = msg(
        "You are the Dealer, and run the story. You spend chips called Woe to make trouble."
    )
    return Prompt(when, msg("Who is here tonight?"), detail)


def prompt(state: Campaign) -> Prompt:
    if not state.riding and state.place.following and adventure.told(state):
        return Prompt(moment(state), msg("The adventure is over: tell its ending"))
    if not state.riding:
        wait = msg("Wait for a new character, or end the session or the campaign.")
        return Prompt(moment(state), msg("Nobody can be tested"), wait, "will.none")
    cue = cues.cue(state)
    if cue and cue.verb == "intent.test" and cue.about:
        wish = msg("{name} wants to try something", name=state.player(cue.about).called)
        advice = msg("If it could go badly, make it a test.")
        if state.violence:
            advice = msg("While the fight is on, a test deals Damage.")
        # In writing, the composer has this line's room.
        return Prompt(moment(state), wish, advice if state.style == "aloud" else "")
    stopping = cue and cue.verb == "session.end" and state.closing and not adventure.told(state)
    title, detail = _words(state, cue.verb if cue else None)
    rule = "woe.sign" if stopping else _RULES.get(cue.verb) if cue else None
    return Prompt(moment(state), title, detail, rule)


def untold(state: Campaign) -> str:
    """Nobody has written what comes of a test that is not the adventure's."""
    last = state.last
    if last is None or last.test.cue is not None or state.violence or state.busy:
        return ""
    if last.test.kind == "violence":
        return ""
    if last.success:
        return msg("First, tell how {name} won the last test.", name=last.name)
    return (
        ""
        if last.test.stakes
        else msg("First, tell how {name} lost the last test.", name=last.name)
    )


def _words(state: Campaign, verb: str | None) -> tuple[str, str]:
    aloud = state.style == "aloud"
    match verb:
        case "scene.resume":
            return msg("The scene is as you left it"), ""
        case "adventure.scene" if adventure.coming(state) in state.place.opened:
            return msg("Go back to the scene when you are ready"), _PLACE_KEPT
        case "adventure.test" if state.scene and state.scene.upset and not state.violence:
            return msg("Does this test still fit?"), msg(
                "If the fight has changed things, go on to the next scene."
            )
        case "adventure.scene" if state.scene and not adventure.open_act(state):
            return msg("Set the next scene when you are ready"), _PLACE_KEPT
        case "adventure.scene":
            return msg("Set the next scene"), msg("Read its opening aloud.") if aloud else msg(
                "Its opening goes into the story."
            )
        case "adventure.test" if aloud:
            return _test_aloud(state)
        case "adventure.test":
            return msg("Who tries it?"), ""
        case "violence.end":
            return _fought_out(state)
        case "campaign.end":
            return msg("That was the last scene: tell the ending"), msg(
                "To keep these characters for another adventure, press “Stop for tonight” instead."
            )
        case "session.end":
            return _closing(state)
    if state.violence:
        return msg("Who attacks?"), msg(
            "Test whoever attacks or is attacked. The loser takes Damage."
        )
    title = (
        msg("Tell them what they find, and ask what they do")
        if aloud
        else msg("Write what they find, and ask what they do")
    )
    return title, msg("If it could go badly, call for a test.")


def _test_aloud(state: Campaign) -> tuple[str, str]:
    title = (
        msg("Tell what happens, then ask what they do")
        if state.last and not untold(state)
        else msg("Ask what they do")
    )
    if state.woe >= _PLENTY and state.tonight.tests and not state.violence:
        return title, msg("You have plenty of Woe, which you can spend to make tests harder.")
    return title, msg("Tap whoever tries the test below. The gold one has waited longest.")


def _fought_out(state: Campaign) -> tuple[str, str]:
    here = state.foes_here
    standing = [foe.name for foe in here if not foe.out]
    if here and not standing:
        title = msg("All the foes are beaten") if here[1:] else msg("The foe is beaten")
        return title, msg("Tell how the fight ends.")
    if len(standing) < len(here):
        left = msg(
            "Still standing: {names}. Keep fighting, or tell how the fight ends.",
            names=listed(standing),
        )
        return msg("The fight can end here"), left
    return msg("The fight can end here"), msg(
        "The adventure has no more tests for this fight, and no foe has to be beaten. Tell how it"
        " ends."
    )


def _closing(state: Campaign) -> tuple[str, str]:
    if state.scene and not state.scene.tests:
        return msg("Play out this scene"), msg(
            "When everybody has had their say, stop for tonight."
        )
    title = msg("The Woe ran out: this is a good place to stop")
    if not state.place.following:
        return title, msg("Bring tonight’s story to a close, and end the session.")
    if adventure.at_break(state):
        title = msg("This part of the adventure is over: end the session here")
    act = state.place.act
    if not adventure.pending(state, act):
        act = adventure.coming(state) or act
    return title, msg(
        "The next session starts with “{title}”.", title=adventure_of(state).scenes[act].title
    )
