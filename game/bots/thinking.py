"""Thinking is a generator: it yields every millisecond or so, and returns its answer."""

from collections.abc import Generator
from enum import StrEnum
from typing import NamedTuple, TypeVar

from game.engine.actions import Action

T = TypeVar("T")
Thinking = Generator[None, None, T]


class PenaltyReason(StrEnum):
    """Why a bot thinks less of an action than its figures suggest."""

    UNSOUND = "unsound"  # a partner would complain of it
    RISKY = "risky"  # a jump, a sacrifice, a double or going alone, which needs a clear gain
    NO_EFFECT = "no_effect"  # a pair that would not move the contract


class Appraisal(NamedTuple):
    """What a bot makes of one action."""

    action: Action
    chance: float  # of its side winning the hand; an annulled hand counts as half
    merit: float  # what it chooses by; higher is better
    std_error: float = 0.0  # the standard error of `chance`, against the best action's
    match: float = 0.5  # its side's chance of winning the match
    penalty_reason: PenaltyReason | None = None


def best_of(appraisals: list[Appraisal]) -> Appraisal:
    return max(appraisals, key=lambda appraisal: appraisal.merit)


def at_once(answer: T) -> Thinking[T]:
    """Thinking whose answer is already known."""
    yield from ()
    return answer


def finish(thinking: Thinking[T]) -> T:
    """Think to the end, without pausing."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer
