"""The sentence that tells each seat what to do, or whom the table is waiting for."""

from gloaming.engine import Prompt, SeatId, listed, msg, plural, sentences, term
from gloaming.games.texarkana.cards import BEST, SKILLS, SUIT_NAMES, TRUMP_BONUS, Suit, count
from gloaming.games.texarkana.rules import chores
from gloaming.games.texarkana.rules.campaign import adventure, ending
from gloaming.games.texarkana.rules.forms import signed
from gloaming.games.texarkana.rules.posse import characters
from gloaming.games.texarkana.rules.test import flow, scoring
from gloaming.games.texarkana.state import Campaign, Player
from gloaming.games.texarkana.views import dealing

_MOMENTS = {
    # Translators: a noun: where play is.
    "plain": msg("Test"),
    "violence": msg("Act of violence"),
    "encounter": msg("Encounter"),
    "invocation": msg("Invocation"),
}
_MEANINGS = {
    "encounter": msg("A Metaphysical Encounter is something unearthly breaking in."),
    "invocation": msg("An Invocation is a spell or a prayer."),
    "manifest": msg(
        "An Unsettling Presence is Woe that made the test harder, and now shows as something eerie."
    ),
    "verdict": msg("Grit is how much harm a character can take, and it has run out."),
}
"""By the kind of test or chore, what the game's word for it means."""


def chore(state: Campaign, seat: SeatId | None) -> Prompt:
    chore, yours = state.chores[0], seat == chores.owner(state)
    name = state.player(chore.seat).called
    damage = (msg("Damage"), "violence.kinds", msg("The Dealer is deciding the Damage"))
    moment, rule, theirs, mine = {
        "manifest": (
            msg("Presence"),
            "presence.add",
            msg("The Dealer is describing an Unsettling Presence"),
            msg("Describe something unsettling that happens"),
        ),
        "burn": (
            # Translators: a noun: where play is.
            msg("Burn"),
            "test.burn",
            msg("{name} is choosing a second card to burn", name=name),
            msg("You lost your Flaw wager: choose a second card to lose"),
        ),
        "discard": (
            # Translators: a noun: where play is.
            msg("Discard"),
            "effect.discard",
            plural(
                "{name} is choosing {count} card to discard",
                "{name} is choosing {count} cards to discard",
                chore.amount,
                name=name,
            ),
            plural(
                "Choose {count} card to discard", "Choose {count} cards to discard", chore.amount
            ),
        ),
        "verdict": (
            msg("No Grit"),
            "grit.none",
            msg("The Dealer is deciding whether {name} lives", name=name),
            msg("Is {name} dead, or only down?", name=name),
        ),
        "wound": (*damage, msg("Confirm the Damage that {name} takes", name=name)),
        "strike": (*damage, msg("Confirm the Damage that {name} deals", name=name)),
    }[chore.kind]
    return Prompt(moment, mine if yours else theirs, _MEANINGS.get(chore.kind, ""), rule)


def _with_skill(suit: Suit) -> str:
    # Translators: a suit of cards, and the skills that it stands for.
    return msg("{suit} ({skills})", suit=SUIT_NAMES[suit], skills=SKILLS[suit])


def test(state: Campaign, seat: SeatId | None) -> Prompt:
    test = flow.current_test(state)
    moment, name = _MOMENTS[test.kind], state.player(test.seat).called
    yours, dealer = seat == test.seat, seat == state.dealer
    if test.stage == "set":
        title = msg("Set the Difficulty") if dealer else msg("The Dealer is setting the Difficulty")
        return Prompt(
            moment,
            title,
            msg("{name} invokes “{invocation}”.", name=name, invocation=test.invocation),
            "invocation.use",
        )
    if test.stage == "judge":
        title = (
            msg("Flip as you like, then declare the result")
            if dealer
            else msg("The Dealer is judging")
        )
        return Prompt(moment, title, rule="test.judge")
    if test.stage == "play":
        suits = scoring.trumps(test)
        trumps = (
            msg(
                "{suits} are trumps: playing one earns a bonus.",
                suits=listed(map(_with_skill, suits)),
            )
            if suits
            else msg("No suit earns a bonus in this test.")
        )
        if suits and state.resolution == "twenty-one":
            named = listed(map(_with_skill, suits))
            trumps = msg(
                "{suits} are trumps: playing one adds {bonus}.", suits=named, bonus=TRUMP_BONUS
            )
        detail = sentences(_MEANINGS.get(test.kind), trumps)
        rule = {"encounter": "encounter.spend", "invocation": "invocation.use"}.get(test.kind)
        title = (
            term("a prompt", "Play a card")
            if yours
            else msg("{name} is choosing a card", name=name)
        )
        usual = state.cite("test.play")
        return Prompt(moment, title, detail, rule or usual)
    title = (
        msg("Flip a card, or stand?")
        if yours
        else msg("{name} is deciding whether to flip", name=name)
    )
    if state.resolution == "dealer-judges":
        return Prompt(moment, title, msg("Nothing is counted: the Dealer judges."), "test.judge")
    if not yours:
        return Prompt(moment, title, rule="test.resolve")
    detail = msg(
        "Beat or tie the Dealer’s total plus a hidden Difficulty, which is shown afterwards. "
        "You fail if your cards alone, without bonuses, go over {best}.",
        best=BEST,
    )
    if scoring.steady(test):
        detail = msg("Beat or tie the Dealer’s total plus a hidden Difficulty. You cannot bust.")
    return Prompt(moment, title, detail, "test.resolve")


def session(state: Campaign, seat: SeatId | None) -> Prompt:
    return dealing.prompt(state) if seat == state.dealer else _roleplay(state, seat)


def _fallen(moment: str, player: Player) -> Prompt:
    detail = msg("You will tell their epilogue when the story ends.")
    return Prompt(moment, msg("{name} has fallen", name=player.called), detail, "campaign.close")


def _roleplay(state: Campaign, seat: SeatId | None) -> Prompt:
    player = next((it for it in state.players if it.seat == seat), None)
    if player and not player.present:
        detail = msg("Rejoin whenever you like.")
        return Prompt(dealing.moment(state), msg("You are sitting out"), detail, "campaign.close")
    if player and adventure.awaits_epilogue(state, player):
        return _fallen(dealing.moment(state), player)
    if player and not player.able:
        title = msg("Bring a new character when you are ready")
        return Prompt(
            dealing.moment(state), title, msg("They get their cards at once."), "will.none"
        )
    moment = dealing.moment(state)
    if player is None:
        return Prompt(moment, msg("The Dealer is telling the story"))
    if state.scene is None and not player.intent:
        return Prompt(moment, msg("The Dealer is setting the scene"))
    if player.intent:
        return Prompt(moment, msg("The Dealer is deciding whether that needs a test"))
    if state.style != "aloud":
        # The story is on the screen, and takes the room.
        title = msg("Write what {name} does", name=player.called)
        return Prompt(
            moment, title, sentences(_down(player), _how_it_went(state, player)), "test.stakes"
        )
    title = msg("Say what {name} does", name=player.called)
    if state.closing:
        return Prompt(
            moment,
            title,
            msg("The Woe has run out once, so the Dealer may end the session soon."),
            "woe.empty",
        )
    detail = msg("If it could go badly, the Dealer calls a test.")
    if state.violence:
        detail = msg("Say whom you attack. The Dealer picks who is tested next.")
    if (last := state.last) and last.test.seat == player.seat and last.burns:
        detail = msg("Your card was not replaced, which cost 1 Will.")
    return Prompt(moment, title, detail, "test.stakes")


def _down(player: Player) -> str:
    if player.hero.grit:
        return ""
    return msg("You are Down: you can still act, but more Damage may kill you.")


def _how_it_went(state: Campaign, player: Player) -> str:
    """On a phone the story covers the cards as soon as a test is over."""
    last = state.last
    if not last or last.passed or last.test.seat != player.seat:
        return ""
    if state.resolution != "twenty-one" or (last.success and state.guided):
        return ""  # The guide has its own advice for this place.
    test, difficulty = last.test, signed(scoring.total_difficulty(last.test, last.horrific))
    unsaid = scoring.bust(test) or count(test.dealer_cards) > BEST
    how_hard = msg("The Difficulty was {difficulty}.", difficulty=difficulty)
    if test.chips:
        how_hard = msg("With the Woe, the Difficulty was {difficulty}.", difficulty=difficulty)
    skulls = sum(it.rule != "woe.invocation" for it in test.gains)
    return sentences(
        msg("The test succeeded.") if last.success else msg("The test failed."),
        # No warning could be given of this one, because the Woe was hidden.
        *(scoring.BURNS[it.rule] for it in last.burns if it.rule == "presence.add"),
        msg("The last card flipped went over 21, and was dropped.") if test.dropped else None,
        scoring.comparison(test, last.name, last.horrific),
        how_hard if unsaid else None,
        plural("Skulls gave the Dealer {count} Woe.", "Skulls gave the Dealer {count} Woe.", skulls)
        if skulls
        else None,
    )


def between(state: Campaign, seat: SeatId | None) -> Prompt:
    moment = msg("Between sessions") if state.session else msg("The Posse gathers")
    if not state.players and seat == state.dealer:
        detail = msg("Add pictures and secrets in the Journal. Invite your friends from the menu.")
        return Prompt(moment, msg("Prepare until your friends join"), detail)
    unready = [it for it in state.players if characters.must_choose(state, it)]
    if any(it.seat == seat for it in unready):
        detail = msg("Take a ready-made one, or write your own.")
        return Prompt(moment, msg("Choose your character"), detail, "character.sheet")
    for player in state.players:
        if player.seat == seat and adventure.awaits_epilogue(state, player):
            return _fallen(moment, player)
    if unready:
        title = msg(
            "Waiting for {names} to choose a character", names=listed(it.name for it in unready)
        )
        if seat == state.dealer:
            return Prompt(moment, title, msg("You are the Dealer. Meanwhile, read the adventure."))
        return Prompt(moment, title)
    if seat == state.dealer:
        return dealing.between(state, moment)
    if state.session:
        title = msg("Waiting for the Dealer to start another session, or end the story")
    else:
        title = msg("Waiting for the Dealer to start session {number}", number=1)
    return Prompt(moment, title)


def rewards(state: Campaign, seat: SeatId | None) -> Prompt:
    speakers = [it for it in state.players if it.to_speak]
    claimants = [it.called for it in state.players if it.claim]
    if mine := next((it for it in speakers if it.seat == seat), None):
        asked = msg("How did your Motivation drive you?")
        return Prompt(msg("Rewards"), asked, mine.hero.sheet.motivation, "session.reward")
    if claimants and seat == state.dealer:
        title = msg("Ask the table whether {claimant} has earned a reward", claimant=claimants[0])
    elif any(it.claim and it.seat == seat for it in state.players):
        title = msg("The table is deciding whether you have earned a reward")
    elif claimants:
        title = msg("Tell the Dealer whether {claimant} has earned a reward", claimant=claimants[0])
    else:
        title = msg(
            "Waiting for {names} to ask for a reward", names=listed(it.called for it in speakers)
        )
    detail = msg("A character earns it by acting on their Motivation.") if claimants else ""
    return Prompt(msg("Rewards"), title, detail, "session.reward")


def epilogue(state: Campaign, seat: SeatId | None) -> Prompt:
    told: str = ending.TOLD[state.ending or "unfinished"]
    speakers = [it for it in state.players if it.to_speak]
    if not speakers:
        return Prompt(msg("The end"), msg("The campaign is over"), told, "campaign.end")
    mine = next((it for it in speakers if it.seat == seat), None)
    waiting = msg(
        "Waiting to hear what becomes of {names}", names=listed(it.called for it in speakers)
    )
    title = waiting
    if seat == state.dealer and state.style == "aloud":
        told = sentences(told, msg("Ask each player to tell it aloud."))
    if mine:
        names = [it.sheet.name for it in (mine.former, mine.character) if it]
        title = msg("Tell what becomes of {name}", name=listed(names))
    return Prompt(msg("Epilogue"), title, told, "campaign.close")
