"""Finds positions with one clearly best move, from what the seat knows."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Final

from game.bots import levels
from game.bots.cast import Level
from game.bots.play.equivalent import weakest_equivalents
from game.bots.thinking import Appraisal, best_of, finish
from game.coach.grading import Grade, margin, mark
from game.coach.puzzles import Puzzle
from game.coach.reasons import explain, seed_for
from game.coach.themes import Theme
from game.engine.actions import NO_PAIR, PASS, Action, Bid
from game.engine.dealing import first_hand, hashed
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.record import write_record
from game.engine.rules import PRESETS
from game.engine.view import View, view_of

PER_THEME: Final = 32
CLEAR_GAP: Final = 0.07  # to every other move, in the chance of the hand, beyond the margin
_GLANCE: Final = 1500  # the budget for a first look
_CONFIRMATION: Final = 10  # times the budget of a hint
_LATEST_TRICK: Final = 5  # from 0; later, there is too little left to choose among
_MOST_ALIKE: Final = 8  # puzzles with one reason
_ROUND: Final = 900  # hands, after which that many more may be alike
_MOST_OF_A_LEVEL: Final = PER_THEME // 2
# These name no idea that could be learnt.
_VAGUE: Final = ("on_balance", "saves_own", "catches", "fewer_ruffs", "now_or_never", "home_later")


class Quota:
    """Keeps the set varied."""

    def __init__(self) -> None:
        self._counts: Counter[object] = Counter()
        self.hands_searched = 0

    def has_room(self, theme: str, key: str, difficulty: int) -> bool:
        counts = self._counts
        if key.removeprefix("why.") in _VAGUE or counts[theme] >= PER_THEME:
            return False
        most_alike = 2 * _MOST_ALIKE if theme in (Theme.VOID, Theme.HIDDEN_TRUMP) else _MOST_ALIKE
        rounds = 1 + self.hands_searched // _ROUND
        return counts[key] < rounds * most_alike and counts[theme, difficulty] < _MOST_OF_A_LEVEL

    def count(self, theme: str, key: str, difficulty: int) -> None:
        self._counts.update([theme, key, (theme, difficulty)])


def found_in(number: int, quota: Quota) -> Iterator[tuple[Puzzle, str]]:
    """At most one puzzle from the nth hand of self-play, with the key of its reason."""
    preset = list(PRESETS)[number % len(PRESETS)]
    quota.hands_searched = number
    hand = first_hand(PRESETS[preset], f"puzzles/{number}")
    while pending := hand.pending:
        view = view_of(hand, pending.seat)
        if _is_worth_a_look(view, number) and (found := _puzzle_at(hand, view, quota)):
            yield found
            return
        hand.apply(view.seat, finish(levels.decide(view, Level.EXPERT, number, _GLANCE // 5)))


def _is_worth_a_look(view: View, number: int) -> bool:
    if view.phase is Phase.AUCTION:
        is_open = PASS in view.legal and len(view.legal) > 1 and not view.auction.is_second
        return is_open and Random(hashed(number, len(view.turns))).random() < 0.2
    if view.phase is not Phase.PLAY or view.single is not None or NO_PAIR in view.legal:
        return False
    choices = set(weakest_equivalents(view).values())
    return len(choices) > 1 and len(view.play.tricks) <= _LATEST_TRICK


def _puzzle_at(hand: Hand, view: View, quota: Quota) -> tuple[Puzzle, str] | None:
    seed = seed_for(view)
    if not (ranked := _clear_choice(view, seed, _GLANCE, CLEAR_GAP / 2)):
        return None
    best = ranked[0].action
    wrong = [each.action for each in ranked[1:]]
    by_level = [finish(levels.decide(view, level, seed)) for level in (Level.NORMAL, Level.EASY)]
    tempting = next((action for action in by_level if action in wrong), wrong[0])
    difficulty = 3 if by_level[0] in wrong else 2 if by_level[1] in wrong else 1
    theme, why = finish(explain(view, best, tempting))
    if not quota.has_room(theme, why.key, difficulty):
        return None
    for times in (1, _CONFIRMATION):
        again = _clear_choice(view, seed + times - 1, times * levels.BUDGET, CLEAR_GAP)
        if not again or again[0].action != best:
            return None
    same = _equivalents(view)
    sound = best, *(each for each in view.legal if each != best and same[each] == same[best])
    record = write_record(hand)
    is_defence = view.phase is Phase.PLAY and view.bidder in view.seat.opponents
    name = f"{hashed(record):064x}"[:10]
    return Puzzle(name, record, view.seat, sound, tempting, theme, difficulty, is_defence), why.key


def _equivalents(view: View) -> dict[Action, Action]:
    return weakest_equivalents(view) if view.phase is Phase.PLAY else {a: a for a in view.legal}


def _clear_choice(view: View, seed: int, budget: int, gap: float) -> list[Appraisal]:
    """The distinct moves, the best first, if that one stands clear. Otherwise none."""
    same, found = _equivalents(view), finish(levels.appraise(view, seed, budget))
    best = best_of(found)
    others = [each for each in found if same[each.action] != same[best.action]]
    if view.phase is Phase.AUCTION:  # the question is only whether to make the lowest bid
        offered = PASS, next(action for action in view.legal if isinstance(action, Bid))
        others = [each for each in others if each.action in offered]
        is_clear = len(others) == 1 and mark(best, others[0]).grade is Grade.MISTAKE
    else:
        is_clear = all(best.chance - each.chance - margin(each) >= gap for each in others)
    return [best, *sorted(others, key=lambda each: -each.chance)] if is_clear else []
