"""Backlash, Exposure and the Last Candle."""

import pytest

from tests.games.shadows.playing import Table, town

EXPOSURE = ("suggesting", "choosing", "forfeiting")


def exposed(*feeders, players=4):
    """They have fed on Mara, and the first Backlash has come at the end of Ann's turn."""
    t = town(players)
    t.mark("Mara", *feeders)
    t.backlash()
    return t


def chain(**house_rules):
    t = town(**house_rules)
    t.add("The Club", to="Jenny")
    t.add("The Ledger", to="The Club")
    return t


def test_tension_threshold_is_the_number_of_players_and_ends_the_scene():
    t = town(5)
    t.give("Bo", tokens=0)
    t.scene("Tony", "Jenny")
    t.do("Bo", "feed", trait="Jenny: Popular girl", points=4)
    assert (t.view().threshold, t.phase) == (5, "playing")
    t.do("Bo", "feed", points=1)
    assert (t.view().scene, t.view().backlashes) == (None, 1)


def test_backlash_ratify_comes_first_and_leaves_the_conflict_undecided():
    t = town()
    t.set(tension=3)
    t.frame("Tony")
    t.do("Ann", "machination.bind/new", name="The Knife", card="Mara")
    t.do("Bo", "machination.corrupt", trait="Jenny: Popular girl")
    t.skip("Cy")
    t.do("Ann", "facade.enter/blank")
    t.do("Ann", "conflict.call", defender="Bo")
    t.do("Ann", "conflict.stunt", tokens=1)
    assert (t.phase, t.view().scene.settled[0].winner, t.dotted()) == ("ratifying", None, {"Mara"})
    t.ratify("Ann", "Bo")
    assert (t.tension, t.view().backlashes) == (5, 1)
    assert "The Knife" in t.dotted()


def test_backlash_dots_first_reach_the_cards_tied_to_the_chosen_one():
    t = chain()
    assert [it.name for it in t.view().cards if it.threatened] == ["Tony"]
    t.backlash()
    assert t.dotted() == {"Mara", "Tony"}


def test_backlash_ring_spreads_once_for_each_backlash():
    t = chain()
    t.backlash()
    t.quiet_turn()
    assert t.dotted() == {"Mara", "Tony"}
    t.backlash()
    assert [it.ring for it in t.view().cards] == [0, 1, 2, None, None]


def test_backlash_dots_by_the_house_rule_spread_each_later_turn_and_not_at_backlashes():
    t = chain(dots="turn")
    t.quiet_turn()
    t.backlash()
    assert t.dotted() == {"Mara", "Tony"}
    t.quiet_turn()
    assert t.dotted() == {"Mara", "Tony", "Jenny"}
    t.backlash()
    assert t.dotted() == {"Mara", "Tony", "Jenny", "The Club"}


def test_exposure_total_counts_dotted_cards_once_and_facades_doubled_by_a_dotted_other():
    t = town()
    t.mark("Tony", "Ann", "Ann")
    t.mark("Jenny", "Cy")
    t.mark("Mara", "Bo")
    t.add("Mr. Vesper", facade_of="Bo")
    t.draw_in("Bo")
    assert t.each("forecast") == [1, 4, 0, 0]
    t.backlash()
    assert (t.each("total"), t.view().backlash.exposed) == ([1, 4, 0, 0], ("Bo",))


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
        assert (t.view().backlash.current, t.view().backlash.chooser) == (seat, chooser)
        assert sorted(t.awaited) == ["Bo", "Di"]
        t.skip_while(*EXPOSURE)
        t.quiet_turn()
    assert t.each("written") == [1, 0, 1, 0]


def test_exposure_ties_of_everyone_have_the_others_suggest_and_the_next_choose():
    t = exposed("Ann", "Bo", "Cy", players=3)
    assert (t.view().backlash.current, t.awaited, t.view().backlash.chooser) == (
        "Bo",
        ["Cy", "Ann"],
        "Cy",
    )


def test_exposure_ties_write_nothing_on_an_other_that_has_filled_up_meanwhile():
    t = exposed("Bo", "Cy")
    t.skip_while(*EXPOSURE)
    t.unmask("Cy", "A name", "A need", "A shame")
    t.quiet_turn()
    assert (t.phase, t.awaited, t.player("Cy").blank_facades) == ("framing", ["Cy"], 2)


@pytest.mark.parametrize(
    ("facade", "kind", "blanks"), [("A blank Facade", "facade", 1), ("Mr. Vesper", "ordinary", 2)]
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


def test_backlash_reset_returns_tension_to_zero_after_the_exposure():
    t = exposed("Cy")
    t.skip_while(*EXPOSURE)
    assert t.tension == 4
    t.quiet_turn()
    assert t.tension == 0


def test_end_quiet_adds_one_tension_to_a_turn_that_added_none():
    t = town()
    t.quiet_turn()
    assert t.tension == 1
    t.give("Ann", tokens=9)
    t.scene("Tony")
    t.do("Ann", "feed")
    t.close()
    assert t.tension == 2


@pytest.mark.parametrize(
    ("players", "length", "candles"),
    [
        (3, "evening", [1, 1, 1]),
        (4, "evening", [1, 1, 1, 1]),
        (6, "evening", [1, 1, 2, 2]),
        (5, "short", [2, 3]),
        (5, "saga", [1, 1, 1, 1, 1]),
    ],
)
def test_end_candles_go_out_in_order_and_the_later_backlashes_take_the_extras(
    players, length, candles
):
    t, speakers = Table(players, length=length), iter(Table(players).order)
    for count in candles:
        t.set(tension=players - 1)
        t.quiet_turn()
        for _ in range(count):
            t.do(next(speakers), "candle")
        assert t.phase != "candle"
    assert t.view().ending


def test_an_open_game_has_no_candles_and_no_end():
    t = Table(3, length="open")
    t.unmask("Bo", "A name", "A need", "A shame")
    t.give("Bo", tokens=0)
    for _ in range(16):
        t.quiet_turn()
    assert t.view().backlashes == 8
    assert not any(verse.fulfilled for verse in t.view().prophecy)


@pytest.mark.parametrize(
    ("marks", "slain"),
    [(["Bo"], ["Bo"]), (["Bo", "Cy"], ["Bo", "Cy"]), (["Bo", "Cy", "Cy"], ["Bo"])],
    ids=["the highest", "a level tie", "the greatest Hold escapes a tie"],
)
def test_end_slain_takes_the_place_of_the_last_exposure(marks, slain):
    t = town()
    t.mark("Mara", *marks)
    t.last_backlash()
    assert [it for it in t.order if t.player(it).fate == "slain"] == slain
    assert (t.each("written"), t.each("blank_facades")) == ([0] * 4, [3] * 4)


def test_end_hold_is_marks_and_facades_less_what_is_written_and_must_be_above_zero():
    t = chain()
    t.mark("The Club", "Ann", "Ann", "Cy")
    t.mark("The Ledger", "Di")
    t.add("Mr. Vesper", to="Jenny", facade_of="Ann")
    t.unmask("Ann", "Zebulon")
    t.unmask("Cy", "Titania")
    t.last_backlash()
    assert t.each("hold") == [2, 0, 0, 1]
    assert t.each("fate") == ["inherits", "fades", "fades", "endures"]


@pytest.mark.parametrize(("tokens", "heirs"), [(9, ["Cy"]), (10, ["Bo", "Cy"])])
def test_end_heir_has_the_highest_hold_then_the_most_tokens_and_may_share(tokens, heirs):
    t = town()
    t.mark("Jenny", "Bo", "Cy")
    t.give("Bo", tokens=tokens)
    t.last_backlash()
    assert [it for it in t.order if t.player(it).fate == "inherits"] == heirs


@pytest.mark.parametrize(("marks", "fate"), [(0, "lives"), (1, "dies"), (2, "dies"), (3, "turns")])
def test_end_chosen_one_lives_dies_or_turns_by_their_feeding_marks(marks, fate):
    t = town()
    t.mark("Mara", *["Bo"] * marks)
    t.last_backlash()
    assert t.view().ending.chosen == fate


def test_end_epilogue_fills_the_blanks_then_runs_from_the_slain_to_the_heir():
    t = town()
    t.mark("Tony", "Cy")
    t.mark("Jenny", "Ann")
    t.last_backlash()
    t.do("Bo", "end.unmask", name="Zebulon", need="Tears", shame="It prays")
    assert (t.player("Ann").other.name, t.player("Ann").fate) == ("Zebulon", "inherits")
    t.skip_while("unmasking")
    for seat in ("Cy", "Bo", "Di", "Ann"):
        t.do(seat, "end.epilogue")
    t.do("Ann", "end.omen", line="Under the ice")
    assert (t.phase, t.view().ending.omen) == ("over", "Under the ice")


def test_end_epilogue_with_no_heir_leaves_the_omen_to_whoever_named_the_chosen_one():
    t = town()
    t.last_backlash()
    t.skip_while("unmasking", "epilogue")
    assert (t.each("fate"), t.awaited) == (["fades"] * 4, ["Di"])
