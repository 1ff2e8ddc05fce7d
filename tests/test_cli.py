import io
import json
from pathlib import Path

import pytest

from game.cli import main
from game.engine import write_record
from game.engine.seats import Seat
from game.store.hand_link import link_to
from tests.engine.test_play import EXAMPLE
from tests.hands import finished, hand

SAMPLE = str(Path(__file__).parent / "samples/record-1.txt")


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return main(list(arguments)), *capsys.readouterr()

    return run


def test_replay_prints_a_line_for_each_file_and_goes_on_past_a_bad_one(run):
    bad = Path(SAMPLE).read_text().replace("16 17", "16 15")
    status, out, err = run("replay", SAMPLE, "-", "missing.txt", SAMPLE, "--json", stdin=bad)
    first, second, third, fourth = map(json.loads, out.splitlines())
    assert (status, first["winners"], first) == (1, ["South", "South"], fourth)
    assert list(second) == ["error"] and "action 2: 15" in second["error"]
    assert "No such file" in third["error"] and len(err.splitlines()) == 2


def test_replay_tells_the_story(run):
    status, out, _ = run("replay", SAMPLE)
    assert status == 0 and "Contract: 18 by South" in out and "South takes 4" in out
    assert "Result: " in run("replay", link_to("http://example.test/", finished(1), Seat(0)))[1]


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_suggest_is_legal_and_repeatable(run, level):
    first, second = (
        json.loads(run("suggest", SAMPLE, "--level", level, "--seed", "3", "--json")[1])
        for _ in "12"
    )
    assert set(first) == {"action", "reason", "think_ms"}
    assert first["action"] == second["action"] in ("7C", "8C", "QD", "10D", "KH", "AH")


def test_suggest_answers_pair_only_for_the_holder(run):
    def suggested(cards):
        record = write_record(
            hand(f"20 pass pass pass trump:H {cards}", "pair=after-reveal", EXAMPLE)
        )
        return json.loads(run("suggest", "-", "--json", stdin=record)[1])["action"]

    assert suggested("JC 8S reveal 7H 9C") == "pair"
    assert suggested("JC 9H reveal 7H 9C") != "pair"


def test_review_numbers_the_records_actions(run, quick_bots):
    decisions = json.loads(run("review", SAMPLE, "--seat", "s", "--json")[1])["decisions"]
    assert [(d["number"], d["action"]) for d in decisions] == [
        (1, "16"),
        (5, "18"),
        (9, "trump:S"),
        (10, "JS"),
        (14, "9S"),
    ]
    assert all(0 <= d["loss"] <= 1 and d["best"] and d["grade"] for d in decisions)
    assert "Average loss" in run("review", SAMPLE, "--seat", "West")[1]


def test_the_arena_reports_with_a_progress_bar(run):
    status, out, err = run("arena", "easy", "yardstick:10", "--rules", "contest", "--deals", "4")
    assert status == 0 and "95% interval" in out and "Made, by bid" in out and "4/4 deals" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "invalid choice"),
        (["nowhere.txt"], "No such file"),
        (["replay"], "required"),
        (["replay", "."], "directory"),
        (["replay", "x#hand=1.S.abc"], "damaged"),
        (["suggest", "-"], "the hand is over"),
        (["suggest", SAMPLE, "--level", "god"], "invalid choice"),
        (["review", SAMPLE, "--seat", "Up"], "--seat takes"),
        (["arena", "easy", "hard"], "unknown bot"),
        (["arena", "easy", "easy", "--rules", "target=1"], "2 to 12"),
        (["arena", "easy", "easy", "--deals", "0"], "from 1 up"),
        (["web", "--port", "70000"], "--port"),
    ],
)
def test_bad_input_exits_1_with_one_line(run, arguments, cause):
    status, out, err = run(*arguments, stdin=write_record(finished(1)))
    assert (status, out, len(err.splitlines())) == (1, "", 1) and cause in err


def test_the_manuals_examples_run():
    manual = (Path(__file__).parent.parent / "docs/records.md").read_text("utf-8")
    exec(manual.split("```python\n")[1].split("```")[0], {})
    assert manual.split("```\n")[1] == Path(SAMPLE).read_text()
