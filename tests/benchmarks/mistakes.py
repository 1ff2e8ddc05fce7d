"""python -m tests.benchmarks.mistakes SEED [COUNT]: mistakes with their reasons, to be read.

South is the easy bot with some moves at random, among normal bots, under each preset in turn.
One mistake is drawn from each hand that has any.
"""

import sys
from itertools import count, cycle, islice
from random import Random

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import finish
from game.coach.grading import Grade
from game.coach.review import Review, position_before
from game.engine.actions import NO_PAIR, PAIR
from game.engine.dealing import first_hand
from game.engine.rules import PRESETS
from game.engine.seats import Seat
from game.engine.view import view_of
from game.words import Words

AT_RANDOM = {"play": 0.45, "auction": 0.12, "trump": 0.12}


def careless_hand(rules, seed, rng):
    hand = first_hand(rules, seed)
    while pending := hand.pending:
        view, actions = view_of(hand, pending.seat), pending.actions
        is_south = view.seat is Seat.SOUTH and not view.auction.is_second
        if is_south and rng.random() < AT_RANDOM.get(view.phase, 0):
            action = rng.choice(actions[:3] if view.phase == "auction" else actions)
        else:
            action = finish(levels.decide(view, Level.EASY if is_south else Level.NORMAL, 1))
        hand.apply(view.seat, action)
    return hand


def described(view):
    def played(plays):
        return (
            f"{plays[0].seat.name[0]}:{' '.join(card.name for _, card in plays)}" if plays else ""
        )

    held = f"[{' '.join(card.name for card in view.sorted_hand)}]"
    if view.phase != "play" or not view.contract:
        return f"{held} {' '.join(f'{seat.name[0]}:{action}' for seat, action in view.turns)}"
    trump = getattr(view.trump.suit, "letter", "?") + ("" if view.trump.revealed else " hidden")
    tricks = " / ".join(played(trick.plays) for trick in view.play.tricks)
    standing = f"{view.bidder.name[0]} needs {view.contract.points}, trump {trump}"
    return f"{held} {standing}, {view.play.points} | {tricks} || {played(view.play.trick)}"


def mistakes(seed):
    rng, numbers = Random(seed), count()
    for preset in cycle(PRESETS):
        found = []
        while not found:
            hand = careless_hand(PRESETS[preset], f"{seed}/{next(numbers)}", rng)
            finish((review := Review(hand, Seat.SOUTH)).run())
            found = review.graded(Grade.MISTAKE)
        slip = rng.choice(found)
        before = position_before(hand, slip.number, slip.best in (PAIR, NO_PAIR))
        why = f"{slip.action} for {slip.best}, {slip.loss:.0%}: {Words().say(slip.reason)}"
        yield f"{preset} {described(view_of(before, Seat.SOUTH))}\n    {why}"


if __name__ == "__main__":
    wanted = int(sys.argv[2]) if sys.argv[2:] else 50
    for number, text in enumerate(islice(mistakes(sys.argv[1]), wanted), 1):
        print(f"{number}. {text}")
