"""Times searches in any revision from release 1.1 on, natively or in a page. It is run as text."""

from time import perf_counter

from game.bots import levels
from game.engine import read_record
from game.engine.view import view_of


def timed_searches(records, budget):
    """Thinking, whose answer is the seconds for each. A first search, not timed, loads the bots."""
    seconds = []
    for record in [records[0], *records]:
        hand = read_record(record)
        view = view_of(hand, hand.to_act)
        started = perf_counter()
        yield from levels.appraise(view, 1, budget)
        seconds.append(perf_counter() - started)
    return seconds[1:]
