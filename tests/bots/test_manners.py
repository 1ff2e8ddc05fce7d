"""No gifts, and no telling from how long a bot thinks."""

import pytest

from game.bots import levels, runner
from game.bots.arena import Entrant
from game.bots.cast import Level, Temper
from game.bots.runner.native_runner import open_kernel
from game.bots.thinking import finish
from game.engine.rules import PRESETS
from game.engine.view import view_of
from tests.benchmarks.manners import count_gifts
from tests.hands import deal_of, hand, positions


def choices(current, level):
    view = view_of(current, current.to_act)
    return {str(finish(levels.decide(view, level, seed, 3000))) for seed in range(3)}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_level_that_does_not_search_makes_no_gifts(level):
    rates = count_gifts(Entrant.parse(level), 60, 1)
    assert len(rates) == 3
    assert all(made == 0 and chances > 10 for made, chances in rates.values())


@pytest.mark.parametrize("level", Level)
def test_it_does_not_lead_a_nine_into_a_known_void(level):
    deal = deal_of(
        "7C AS 7D AD 8D QD JH 8C",
        "9H 7H QC JS KS QS JC KC",
        "9S 9C 10C KH 10D 10S QH 9D",
        "8H AC 8S AH 7S 10H KD JD",
        dealer="North",
    )
    actions = """16 pass pass pass trump:H pass pass pass pass pass pass JC 7C AC 10C JS AS 7S 10S
        QC 8C reveal 8H 9C pair JD 10D KC 7D 8S 9S QS AD"""
    assert "9D" not in choices(hand(actions, "bangladesh", deal), level)


@pytest.mark.parametrize("level", Level)
def test_it_does_not_throw_a_jack_for_next_to_nothing(level):
    deal = deal_of(
        "10C KS 9S 8D KH 8C AD 9C",
        "10D QC 7H 7D JS 8H 10S 9H",
        "7S QD 8S JC QH 9D JD AC",
        "AH QS JH 7C KD 10H AS KC",
        dealer="North",
    )
    actions = """14 pass pass pass trump:10D pass pass pass pass QC 10C KC JC QH 7H KH 10H
        KD JD 7D AD AC 9H 9C 7C 8D reveal"""
    assert "JH" not in choices(hand(actions, "twenty-eight", deal), level)


class Meter:
    """A runner that counts the kernel's work, to the nearest hundred evaluations."""

    def __init__(self):
        self.kernel, self.work = open_kernel(), 0

    def ask(self, question):
        self.kernel.begin(question)
        while (answer := self.kernel.work(100)) is None:
            self.work += 100
            yield
        return answer


@pytest.fixture
def meter():
    runner.use(measuring := Meter())
    yield measuring
    runner.use(None)


def test_at_a_table_it_works_as_long_on_any_cards_and_makes_the_same_move(meter, monkeypatch):
    monkeypatch.setattr(levels, "BUDGET", 4000)
    work, forced = {"single": [], "play": []}, 0
    for current in positions(3, 3, PRESETS["bangladesh"]):
        view = view_of(current, current.to_act)
        if view.phase in work and len(view.hand) > 1 and "pair" not in current.legal():
            meter.work = 0
            move = finish(levels.decide_at_table(view, Level.EXPERT, 1, Temper.STEADY))
            work[view.phase].append(meter.work)
            forced += len(view.legal) == 1
            assert move == finish(levels.decide(view, Level.EXPERT, 1))
    assert forced > 5 and len(work["single"]) > 4
    assert min(work["play"]) > 0.65 * max(work["play"]) > 2000
    assert min(work["single"]) > 0.6 * max(work["single"]) > 400
