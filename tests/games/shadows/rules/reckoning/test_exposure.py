import pytest

from gloaming.games.shadows import GAME
from tests.games.shadows.playing import town
from tests.games.shadows.situations import (
    EXPOSURE,
    exposed,
)


def test_exposure_none_on_a_total_of_zero():
    t = exposed()
    assert (t.view().backlashes, t.view().backlash, t.awaited) == (1, None, ["Bo"])


def test_exposure_none_passes_over_a_full_other_except_at_the_last_backlash():
    def table():
        t = town()
        t.unmask("Cy", "A name", "A need", "A shame")
        t.mark("Mara", "Cy", "Di")
        t.mark("Tony", "Cy")
        return t

    early, late = table(), table()
    early.backlash()
    late.last_backlash()
    assert early.view().backlash.exposed == ("Di",)
    assert late.player("Cy").fate == "slain"


def test_exposure_write_takes_a_suggestion_from_each_and_the_lowest_total_chooses():
    t = town()
    t.mark("Mara", "Bo", "Cy", "Di")
    t.mark("Tony", "Bo")
    t.backlash()
    assert t.awaited == ["Cy", "Di", "Ann"]
    t.do("Ann", "exposure.suggest/name", text="Zebulon")
    t.do("Cy", "exposure.suggest/need", text="Tears")
    t.do("Di", "exposure.suggest/shame", text="It prays")
    assert t.awaited == ["Ann"]
    t.do("Ann", "exposure.choose", suggestion="Need: “Tears”")
    assert t.player("Bo").other.characteristics == (None, "Tears", None)


def test_exposure_ties_go_in_turn_order_and_the_next_unexposed_player_chooses():
    t = exposed("Ann", "Cy")
    for seat, chooser in (("Cy", "Di"), ("Ann", "Bo")):
        assert (t.state.framer, sorted(t.awaited)) == (seat, ["Bo", "Di"])
        t.skip_while("suggesting")
        assert t.awaited == [chooser]
        t.skip_while(*EXPOSURE)
        t.quiet_turn()
    assert t.each("written") == [1, 0, 1, 0]


def test_exposure_ties_of_everyone_have_the_others_suggest_and_the_next_choose():
    t = exposed("Ann", "Bo", "Cy", players=3)
    assert (t.state.framer, t.awaited) == ("Bo", ["Cy", "Ann"])
    t.skip_while("suggesting")
    assert t.awaited == ["Cy"]


def test_exposure_ties_write_nothing_on_an_other_that_has_filled_up_meanwhile():
    t = exposed("Bo", "Cy")
    t.skip_while(*EXPOSURE)
    t.unmask("Cy", "A name", "A need", "A shame")
    t.quiet_turn()
    assert (t.phase, t.awaited, t.player("Cy").blank_facades) == ("framing", ["Cy"], 2)


@pytest.mark.parametrize(
    ("facade", "kind", "blanks"), [("An unused Facade", "facade", 1), ("Mr. Vesper", "ordinary", 2)]
)
def test_exposure_facade_is_a_blank_or_one_in_play_that_becomes_ordinary(facade, kind, blanks):
    t = town()
    t.add("Mr. Vesper", facade_of="Bo")
    t.backlash()
    t.skip_while("suggesting", "choosing")
    t.do("Bo", "exposure.forfeit", facade=facade)
    assert (t.card("Mr. Vesper").kind, t.player("Bo").blank_facades) == (kind, blanks)


def test_exposure_scene_is_framed_out_of_turn_and_has_machinations():
    t = exposed("Cy")
    t.skip_while(*EXPOSURE)
    assert (t.phase, t.awaited) == ("framing", ["Cy"])
    t.frame("Jenny")
    t.do("Ann", "machination.reveal", card="Jenny", text="Saw it all")
    t.ratify("Ann")
    assert "Saw it all" in t.reads("Jenny")


@pytest.mark.parametrize("cards", [(), ("Jenny",)])
def test_exposure_scene_deals_the_chosen_one_to_somebody_else(cards):
    t = exposed("Cy")
    t.skip_while(*EXPOSURE)
    t.frame(*cards)
    names = {it.id: it.name for it in t.state.web.cards}
    roles = {it.seat: names.get(it.card) for it in t.state.stage.roles}
    assert roles.pop("Cy") is None
    assert "is your Other in disguise" in GAME.prompt(t.state, "Cy").detail
    assert "Mara" in roles.values()


def test_exposure_scene_proposes_the_lost_facade_and_its_owner_plays_it():
    t = town()
    t.add("Mr. Vesper", facade_of="Cy")
    t.mark("Mara", "Cy")
    t.backlash()
    t.skip_while("suggesting", "choosing")
    t.do("Cy", "exposure.forfeit", facade="Mr. Vesper")
    t.frame()
    assert t.view().scene.roles[0].name == "Mr. Vesper"


def test_exposure_calm_is_free_has_the_chosen_one_and_freezes_tension():
    t = exposed("Cy")
    t.skip_while(*EXPOSURE)
    t.frame("Jenny")
    assert (t.player("Cy").tokens, t.view().scene.cards[0]) == (10, t.card("Mara").id)
    t.skip_while("scheming")
    t.do("Ann", "facade.enter/blank", card="Jenny")
    assert t.refusal("Ann", "feed") == "exposure.calm"
    t.do("Ann", "conflict.call", defender="Bo")
    t.do("Ann", "conflict.stunt", tokens=1)
    assert (t.tension, t.phase) == (4, "conflict")
    t.do("Bo", "conflict.concede")
    t.close()
    assert t.awaited == ["Bo"]
