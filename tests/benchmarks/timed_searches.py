"""Times searches in any revision since 43aeb67, natively or in a page. It is run as text."""

import json  # noqa: F401  for whoever runs it
from time import perf_counter

from game.bots import levels, thinking
from game.engine import read_record
from game.engine.view import view_of


def timed_searches(records, looks):
    """Thinking, whose answer is the seconds for each. A first search, not timed, loads the bots."""
    seconds = []
    for record in [records[0], *records]:
        hand = read_record(record)
        view = view_of(hand, hand.to_act)
        takes_budget = levels.appraise.__code__.co_varnames[2] == "budget"
        started = perf_counter()
        yield from levels.appraise(view, 1, thinking.Budget(looks) if takes_budget else looks)
        seconds.append(perf_counter() - started)
    return seconds[1:]
