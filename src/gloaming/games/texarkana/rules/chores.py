"""What is left to settle after a test: the Presence, a second burn, Damage, and life or death."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, SeatId, Text, msg, sentences, verb
from gloaming.games.texarkana.cards import CardId
from gloaming.games.texarkana.content import ideas
from gloaming.games.texarkana.content.shelf import table_language
from gloaming.games.texarkana.rules import foe_list, forced_discard, forms
from gloaming.games.texarkana.rules.campaign import adventure
from gloaming.games.texarkana.rules.forms import Words, because, card_option, one_of
from gloaming.games.texarkana.rules.posse import deck, scores
from gloaming.games.texarkana.rules.test import flow
from gloaming.games.texarkana.state import (
    MOST_DAMAGE,
    NAME,
    SHOOTOUT_FACTOR,
    Blow,
    Campaign,
    Chore,
    Turn,
)

_FATE = one_of(
    "fate",
    msg("Their fate"),
    Option("down", msg("Down, but alive"), preview=msg("They get up again when they regain Grit.")),
    Option("dead", msg("Dead"), preview=msg("Their player may bring a new character.")),
)


class Burned(Form, frozen=True):
    card: CardId


class Dealt(Form, frozen=True):
    damage: int
    injury: str = ""


class Verdict(Form, frozen=True):
    fate: str


@verb("texarkana.manifest", Words)
def manifest(turn: Turn, dealer: SeatId, told: Words) -> None:
    flow.finish_chore(turn)
    if turn.state.last:
        turn.set(last=replace(turn.state.last, manifestation=told.words))
    turn.say("presence.add", msg("The Dealer tells how the Presence shows itself."))
    forms.narrate(turn, "presence.add", dealer, told.words)


@verb("texarkana.burn", Burned)
def burn(turn: Turn, seat: SeatId, burned: Burned) -> None:
    flow.finish_chore(turn)
    deck.give_up(turn, seat, [burned.card])
    if last := turn.state.last:
        turn.set(last=replace(last, burned=(*last.burned, burned.card)))
    name = turn.state.player(seat).called
    turn.notify(
        "test.burn",
        msg(
            "The lost Flaw wager also costs {name} {card}.",
            name=name,
            card=deck.named([burned.card]),
        ),
        seat,
    )
    turn.say("woe.only", msg("Burning a card that was not played gives no Woe, even a Skull."))
    deck.shift_will(turn, seat, -1)
    turn.showed = True


@verb("texarkana.damage", Dealt)
def damage(turn: Turn, dealer: SeatId, blow: Dealt) -> None:
    chore = flow.finish_chore(turn)
    name = turn.state.player(chore.seat).called
    foe, amount = chore.foe.name if chore.foe else "", blow.damage
    if turn.state.last:
        turn.set(last=replace(turn.state.last, blow=Blow(amount)))
    if not amount and not blow.injury:
        turn.notify("violence.kinds", msg("No blood is drawn."), chore.seat)
        return
    turn.notify(
        "violence.kinds",
        because(harm(name, foe, amount, struck=chore.kind == "strike"), ""),
        chore.seat,
    )
    if chore.kind == "strike":
        if blow.injury:
            turn.say("violence.kinds", because(_wounds(name, foe), blow.injury), "story")
        _hurt_foe(turn, dealer, chore, amount)
        return
    if blow.injury:
        scores.add_injury(turn, chore.seat, blow.injury)
    left = turn.state.player(chore.seat).hero.grit - amount
    scores.set_grit(turn, chore.seat, left, blow.injury, chore.foe)


def harm(name: str, foe: str, damage: int, struck: bool) -> str:
    """A clause for the Damage that a character deals, or takes."""
    if struck:
        return (
            msg("{name} deals {damage} Damage to {foe}", name=name, damage=damage, foe=foe)
            if foe
            else msg("{name} deals {damage} Damage", name=name, damage=damage)
        )
    return (
        msg("{name} takes {damage} Damage from {foe}", name=name, damage=damage, foe=foe)
        if foe
        else msg("{name} takes {damage} Damage", name=name, damage=damage)
    )


def _wounds(name: str, foe: str) -> str:
    if foe:
        return msg("{name} wounds {foe}", name=name, foe=foe)
    return msg("{name} draws blood", name=name)


def felled(foe: str) -> str:
    return msg("That puts {foe} out of the fight.", foe=foe)


def _hurt_foe(turn: Turn, dealer: SeatId, chore: Chore, amount: int) -> None:
    if chore.foe is None:
        return
    public = msg("The Dealer records it privately.")
    foe = next((it for it in turn.state.foes if it.id == chore.foe.id), None)
    if foe is None:
        turn.whisper(
            "foe.list",
            public,
            msg("{foe} is no longer on your list.", foe=chore.foe.name),
            [dealer],
        )
        return
    hurt = replace(foe, lost=min(foe.lost + amount, foe.grit))
    foe_list.change(turn, hurt)
    turn.whisper(
        "foe.list",
        public,
        msg("{foe} has {count} Grit left.", foe=foe.name, count=hurt.grit - hurt.lost),
        [dealer],
    )
    if hurt.out:
        if turn.state.last:
            turn.set(last=replace(turn.state.last, blow=Blow(amount, felled=True)))
        turn.say("foe.list", felled(foe.name), "story")


@verb("texarkana.verdict", Verdict)
def verdict(turn: Turn, _dealer: SeatId, given: Verdict) -> None:
    chore = flow.finish_chore(turn)
    seat = chore.seat
    if given.fate == "dead":
        scores.die(turn, seat, "grit.none", chore)
    else:
        turn.say(
            "grit.none",
            msg("{name} is down, but alive.", name=turn.state.player(seat).called),
            "story",
        )


def owner(state: Campaign) -> SeatId:
    """Who must settle the first chore."""
    chore = state.chores[0]
    return chore.seat if chore.kind in ("burn", "discard") else state.dealer


def _damage_offer(state: Campaign, chore: Chore) -> Offer:
    player, shootout = state.player(chore.seat), state.violence == "shootout"
    foe = chore.foe and chore.foe.name
    if chore.kind == "strike":
        label = (
            msg("Deal Damage to {name}", name=foe) if foe else msg("Deal Damage to the other side")
        )
        source = msg("From {name}’s weapon.", name=player.called)
    else:
        label = msg("Deal Damage to {name}", name=player.called)
        guess = msg("No foe was named, so change it to fit the weapon.")
        source = msg("That is the usual Damage from {name}.", name=foe) if foe else guess
    doubled = msg("It is doubled for a Shootout.") if shootout else None
    left = msg("{name} has {grit} Grit.", name=player.called, grit=player.hero.grit)
    hint = sentences(source, doubled, None if chore.kind == "strike" else left)
    owed = (
        msg("The winner of a Shootout causes one Injury.")
        if shootout
        else msg("Only if it is a lasting wound.")
    )
    amounts = range(SHOOTOUT_FACTOR * MOST_DAMAGE + 1)
    return damage.offer(
        state.chores_done,
        label,
        forms.number("damage", msg("Damage"), amounts, chore.amount, hint),
        Text(
            "injury",
            msg("Injury"),
            0,
            2 * NAME,
            owed,
            "injury",
            table_language(state).render(ideas.GUNSHOT) if shootout else None,
        ),
        due=True,
    )


def offers(state: Campaign, seat: SeatId) -> Iterator[Offer]:
    if not state.chores or seat != owner(state):
        return
    chore, occasion = state.chores[0], state.chores_done
    player = state.player(chore.seat)
    if chore.kind == "manifest":
        hint = sentences(msg("A small, unsettling detail."), forms.spoken(state))
        told = forms.words(msg("How it shows itself"), hint, "presence")
        if omen := adventure.omen(state):
            told = replace(told, initial=omen)
        yield manifest.offer(occasion, msg("Describe the Presence"), told, due=True)
    elif chore.kind == "burn":
        card = one_of("card", msg("The card to burn"), *map(card_option, player.hand))
        preview = msg("You lose another Will. A Skull burned this way gives no Woe.")
        yield burn.offer(occasion, msg("Burn a second card"), card, due=True, preview=preview)
    elif chore.kind == "discard":
        yield forced_discard.choice(state, chore)
    elif chore.kind == "verdict":
        yield verdict.offer(
            occasion, msg("Decide the fate of {name}", name=player.called), _FATE, due=True
        )
    else:
        yield _damage_offer(state, chore)
