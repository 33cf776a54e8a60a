"""Whom the table is waiting for, and the sentence that tells each seat so."""

from gloaming.engine import Prompt, SeatId
from gloaming.engine.words import counted, listed
from gloaming.games.texarkana.rules import chores
from gloaming.games.texarkana.rules.campaign import ending
from gloaming.games.texarkana.rules.posse import characters
from gloaming.games.texarkana.rules.test import twenty_one
from gloaming.games.texarkana.state import Campaign, Chore, Test

_MOMENTS = {
    "plain": "Test",
    "violence": "Act of violence",
    "encounter": "Encounter",
    "invocation": "Invocation",
}


def awaited(state: Campaign) -> tuple[SeatId, ...]:
    if state.chores:
        return (chores.owner(state),)
    if state.test:
        return (state.test.seat if state.test.stage in ("play", "flip") else state.dealer,)
    if state.phase == "session":
        return (state.dealer,)
    if state.phase == "between":
        players = tuple(it.seat for it in state.players if characters.must_choose(state, it))
        dealer = bool(state.session) or not players
    else:
        players = tuple(it.seat for it in state.players if it.to_speak)
        dealer = any(it.claim for it in state.players)
    return (state.dealer, *players) if dealer else players


def prompt(state: Campaign, seat: SeatId | None) -> Prompt:
    if state.chores:
        return _chore(state, state.chores[0], seat == chores.owner(state))
    if state.test:
        return _test(state, state.test, seat)
    if state.phase == "session":
        return _dealing(state) if seat == state.dealer else _roleplay(state, seat)
    if state.phase == "between":
        return _between(state, seat)
    return _rewards(state, seat) if state.phase == "rewards" else _ending(state, seat)


def _chore(state: Campaign, chore: Chore, yours: bool) -> Prompt:
    name, cards = state.player(chore.seat).called, counted(chore.amount, "card")
    damage = ("Damage", "violence.kinds", "The Dealer is settling the Damage")
    moment, rule, theirs, mine = {
        "manifest": (
            "Presence",
            "presence.add",
            "An Unsettling Presence shows itself",
            "Tell them how the Presence shows itself",
        ),
        "burn": (
            "Burn",
            "test.burn",
            f"{name} is choosing a second card to burn",
            "Your Flaw costs a second card: choose it",
        ),
        "discard": (
            "Discard",
            "effect.discard",
            f"{name} is choosing {cards} to discard",
            f"Choose {cards} to discard",
        ),
        "verdict": (
            "No Grit",
            "grit.none",
            f"The Dealer is deciding whether {name} lives",
            f"Is {name} dead, or only down?",
        ),
        "wound": (*damage, f"Confirm the Damage that {name} takes"),
        "strike": (*damage, f"Confirm the Damage that {name} deals"),
    }[chore.kind]
    return Prompt(moment, mine if yours else theirs, rule=rule)


def _test(state: Campaign, test: Test, seat: SeatId | None) -> Prompt:
    moment, name = _MOMENTS[test.kind], state.player(test.seat).called
    yours, dealer = seat == test.seat, seat == state.dealer
    if test.stage == "set":
        title = "Set the Difficulty" if dealer else "The Dealer is setting the Difficulty"
        return Prompt(moment, title, f"{name} invokes “{test.invocation}”.", "invocation.use")
    if test.stage == "judge":
        title = "Flip as you like, then declare the result" if dealer else "The Dealer is judging"
        return Prompt(moment, title, rule="test.difficulty")
    if test.stage == "play":
        suits = [suit.title() for suit in twenty_one.trumps(test)]
        detail = f"{listed(suits)} are trumps." if suits else "There are no trumps."
        rule = {"encounter": "encounter.spend", "invocation": "invocation.use"}.get(test.kind)
        title = "Play a card from your hand" if yours else f"{name} is choosing a card"
        usual = "woe.secret" if dealer else state.cite("test.play")
        return Prompt(moment, title, detail, rule or usual)
    title = "Flip another card, or stand" if yours else f"{name} is deciding whether to flip"
    if state.resolution == "dealer-judges":
        return Prompt(moment, title, "Nothing is counted: the Dealer judges.", "woe.flip")
    if not yours:
        return Prompt(moment, title, rule="test.resolve")
    detail = "You need the Dealer’s count plus the hidden Difficulty, without going over 21."
    return Prompt(moment, title, detail, "test.resolve")


def _moment(state: Campaign) -> str:
    if state.violence:
        return state.violence.capitalize()
    return f"Scene {state.scene.number}" if state.scene else f"Session {state.session}"


def _dealing(state: Campaign) -> Prompt:
    if not state.riding:
        title = "Nobody can be tested"
        detail = "Wait for a new character, or end the session or the campaign."
        return Prompt(_moment(state), title, detail, "will.none")
    if state.violence:
        title = "Call for the next act of violence, or end the fight"
        return Prompt(_moment(state), title, rule="violence.bounds")
    if state.sign:
        title = "The Woe has run dry: bring tonight’s story to a close"
        return Prompt(_moment(state), title, "End the session when it feels right.", "woe.sign")
    title = "Tell the story, and call for a test when it matters"
    detail = "Ask what they do. If it could go badly, say what failure would cost."
    return Prompt(_moment(state), title, detail, "test.stakes" if state.scene else "woe.start")


def _roleplay(state: Campaign, seat: SeatId | None) -> Prompt:
    player = next((it for it in state.players if it.seat == seat), None)
    if player and not player.present:
        detail = "Rejoin whenever you like."
        return Prompt(_moment(state), "You are sitting out", detail, "campaign.close")
    if player and not player.able:
        title = "Bring a new character when you are ready"
        return Prompt(_moment(state), title, "They are dealt in at once.", "will.none")
    title = f"Say what {player.called} does" if player else "The Dealer is telling the story"
    if state.sign:
        return Prompt(_moment(state), title, "The Woe has run dry: the end is near.", "woe.empty")
    detail = "The Dealer calls for a test when it could go badly."
    return Prompt(_moment(state), title, detail, "test.stakes" if state.scene else "will.hand")


def _between(state: Campaign, seat: SeatId | None) -> Prompt:
    moment = "Between sessions" if state.session else "The Posse gathers"
    unready = [it for it in state.players if characters.must_choose(state, it)]
    if any(it.seat == seat for it in unready):
        detail = "Take a ready-made one, or write your own."
        return Prompt(moment, "Choose your character", detail, "character.entry")
    if unready:
        title = f"Waiting for {listed(it.name for it in unready)} to choose a character"
        if seat == state.dealer:
            return Prompt(moment, title, "Meanwhile, you can list your foes.", "foe.list")
        return Prompt(moment, title, rule="character.sheet")
    if seat == state.dealer:
        detail = "Or end the campaign, if its story is told." if state.session else ""
        title = f"Start session {state.session + 1} when everyone is here"
        return Prompt(moment, title, detail, "session.start")
    title = f"Waiting for the Dealer to start session {state.session + 1}"
    return Prompt(moment, title, rule="session.ledger" if state.session else "character.sheet")


def _rewards(state: Campaign, seat: SeatId | None) -> Prompt:
    speakers = [it for it in state.players if it.to_speak]
    claimants = [it.called for it in state.players if it.claim]
    if any(it.seat == seat for it in speakers):
        title = "Say how your Motivation drove you tonight"
    elif claimants and seat == state.dealer:
        title = f"Ask the table whether {claimants[0]} has earned it"
    elif any(it.claim and it.seat == seat for it in state.players):
        title = "The table is deciding whether you have earned it"
    elif claimants:
        title = f"Tell the Dealer whether {claimants[0]} has earned a reward"
    else:
        title = f"Waiting to hear from {listed(it.called for it in speakers)}"
    return Prompt("Rewards", title, rule="session.reward")


def _ending(state: Campaign, seat: SeatId | None) -> Prompt:
    told = ending.TOLD[state.ending or "unfinished"]
    speakers = [it for it in state.players if it.to_speak]
    if not speakers:
        return Prompt("The end", "The campaign is over", told, "campaign.end")
    mine = next((it for it in speakers if it.seat == seat), None)
    waiting = f"Waiting to hear what becomes of {listed(it.called for it in speakers)}"
    title = f"Tell what becomes of {mine.called}" if mine else waiting
    return Prompt("Epilogue", title, told, "campaign.close")
