"""Runs of days on which the daily deal was finished."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count, takewhile


def streak(finished: Collection[str], today: date) -> int:
    """A run that reached yesterday still stands, since today can yet be played."""
    days = ((today - timedelta(back)).isoformat() for back in count(str(today) not in finished))
    return len(list(takewhile(finished.__contains__, days)))
