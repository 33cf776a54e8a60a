"""The adventure behind the Dealer's screen, and the cue for what to do next."""

from functools import lru_cache

from gloaming.engine import msg
from gloaming.games.texarkana.content.adventure import Act, Beat, Clue
from gloaming.games.texarkana.content.shelf import adventure_of
from gloaming.games.texarkana.rules.campaign import adventure, clues, cues, declining, last_time
from gloaming.games.texarkana.state import Campaign, Kind
from gloaming.games.texarkana.views import odds
from gloaming.games.texarkana.views.types import Cue, CuedTest, Page, PageClue, Story


def cue(state: Campaign) -> Cue | None:
    if state.busy:
        return None
    if state.phase == "between":
        told = state.place.following and adventure.told(state) and not last_time.waiting(state)
        return Cue("campaign.end" if told and state.session else "session.start")
    if state.phase != "session" or not state.riding:
        return None
    if eager := next((it for it in state.riding if it.intent), None):
        return Cue("intent.test", eager.seat)
    if last_time.waiting(state):
        return Cue("scene.resume")
    step = adventure.next_step(state)
    if step == "test":
        return Cue("adventure.test", str(adventure.pending(state, state.place.act)[0]))
    if step == "scene":
        return Cue("adventure.scene", str(adventure.coming(state)))
    if step == "calm" or (not step and state.violence and adventure.fought_out(state)):
        return Cue("violence.end")
    if step == "finish" and not (state.scene and not state.scene.tests):
        return Cue("campaign.end")
    if step or adventure.cued_to_stop(state):
        return Cue("session.end")
    return None


def story(state: Campaign) -> Story:
    it, place = adventure_of(state), state.place
    titles = tuple(act.title for act in it.scenes)
    page = _page(state) if place.following and place.act < len(titles) else None
    return Story(
        it.title,
        it.synopsis,
        it.force,
        titles,
        place.opened,
        place.act,
        place.following,
        page,
        adventure.finale_to_come(state),
        adventure.at_break(state),
    )


def _page(state: Campaign) -> Page:
    pack, place = adventure_of(state), state.place
    act, left = pack.scenes[place.act], adventure.pending(state, place.act)
    tests = tuple(_test(state, act, cue, left) for cue in range(len(act.tests)))
    names = {it: clues.present_name(state, it) for it in act.cast}
    return Page(
        act.title,
        act.opening,
        act.secret,
        bool(adventure.open_act(state)),
        tests,
        _clues(
            act.clues,
            tuple(names.items()),
            tuple(act.tests[cue].aim for cue in left),
            tuple(clue for scene, clue in place.found if scene == place.act),
        ),
        tuple(
            (names[it.name], it.aliases) for it in (*pack.foes, *pack.extras) if it.name in names
        ),
    )


@lru_cache(maxsize=256)
def _clues(
    written: tuple[Clue, ...],
    names: tuple[tuple[str, str], ...],
    unplayed: tuple[str, ...],
    found: tuple[int, ...],
) -> tuple[PageClue, ...]:
    return tuple(
        PageClue(
            str(number),
            it.title,
            it.text,
            dict(names).get(it.speaker, ""),
            it.keywords,
            it.trump,
            it.after if it.after in unplayed else "",
            number in found,
            it.stand_in,
        )
        for number, it in enumerate(written)
    )


def _ready(beat: Beat, before: list[Beat]) -> bool:
    """Nobody can jump past a fight or an Encounter, or straight to one or to a decisive test."""
    fixed = any(it.violence or it.encounter or it.decisive for it in (*before, beat))
    return not before or not (fixed or any(it.aim == beat.after for it in before))


def _test(state: Campaign, act: Act, cue: int, left: list[int]) -> CuedTest:
    beat = act.tests[cue]
    sprung = cues.is_encounter(state, beat)
    kind: Kind = "encounter" if sprung else "violence" if beat.violence else "plain"
    result = ""
    tried = adventure.result(state, state.place.act, cue)
    if tried and tried.declined:
        # Translators: said of a test of the adventure.
        result = msg("Declined")
    elif tried and not tried.name:
        # Translators: said of a scene or a test of the adventure.
        result = msg("Played")
    elif tried:
        result = (
            msg("{name} succeeded", name=tried.name)
            if tried.success
            else msg("{name} failed", name=tried.name)
        )
    elif adventure.barred(state, beat):
        result = (
            msg("Only if “{aim}” is won", aim=beat.if_won)
            if beat.if_won
            else msg("Only if “{aim}” is lost", aim=beat.if_lost)
        )
    elif adventure.moot(state, beat):
        result = msg("The foe is out of the fight")
    situation = odds.situation(sprung, cues.as_it_will_be(state, beat).horrific)
    failure, foe = beat.failure or beat.stakes, state.foe_as(beat.foe)
    return CuedTest(
        str(cue),
        beat.aim,
        beat.speaker,
        beat.success,
        failure,
        kind,
        foe.id if foe else "",
        situation,
        cue in left,
        result,
        beat.keywords,
        {it.trump: it.words for it in beat.approaches},
        _ready(beat, [act.tests[it] for it in left if it < cue]),
        beat.stakes,
        declining.optional(beat),
    )
