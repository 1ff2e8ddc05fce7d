import io
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from game.cli import main
from game.engine import Rules, read_record, write_record
from game.engine.seats import Seat
from game.store.links import rules_link
from game.store.links.hand_link import link_to
from game.store.settings import NamedRules
from tests.engine.test_play import EXAMPLE
from tests.hands import finished, hand

SAMPLE = str(Path(__file__).parent / "samples/record-1.txt")
COMMAND = [sys.executable, "-m", "game.cli"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a shell")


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
    assert "Accuracy: " in run("review", SAMPLE, "--seat", "West")[1]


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
        (["x#hand=1.S.abc"], "damaged"),
        (["suggest", "-"], "the hand is over"),
        (["suggest", SAMPLE, "--level", "god"], "invalid choice"),
        (["review", SAMPLE, "--seat", "Up"], "--seat takes"),
        (["arena", "easy", "hard"], "unknown bot"),
        (["arena", "easy", "easy", "--rules", "target=1"], "2 to 12"),
        (["arena", "easy", "easy", "--deals", "0"], "from 1 up"),
        (["arena", "easy", "easy", "--deals", "99999999999"], "up to 1,000,000"),
        (["arena", "easy", "easy", "--jobs", "9" * 5000], "from 1 up to"),
        (["arena", "easy", "expert:" + "9" * 400], "up to 1,000,000,000"),
        (["suggest", SAMPLE, "--seed", "9" * 5000], "invalid int"),
        (["replay", "a\0b"], "NUL"),
        (["web", "--out", "a\0b"], "NUL"),
        (["ক" * 300], "invalid choice"),
        (["web", "--port", "70000"], "--port"),
    ],
)
def test_bad_input_exits_1_with_one_line(run, arguments, cause):
    status, out, err = run(*arguments, stdin=write_record(finished(1)))
    assert (status, out, len(err.splitlines())) == (1, "", 1) and cause in err


@pytest.mark.parametrize("command", ["replay", "suggest", "review --seat S"])
@pytest.mark.parametrize(
    ("link", "what"),
    [
        (rules_link.link_to("https://a.test/", NamedRules("Ours", Rules())), "a set of rules"),
        ("https://a.test/?relay=ws://127.0.0.1:9#table=CFHE-EPTQ-LWKE", "invitation to a table"),
        ("https://a.test/#progress=1.eNqrVipLLSrOzM8", "a player's progress"),
        ("https://a.test/?rules=royals", "this link holds no hand"),
    ],
)
def test_a_link_that_holds_no_hand_is_named_and_not_echoed(run, command, link, what):
    status, out, err = run(*command.split(), link)
    assert (status, out) == (1, "") and what in err and link[-12:] not in err


@pytest.mark.parametrize(
    "command",
    [
        "{}",
        "{}.txt",
        "{}.json",
        "replay {}",
        "replay {} --json",
        "suggest {}",
        "suggest - {}",
        "suggest - --level={}",
        "review {} --seat S",
        "review - --seat {}",
        "arena easy {}",
        "arena easy easy:{}",
        "arena easy easy --rules {}",
    ],
)
def test_a_long_argument_is_never_echoed_whole(run, command):
    status, out, err = run(*command.format("x" * 3000).split())
    assert status == 1 and "xxx" in err and max(len(out), len(err)) < 250


def test_replay_heads_each_story_with_no_more_of_a_link_than_fits_a_line(run):
    link = link_to("https://a.test/", finished(1), Seat.SOUTH)
    status, out, _ = run("replay", link, link)
    assert status == 0 and out.count("== https://a.test/#hand=") == 2 and link not in out


@pytest.mark.parametrize(
    "link", [link_to("https://a.test/", hand(), Seat.WEST), "#progress=1.abc", "#rules=1.abc"]
)
def test_the_window_gets_a_link_whole_as_its_address(run, monkeypatch, link):
    async def play(host, opened):
        print(host.address, opened)

    monkeypatch.setattr("game.ui.loop.play", play)
    status, out, _ = run(link)
    assert (status, out.splitlines()[-1]) == (0, f"{link} None")


def test_grouped_cards_replay_but_their_bids_are_not_reviewed(run):
    record = Path(SAMPLE).read_text().replace("JS 9S AH 10D | 7C 8C QD KH", "♠J9 ♥AK ♦10Q ♣87")
    assert run("replay", "-", stdin=record) == run("replay", SAMPLE)
    status, _, err = run("review", "-", "--seat", "S", stdin=record)
    assert status == 1 and "line 4: grouping by suit hides" in err


@posix_only
@pytest.mark.parametrize(
    ("words", "status", "error"),
    [
        ("replay - <&-", 1, "twentynine: standard input is closed\n"),
        ("replay missing.txt 2>&-", 1, ""),
        ("arena easy easy --deals 1 >&- 2>&-", 0, ""),
        (f"replay '{SAMPLE}' 1</dev/null", 1, "twentynine: [Errno 9] Bad file descriptor\n"),
    ],
)
def test_closed_streams(words, status, error):
    done = subprocess.run(["sh", "-c", f'"$@" {words}', "-", *COMMAND], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr.decode()) == (status, b"", error)


def started(command, **env):
    return subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, **env},
        start_new_session=True,
        # A test run in the background would hand down a SIGINT that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@posix_only
@pytest.mark.parametrize(
    ("send", "sent", "status"),
    [
        ("killpg", signal.SIGINT, 130),
        ("kill", signal.SIGINT, 130),
        ("kill", signal.SIGTERM, -signal.SIGTERM),
    ],
)
def test_the_arena_stops_in_mid_deal_with_its_workers(send, sent, status):
    endless = ["yardstick:1000000000"] * 2
    with started([*COMMAND, "arena", *endless, "--deals", "1000000", "--jobs", "2"]) as process:
        while len(psutil.Process(process.pid).children()) < 2:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        getattr(os, send)(process.pid, sent)
        # The workers share the pipes, which close only when all of them have gone.
        assert (*process.communicate(), process.returncode) == (b"", b"", status)


@posix_only
@pytest.mark.parametrize(
    "press",
    [
        "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'game.engine' and press())",
        "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'pygame' and Finalized())",
        "import game.ui.app; game.ui.app.App.frame = press",
        "import game.web.site; game.web.site.build_site = press; sys.argv += ['web', '--port=0']",
    ],
    ids=["start-up", "in a finalizer", "the window", "web"],
)
def test_ctrl_c_exits_130_in_silence(press, tmp_path):
    script = (
        "import signal, sys\n"
        "def press(*_, **__): signal.raise_signal(signal.SIGINT)\n"
        f"class Finalized: __del__ = press\n{press}\n"
        "from game.cli import main; sys.exit(main())"
    )
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with started([sys.executable, "-c", script], TWENTYNINE_DATA=tmp_path, **unseen) as process:
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_suggest_needs_only_what_the_seat_to_act_knows(run, quick_bots, level):
    whole = write_record(hand("16 17 pass pass pass trump:H JS 10S QS 7S"))
    known = re.sub(r"(West|North):.*\n", "", whole).replace("trump:H", "trump:?")
    known = re.sub(r"East:.*", "East: ?", known)
    first, second = (
        run("suggest", "-", "--level", level, "--seed", "3", stdin=text) for text in (whole, known)
    )
    assert first == second and first[0] == 0
    for command in (["replay", "-"], ["review", "-", "--seat", "S"]):
        status, _, err = run(*command, stdin=known)
        assert status == 1 and "only 'suggest' works" in err


def test_the_expert_suggests_what_the_review_calls_best(run, quick_bots):
    reviewed = json.loads(run("review", SAMPLE, "--seat", "S", "--json")[1])["decisions"]
    played = read_record(Path(SAMPLE).read_bytes())
    for decision in reviewed:
        before = write_record(played.rewound(decision["number"] - 1))
        said = json.loads(run("suggest", "-", "--json", stdin=before)[1])
        assert said["action"] == decision["best"]
        # A slip's reason is its difference from the best, where a hint's is from some other move.
        assert said["reason"] == decision["reason"] or decision["grade"] not in ("best", "good")
    assert len(reviewed) == 5
