"""Runs of days on which the daily deal was played."""

from collections.abc import Mapping
from datetime import date, timedelta

from game.store.days import DailyResult, Day

_ONE_DAY = timedelta(days=1)


def streak(results: Mapping[str, DailyResult], today: date) -> int:
    """The days played in a row. A run that reached yesterday stands while today can be played."""
    played = _dates_played(results)
    return _run_ending(today if today in played else today - _ONE_DAY, played)


def best_streak(results: Mapping[str, DailyResult]) -> int:
    played = _dates_played(results)
    ends = (day for day in played if day == date.max or day + _ONE_DAY not in played)
    return max((_run_ending(day, played) for day in ends), default=0)


def _dates_played(results: Mapping[str, DailyResult]) -> set[date]:
    """Under any rules, and on the day itself."""
    days = (Day.parse(day) for day, result in results.items() if not result.is_late)
    return {date.fromisoformat(day.date) for day in days}


def _run_ending(day: date, played: set[date]) -> int:
    run = 0
    while day.toordinal() > run and day - run * _ONE_DAY in played:
        run += 1
    return run
