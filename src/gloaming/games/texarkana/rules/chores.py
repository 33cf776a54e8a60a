"""What is left to settle after a test: the Presence, a second burn, Damage, and life or death."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, SeatId, Text, verb
from gloaming.games.texarkana.cards import CardId
from gloaming.games.texarkana.content import ideas
from gloaming.games.texarkana.rules import forced_discard, forms
from gloaming.games.texarkana.rules.forms import Words, because, card_option, one_of
from gloaming.games.texarkana.rules.posse import deck, scores
from gloaming.games.texarkana.rules.test import flow
from gloaming.games.texarkana.state import MOST_DAMAGE, Campaign, Chore, Turn
from gloaming.games.texarkana.views import cues

_SHOT = "Gunshot wound"
_FATE = one_of(
    "fate",
    "Their fate",
    Option("down", "Only down", preview="They stand again when they regain Grit."),
    Option("dead", "Dead", preview="Their player may bring a new character."),
)


class Burned(Form, frozen=True):
    card: CardId


class Blow(Form, frozen=True):
    damage: int
    injury: str = ""


class Verdict(Form, frozen=True):
    fate: str


@verb("texarkana.manifest", Words)
def manifest(turn: Turn, dealer: SeatId, told: Words) -> None:
    flow.finish_chore(turn)
    if turn.state.last:
        turn.set(last=replace(turn.state.last, manifestation=told.words))
    turn.say("presence.add", "The Dealer tells how the Presence shows itself.")
    turn.quote("presence.add", dealer, told.words)


@verb("texarkana.burn", Burned)
def burn(turn: Turn, seat: SeatId, burned: Burned) -> None:
    flow.finish_chore(turn)
    deck.give_up(turn, seat, [burned.card])
    if last := turn.state.last:
        turn.set(last=replace(last, burned=(*last.burned, burned.card)))
    name = turn.state.player(seat).called
    turn.say("test.burn", f"The Flaw costs {name} {deck.named([burned.card])} too.", "story")
    turn.say("woe.only", "Burning a card that was not played gives no Woe, even a Skull.")
    deck.shift_will(turn, seat, -1)
    turn.showed = True


@verb("texarkana.damage", Blow)
def damage(turn: Turn, dealer: SeatId, blow: Blow) -> None:
    chore = flow.finish_chore(turn)
    name = turn.state.player(chore.seat).called
    injury = blow.injury or (_SHOT if blow.damage and turn.state.violence == "shootout" else "")
    if not blow.damage and not injury:
        turn.say("violence.kinds", "No blood is drawn.", "story")
    elif chore.kind == "wound":
        turn.say("violence.kinds", f"{name} takes {blow.damage} Damage.", "story")
        if injury:
            scores.add_injury(turn, chore.seat, injury)
        scores.set_grit(turn, chore.seat, turn.state.player(chore.seat).hero.grit - blow.damage)
    else:
        target = f" to {chore.foe.name}" if chore.foe else ""
        dealt = because(f"{name} deals {blow.damage} Damage{target}", injury)
        turn.say("violence.kinds", dealt, "story")
        _hurt_foe(turn, dealer, chore, blow.damage)


def _hurt_foe(turn: Turn, dealer: SeatId, chore: Chore, amount: int) -> None:
    if chore.foe is None:
        return
    secret = f"{chore.foe.name} is no longer on your list."
    foes = list(turn.state.foes)
    for place, foe in enumerate(foes):
        if foe.id == chore.foe.id:
            foes[place] = hurt = replace(foe, lost=min(foe.lost + amount, foe.grit))
            secret = f"{foe.name} has {hurt.grit - hurt.lost} Grit left."
    turn.set(foes=tuple(foes))
    turn.whisper("foe.list", "The Dealer marks it behind the screen.", secret, [dealer])


@verb("texarkana.verdict", Verdict)
def verdict(turn: Turn, _dealer: SeatId, given: Verdict) -> None:
    seat = flow.finish_chore(turn).seat
    if given.fate == "dead":
        scores.die(turn, seat, "grit.none")
    else:
        turn.say("grit.none", f"{turn.state.player(seat).called} is down, but alive.", "story")


def owner(state: Campaign) -> SeatId:
    """Who must settle the first chore."""
    chore = state.chores[0]
    return chore.seat if chore.kind in ("burn", "discard") else state.dealer


def _damage_offer(state: Campaign, chore: Chore) -> Offer:
    player, shootout = state.player(chore.seat), state.violence == "shootout"
    foe = chore.foe.name if chore.foe else "the other side"
    if chore.kind == "strike":
        loser, source = foe, f"From {player.called}’s sheet"
    else:
        loser, source = player.called, f"From {foe}’s weapon" if chore.foe else "A guess"
    hint = f"{source}{', doubled for a Shootout' if shootout else ''}. Change it if you like."
    owed = "A Shootout’s winner deals one." if shootout else "Only if it leaves a mark."
    return damage.offer(
        state.chores_done,
        f"Deal Damage to {loser}",
        forms.number("damage", "Damage", range(2 * MOST_DAMAGE + 1), chore.amount, hint),
        Text(
            "injury", "Injury", 0, 2 * forms.NAME, owed, "injury", (), _SHOT if shootout else None
        ),
        due=True,
    )


def offers(state: Campaign, seat: SeatId) -> Iterator[Offer]:
    if not state.chores or seat != owner(state):
        return
    chore, occasion = state.chores[0], state.chores_done
    player = state.player(chore.seat)
    if chore.kind == "manifest":
        hint = "Something small and wrong. Say it aloud; typing is optional."
        told = forms.words("How it shows itself", hint, "presence", ideas.omens(player.hero.sheet))
        told = replace(told, initial=cues.omen(state))
        yield manifest.offer(occasion, "Describe the Presence", told, due=True)
    elif chore.kind == "burn":
        card = one_of("card", "The card to burn", *map(card_option, player.hand))
        preview = "You lose another Will. A Skull burned this way gives no Woe."
        yield burn.offer(occasion, "Burn a second card", card, due=True, preview=preview)
    elif chore.kind == "discard":
        yield forced_discard.choice(state, chore)
    elif chore.kind == "verdict":
        yield verdict.offer(occasion, f"Decide the fate of {player.called}", _FATE, due=True)
    else:
        yield _damage_offer(state, chore)


VERBS = (manifest, burn, damage, verdict)
