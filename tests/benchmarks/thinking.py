"""How fast the bots think: the `search` and `thinking` parts of browser.py."""

import json
import subprocess
import sys
from math import ceil
from pathlib import Path
from statistics import mean, median

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import finish
from game.engine import Rules, read_record, write_record
from game.engine.actions import NO_PAIR
from game.engine.dealing import first_hand
from game.engine.phases import Phase
from game.engine.view import view_of
from game.ui.table.pacing.beats import _BEFORE_A_SEARCH
from tests.benchmarks.probing import AUTOPLAY, PROBE, find_app, p95, probed, schedule, slow_down
from tests.benchmarks.revision import ROOT
from tests.browser.tab import PHONE

BUDGET = 9000  # evaluations
POSITIONS = 30
SLOWDOWN = 6
FRAME = 1 / 60
_TIMED = Path(__file__).with_name("timed_searches.py").read_text()
_GRADING = ("_next_part", "_file_next")  # the names of its jobs
_DAILY_HAND = """
def daily_hand(number):
    seed, hand = "daily/2027-01-01", daily.daily_hand("2027-01-01", "", number)
    while pending := hand.pending:
        hand.apply(pending.seat, (yield from daily.experts_move(hand, seed, number, Temper.STEADY)))
        yield
"""


def positions():
    """Records of card play with a choice, from all through seeded hands."""
    found = []
    for number in range(POSITIONS):
        hand = first_hand(Rules(), f"benchmark/{number}")
        while pending := hand.pending:
            if hand.phase is Phase.PLAY and len(pending.actions) > 1:
                record = write_record(hand)
                if NO_PAIR not in read_record(record).pending.actions:
                    found.append(record)
            view = view_of(hand, pending.seat)
            hand.apply(view.seat, finish(levels.decide(view, Level.NORMAL, number)))
        if len(found) >= 3 * POSITIONS:
            break
    return found[::3][:POSITIONS]


def _natively(checkout, searches):
    code = f"{_TIMED}\nfrom game.bots.thinking import finish\nprint(finish({searches}))"
    return json.loads(
        subprocess.check_output([sys.executable, "-"], input=code.encode(), cwd=checkout)
    )


def _in_a_page(browser, address, searches, slowdown=1, slow_worker=1):
    """Each search is timed from the question to the worker's answer."""
    tab, python = probed(browser, f"{address}?seed=1", slow_worker=slow_worker)
    python(_TIMED)
    slow_down(tab, slowdown)
    find_app(python)
    seconds = schedule(tab, searches)
    tab.page.context.close()
    return seconds


def search(browser, address, folder, against=None):
    records = positions()
    searches = f"timed_searches({records!r}, {BUDGET})"
    ours = _natively(ROOT, searches), _in_a_page(browser, f"{address}site/", searches)
    theirs = None, None
    if against:
        against.build(folder / "other")
        theirs = (
            _natively(against.folder, searches),
            _in_a_page(browser, f"{address}other/", searches),
        )
    for where, new, old in zip(("natively", "in the browser"), ours, theirs, strict=True):
        line = f"A search of {BUDGET:,} evaluations, {where}: {1000 * mean(new):.1f} ms (mean of {len(records)} positions)"
        if old:
            line += f"; {1000 * mean(old):.1f} ms at {against.name}, so {sum(old) / sum(new):.2f} times as fast"
        print(line)
    for how, slow_worker in (("by Chromium alone", 1), ("worker included", SLOWDOWN)):
        slowed = _in_a_page(browser, f"{address}site/", searches, SLOWDOWN, slow_worker)
        print(f"Slowed {SLOWDOWN}x, {how}: {sum(slowed) / sum(ours[1]):.1f} times as long")


def thinking(browser, address, _):
    query = "?seed=1&level=expert&speed=normal"
    tab, python = probed(browser, f"{address}site/{query}", PHONE, SLOWDOWN)
    find_app(python)
    python("from game.coach import daily; from game.bots.cast import Temper")
    schedule(tab, "(None for _ in ())")  # behind the game's own late imports
    python(PROBE)
    slow_down(tab, SLOWDOWN)

    def jobs_of(act):
        python("jobs.clear()")
        act()
        tab.page.wait_for_function(
            "pyodide.runPython('bool(jobs) and not running.scheduler.is_busy')", polling=250
        )
        return json.loads(python("json.dumps(jobs)"))

    at_table, reviews = [], []
    for hands in (1, 2, 2):  # after the first, each begins by leaving the last one's result
        done = jobs_of(lambda hands=hands: tab.page.evaluate(f"({AUTOPLAY})({hands}, true)"))
        at_table += [job for job in done if job[0] not in _GRADING]
        reviews.append(sum(seconds for name, seconds in done if name in _GRADING))
    frames = json.loads(python("json.dumps(frames)"))
    python(_DAILY_HAND)
    dailies = jobs_of(lambda: [schedule(tab, f"daily_hand({number})") for number in range(4)])
    tab.page.context.close()

    print(f"At 390x844 with three experts, slowed {SLOWDOWN}x, worker included:")
    _report("A bot's decision", [s for name, s in at_table if name != "hint"], _BEFORE_A_SEARCH)
    _report("A hint", [s for name, s in at_table if name == "hint"], 1)
    _report("Grading a hand", reviews, 5)
    _report("The daily expert's hand", [s for _, s in dailies])
    _report_frames(frames)


def _report(what, seconds, limit=None):
    over = f"; {sum(each > limit for each in seconds)} over {limit} s" if limit else ""
    print(
        f"  {what}: median {median(seconds):.2f} s, longest {max(seconds):.2f} s, of {len(seconds)}{over}"
    )


def _report_frames(frames):
    """Thinking drops a frame if its share of the work carries that past a screen's refresh."""
    moving = [(work, share) for _, work, is_moving, _, share in frames if is_moving]
    dropped = sum(ceil(work / FRAME) > ceil((work - share) / FRAME) for work, share in moving)
    shares = [share for _, share in moving if share]
    print(
        f"  Of {len(moving)} frames of animation, {len(shares)} had thinking in them ({1000 * p95(shares):.1f} ms at the 95th percentile), and {dropped} were dropped for it"
    )
    for label, wanted in (("while a bot thinks", True), ("otherwise", False)):
        pairs = zip(frames, frames[1:], strict=False)  # noqa: RUF007
        gaps = [b[0] - a[0] for a, b in pairs if a[2] and b[2] and a[3] == wanted]
        print(f"  Animation {label}: {1 / mean(gaps):.1f} frames a second ({len(gaps)} frames)")
