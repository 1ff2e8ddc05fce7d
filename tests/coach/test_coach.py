import json
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pytest

from game.coach import daily
from game.coach.lessons import COURSE, Script
from game.engine import read_record, write_record
from game.engine.actions import PAIR, REVEAL
from game.engine.rules import PRESETS
from game.store.days import Day
from game.store.profile import Profile
from game.store.saves import DAILY_HANDS
from game.table.daily_expert import DailyExpert
from game.table.daily_scores import DailyScores
from game.table.scheduler import Scheduler
from tests.memory import Memory

SAMPLES = Path(__file__).parent.parent / "samples"


def test_the_lessons_are_the_worked_examples_as_the_engine_scores_them():
    hands = [step.hand for step in COURSE if isinstance(step, Script)]
    found = [(h.auction.bid, h.contract.points, h.play.points[0], h.score[0]) for h in hands]
    assert found[0] == (18, 18, 19, 1) and found[1][:2] == (20, 16) and found[1][2] < 20
    assert found[2:] == [(20, 20, 22, 2), (24, 24, 21, -2), (16, 16, 16, 1), (16, 16, 22, 1)]
    assert hands[4].play.tricks[-1].winner == 0 and hands[5].play.order.powerless
    assert (0, REVEAL) in hands[0].turns and (0, PAIR) in hands[1].turns


def test_a_day_from_before_there_were_presets_has_the_cards_that_it_had():
    hands = [daily.daily_hand("2027-01-14", "", number) for number in range(DAILY_HANDS)]
    assert [h.dealer for h in hands] == [3, 0, 1, 2]
    assert hands[0].deal[0] == (22, 6, 28, 19, 0, 25, 24, 11)
    assert hands[0].deal != daily.daily_hand("2027-01-15", "", 0).deal


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_has_its_own_deals_and_none_comes_twice_in_eight_months(preset):
    days = [str(date(2026, 12, 1) + timedelta(offset)) for offset in range(240)]
    hands = [daily.daily_hand(day, preset, number) for day in days for number in (0, 3)]
    assert {each.rules for each in hands} == {PRESETS[preset]}
    assert len({each.deal for each in hands}) == len(hands)


def test_a_later_season_changes_no_earlier_day(monkeypatch):
    def deals():
        return [daily.daily_hand(day, "royals", 0).deal for day in ("2020-05-05", "2030-05-05")]

    before, later = deals(), {"2030-01-01": {"royals": [[9999]] * DAILY_HANDS}}
    monkeypatch.setattr(daily, "seasons", partial(dict, daily.seasons() | later))
    assert deals()[0] == before[0] and deals()[1] != before[1]


@pytest.mark.parametrize("sample", ["daily-1", "daily-2"])
def test_a_day_keeps_its_cards_and_a_save_its_experts_score(sample):
    saved = json.loads((SAMPLES / f"{sample}.json").read_text())
    then, now = (
        read_record(saved["record"]),
        daily.daily_hand(*Day.parse(saved["seed"]), saved["number"]),
    )
    assert (then.rules, then.dealer, then.deal) == (now.rules, now.dealer, now.deal)
    scores = scores_with(daily=saved)
    assert list(scores.result.experts) == saved["expert_results"] == [1]


def test_a_filed_result_keeps_the_experts_score_though_the_save_lacks_it():
    filed = json.loads((SAMPLES / "dailies-1.json").read_text())
    last = daily.daily_hand("2026-12-25", "", DAILY_HANDS - 1)
    while last.to_act is not None:
        last.act(last.legal()[0])
    saved = json.loads((SAMPLES / "daily-1.json").read_text())
    saved |= {"number": 3, "results": [[1, False]] * 3, "record": write_record(last)}
    scores = scores_with(daily=saved, dailies=filed)
    assert scores.result.experts == scores.days.by_date["2026-12-25"].experts == (1, 1, -2, 1)


def scores_with(**items):
    """The expert must not be asked."""
    storage = Memory()
    for name, item in items.items():
        storage.write(name, json.dumps(item))
    profile, scheduler = Profile(storage), Scheduler()
    expert = DailyExpert(profile, scheduler, lambda: None)
    scores = DailyScores(profile, expert, lambda: None, Day("2026-12-25"))
    assert not scheduler.is_busy
    return scores
