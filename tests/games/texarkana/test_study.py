import pytest

from gloaming.engine import Refused
from gloaming.games.texarkana.views import odds
from gloaming.lab.experiment import plan, run


def simulate(players, bots, games):
    (variant,) = plan("texarkana", [players], [bots], [])
    result = run(variant, games, seed=1, cores=1)
    assert result.finished == games
    return result.findings


def test_the_simulation_bears_out_the_dealers_odds_and_the_rate_of_woe():
    findings = simulate(4, "careful", games=20)
    figures = {figure.title: figure.points for figure in findings.figures}
    assert findings.data["tests"] > 900
    assert findings.data["woe_per_test"] == pytest.approx(0.45, abs=0.06)
    assert figures["Success less the Dealer’s odds"]["All tests"].value == pytest.approx(0, abs=5)
    success = figures["Success by total Difficulty"]
    assert success["−2"].value > success["+1"].value > success["+4"].value


def test_the_odds_for_a_hand_of_five_with_one_trump():
    shown = [odds.percent(5, 1, difficulty) for difficulty in (-3, 0, 3)]
    assert shown == pytest.approx([86, 68, 43], abs=1)


def test_a_faster_pace_makes_shorter_sessions():
    steady, cruel = (simulate(2, f"{pace}-drill", games=4).data for pace in ("steady", "cruel"))
    assert steady["woe_spent_per_test"] == pytest.approx(1.0, abs=0.15)
    assert cruel["tests_per_session"] < steady["tests_per_session"]


def test_a_table_has_one_dealer():
    with pytest.raises(Refused, match="one Dealer"):
        plan("texarkana", [3], ["steady,cruel"], [])
