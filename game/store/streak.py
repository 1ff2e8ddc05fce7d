"""Runs of days on which the daily deal was finished."""

from collections.abc import Collection
from datetime import date, timedelta


def streak(finished: Collection[str], today: date) -> int:
    """The days finished in a row. A run that reached yesterday stands while today can be played."""
    day = today if today.isoformat() in finished else today - timedelta(days=1)
    run = 0
    while (day - timedelta(days=run)).isoformat() in finished:
        run += 1
    return run
