"""Closing a scene: the Audience chooses, the Web changes, and the Audience is paid."""

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, Pick, Play, SeatId, msg, plural, sentences, verb
from gloaming.games.shadows.rules.forms import FACADE_NAME, Nothing, card_option, one, tokens_label
from gloaming.games.shadows.rules.layout import new_card
from gloaming.games.shadows.rules.machination_effects import come_to_pass, obstacle
from gloaming.games.shadows.rules.slips import reads
from gloaming.games.shadows.rules.strings import can_tie
from gloaming.games.shadows.rules.tension import one_more
from gloaming.games.shadows.rules.turns import end_scene
from gloaming.games.shadows.state import MOST_TOKENS, Machination, State, Told, amend_scene, supply
from gloaming.games.shadows.web import Card, CardId

PAY = 2


def written(state: State) -> list[Machination]:
    """In turn order from the framer."""
    scene = state.stage
    return [it for seat in scene.actors if (it := scene.machinations.get(seat))]


def yet_to_vote(state: State) -> list[SeatId]:
    return [seat for seat in state.stage.audience if seat not in state.stage.votes]


def ask_audience(play: Play[State]) -> None:
    play.set(phase="ratifying")
    if not written(play.state):
        end_scene(play)


def set_aside(play: Play[State], machinations: list[Machination]) -> None:
    state = play.state
    told = (Told(state.scenes, it, "unratified") for it in machinations)
    play.set(unratified=(*state.unratified, *told))


class Voting(Form, frozen=True):
    machinations: tuple[SeatId, ...]


@verb("shadows.ratify.vote", Voting)
def vote(play: Play[State], seat: SeatId, form: Voting) -> None:
    cast_vote(play, seat, form.machinations)


def cast_vote(play: Play[State], seat: SeatId, picks: tuple[SeatId, ...]) -> None:
    """No picks is an abstention, which only skipping can bring about."""
    amend_scene(play, votes=play.state.stage.votes | {seat: picks})
    state = play.state
    name = state.name(seat)
    play.say(
        "ratify.vote",
        msg("{name} has chosen.", name=name) if picks else msg("{name} abstains.", name=name),
    )
    if yet_to_vote(state):
        return
    choices = written(state)
    ballots = [it for member in state.stage.audience if (it := state.stage.votes[member])]
    ballots = ballots or [(min(choices, key=lambda it: it.kind in ("corrupt", "sever")).seat,)]
    passed = [it for it in choices if 2 * sum(it.seat in ps for ps in ballots) >= len(ballots)]
    passed = passed or [it for it in choices if it.seat in ballots[0]]
    set_aside(play, [it for it in choices if it not in passed])
    amend_scene(play, pending=tuple(passed))
    play.set(turned_up=())
    play.showed = True
    play.say(
        "ratify.choose",
        plural(
            "The Audience ratifies {count} Machination.",
            "The Audience ratifies {count} Machinations.",
            len(passed),
        ),
    )
    _go_on(play)


def ratifying_offers(state: State, seat: SeatId) -> list[Offer]:
    if seat not in yet_to_vote(state):
        return []
    options = []
    for it in written(state):
        why = obstacle(state.web, it)
        tension = one_more(state) if it.kind in ("corrupt", "sever") else None
        preview = msg("It would fizzle: {why}.", why=why) if why else tension
        target = f"machination:{it.seat}"
        options.append(Option(it.seat, reads(it), None, (), target, preview, state.name(it.seat)))
    pot = tokens_label(state.stage.pot)
    hint = (
        msg(
            "Conflicts left {pot}. Each pick pays you up to {pay}, while they last.",
            pot=pot,
            pay=PAY,
        )
        if state.stage.pot
        else None
    )
    field = Pick("machinations", msg("Machinations"), 1, len(options), tuple(options), hint)
    return [vote.offer(state.scenes, msg("Ratify"), field, due=True)]


def _go_on(play: Play[State]) -> None:
    while play.state.stage.pending:
        if may_substitute(play.state):
            play.set(phase="substituting")
            slip = reads(play.state.stage.pending[0])
            play.say("ratify.substitute", sentences(msg("A string reaches for an Other."), slip))
            return
        _take_effect(play, play.state.stage.pending[0])
    _pay(play)
    end_scene(play)


def _take_effect(play: Play[State], machination: Machination) -> None:
    """Of the first that is pending, or of what its substitution has made of it."""
    state = play.state
    seat = machination.seat
    why = obstacle(state.web, machination)
    outcome = Told(state.scenes, machination, "fizzled" if why else "passed")
    if why:
        text = msg(
            "{name}’s Machination comes to nothing, for {why}. It read: {slip}",
            name=state.name(seat),
            why=why,
            slip=reads(machination),
        )
        play.say("ratify.fizzle", text, "story")
    else:
        come_to_pass(play, machination)
    amend_scene(play, pending=state.stage.pending[1:])
    play.set(turned_up=(*state.turned_up, outcome))


def _pay(play: Play[State]) -> None:
    state, scene = play.state, play.state.stage
    wage = PAY * sum(told.outcome == "passed" for told in state.turned_up)
    owed = {seat: min(wage, MOST_TOKENS - state.by_seat[seat].tokens) for seat in scene.audience}
    hands = [seat for deal in range(wage) for seat in scene.audience if deal < owed[seat]]
    dealt = hands[: scene.pot]
    for seat in scene.audience:
        if seat in dealt:
            supply(play, seat, tokens=dealt.count(seat))
            rule = "ratify.pay" if dealt.count(seat) == wage else "ratify.short"
            pay = tokens_label(dealt.count(seat))
            play.say(rule, msg("{name} is paid {tokens}.", name=state.name(seat), tokens=pay))
    if scene.pot > len(dealt):
        play.say(
            "ratify.pay",
            plural(
                "The table discards {count} spent token.",
                "The table discards {count} spent tokens.",
                scene.pot - len(dealt),
            ),
        )


def hunted(state: State) -> Card | None:
    """The Other that the next Machination would draw into the Web."""
    cards = (state.web.card[card] for card in state.stage.pending[0].cards)
    return next((card for card in cards if not card.cell), None)


def _far_end(state: State) -> CardId:
    return next(card for card in state.stage.pending[0].cards if state.web.card[card].cell)


def _stand_ins(state: State, seat: SeatId) -> list[Card]:
    far = _far_end(state)
    return [card for card in state.web.facades(seat) if can_tie(state.web, card.id, far)]


def may_substitute(state: State) -> bool:
    other = hunted(state)
    if not other or not other.owner or obstacle(state.web, state.stage.pending[0]):
        return False
    return bool(state.by_seat[other.owner].blanks or _stand_ins(state, other.owner))


class Substituting(Form, frozen=True):
    card: CardId = ""
    name: str = ""


@verb("shadows.ratify.substitute", Substituting)
def substitute(play: Play[State], seat: SeatId, form: Substituting) -> None:
    state, web = play.state, play.state.web
    if form.name:
        facade = new_card(web, form.name, _far_end(state), "facade", seat)
        play.set(web=web.putting(facade))
        supply(play, seat, blanks=-1)
    else:
        facade = web.card[form.card]
    other, bind = web.other[seat], state.stage.pending[0]
    text = msg("{other} slips away behind {facade}.", other=other.name, facade=facade.name)
    play.say("ratify.substitute", text, "story")
    ends = tuple(facade.id if card == other.id else card for card in bind.cards)
    _take_effect(play, replace(bind, cards=ends))
    _go_on(play)


@verb("shadows.ratify.accept", Nothing)
def accept(play: Play[State], seat: SeatId, form: Nothing) -> None:
    _take_effect(play, play.state.stage.pending[0])
    _go_on(play)


def substituting_offers(state: State, seat: SeatId) -> list[Offer]:
    if hunted(state) is not state.web.other[seat]:
        return []
    occasion = f"{state.scenes}.{state.stage.pending[0].seat}"
    offers = []
    if state.by_seat[seat].blanks:
        label, free = (
            msg("Put a new Facade in its place"),
            msg("It costs nothing but a blank Facade."),
        )
        offers.append(
            substitute.offer(occasion, label, FACADE_NAME, due=True, about="blank", preview=free)
        )
    if facades := _stand_ins(state, seat):
        field = one("card", msg("Facade"), map(card_option, facades))
        label = msg("Put one of your Facades in its place")
        offers.append(substitute.offer(occasion, label, field, due=True, about="tied"))
    risk = msg(
        "It can then be in scenes and be written on. A dot on it doubles your Exposure total."
    )
    return [
        *offers,
        accept.offer(occasion, msg("Let your Other be drawn in"), due=True, preview=risk),
    ]


def abstain(play: Play[State], seat: SeatId) -> None:
    cast_vote(play, seat, ())


def substituters(state: State) -> list[SeatId]:
    other = hunted(state)
    return [other.owner] if other and other.owner else []
