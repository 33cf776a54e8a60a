import json
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from gloaming.cli import app
from gloaming.engine import Refused
from gloaming.engine.figures import Estimate, mean, percentile, share

QUICK = ["shadows", "--players", "3", "--option", "length=short"]


def simulate(*arguments):
    done = CliRunner().invoke(app, ["simulate", *arguments], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores():
    arguments = [*QUICK, "--games", "24", "--json"]
    program = [sys.executable, "-c", "from gloaming.cli import main; main()", "simulate"]
    on_two = subprocess.check_output([*program, *arguments, "--cores", "2"], encoding="utf-8")
    assert simulate(*arguments, "--cores", "1") == on_two
    other = json.loads(simulate(*arguments, "--cores", "1", "--seed", "2"))
    assert other["figures"] != json.loads(on_two)["figures"]


def test_the_json_has_the_public_keys():
    told = json.loads(
        simulate(*QUICK, "--games", "10", "--bots", "careful,hermit,glutton", "--json")
    )
    assert told["games"] == told["finished"] == 10
    assert 2 <= told["scenes"]["p5"] <= told["scenes"]["median"] <= told["scenes"]["p95"]
    assert max(told["heirs_by_bot"], key=told["heirs_by_bot"].get) == "careful"
    assert len(told["heirs_by_position"]) == 3
    assert sum(told["heirs_by_position"]) == pytest.approx(sum(told["heirs_by_bot"].values()))


def test_a_repeated_option_compares_house_rules_side_by_side(tmp_path):
    report = tmp_path / "report.html"
    both = [*QUICK, "--option", "length=saga", "--games", "4"]
    assert re.search(r"Scenes +length=short +length=saga", simulate(*both, "--report", str(report)))
    page = report.read_text(encoding="utf-8")
    assert page.count("<svg") == page.count("<section") > 5
    assert all(it in page for it in ("length=short", "length=saga", "scripted players"))
    short, saga = json.loads(simulate(*both, "--json"))["variants"]
    assert short["scenes"]["median"] < saga["scenes"]["median"]


def test_a_game_with_no_end_is_reported_as_unfinished():
    told = json.loads(simulate("shadows", "--option", "length=open", "--games", "1", "--json"))
    assert (told["games"], told["finished"]) == (1, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no game named 'chess'"),
        (["shadows", "--players", "2"], "takes 3 to 6 players"),
        (["shadows", "--players", "999999999"], "takes 3 to 6 players"),
        (["shadows", "--bots", "casual,clever"], "no bot named 'clever'"),
        (["shadows", "--option", "length"], "name=value"),
        (["shadows", "--option", "length=epic"], "cannot be 'epic'"),
        (["shadows", "--report", "no/such/folder/report.html"], "there is no folder"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    with pytest.raises(Refused, match=cause):
        simulate(*arguments)


def test_the_other_commands_start_without_the_lab():
    program = "import sys, gloaming.cli; print({'joblib', 'gloaming.lab'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_intervals_match_values_worked_by_hand():
    assert share(0, 10) == Estimate(0, 0, 0.2775, 10)
    assert mean([1, 2, 3, 4, 5]) == Estimate(3, 1.6141, 4.3859, 5)
    assert percentile(range(1, 101), 95) == Estimate(95, 91, 100, 100)
