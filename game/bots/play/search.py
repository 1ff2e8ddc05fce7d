"""The expert's card play: what it asks the kernel's search, and what it makes of the answer."""

from collections.abc import Mapping
from typing import Final

from game.bots.abi.layout import Ending, MoveResult, QuestionKind
from game.bots.abi.structs import unpack_all
from game.bots.equity import bidding_side, chance_of_making, equities, expected_equity
from game.bots.play.equivalent import weakest_equivalents
from game.bots.play.sound_play import sound_moves
from game.bots.questions import ask_about
from game.bots.thinking import Appraisal, PenaltyReason, Thinking, best_of
from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.view import View

# Penalties: what a move must be seen to gain to be chosen, in the chance of winning the hand.
_UNSOUND_MOVE: Final = 0.02
_PAIR_KEPT_QUIET: Final = 0.04
_NEVER: Final = 2.0
_STRONGER_EQUIVALENT: Final = 1e-6


def search(
    kind: QuestionKind, view: View, penalties: Mapping[Action, float], seed: int, budget: int
) -> Thinking[list[Appraisal]]:
    """An appraisal of each action in `penalties`."""
    ours, is_bidding = equities(view), bidding_side(view) is view.seat.side
    # The kernel wants utilities to the bidder's side, with being set as 0 and making it as 1.
    swing = ours[Ending.MADE] - ours[Ending.SET] or (1.0 if is_bidding else -1.0)
    utilities = [(each - ours[Ending.SET]) / swing for each in ours]
    yield  # on a slow phone, packing the question is a frame's spare time by itself
    answer = yield from ask_about(view, kind, penalties, seed, budget, utilities)
    found = []
    for action, result in zip(penalties, unpack_all(MoveResult, answer), strict=True):
        made = chance_of_making(result.estimate)
        chance = min(1.0, max(0.0, made if is_bidding else 1 - made))
        merit = result.gain - penalties[action]
        match = expected_equity(result.estimate.chances, ours)
        found.append(Appraisal(action, chance, merit, result.std_error, match))
    return found


def appraise_cards(
    view: View, seed: int, budget: int, kind: QuestionKind = QuestionKind.SEARCH
) -> Thinking[list[Appraisal]]:
    """Each legal card and the call. Equivalent cards are searched as one."""
    weakest = weakest_equivalents(view)
    sound = {weakest[action] for action in sound_moves(view)}
    penalties = {move: 0.0 if move in sound else _UNSOUND_MOVE for move in weakest.values()}
    appraisals = yield from search(kind, view, penalties, seed, budget)
    searched, found = {each.action: each for each in appraisals}, []
    best_sound = best_of([searched[move] for move in sorted(sound, key=view.legal.index)])
    for action, move in weakest.items():
        appraisal = searched[move]
        if action != move:
            merit = appraisal.merit - _STRONGER_EQUIVALENT
            appraisal = appraisal._replace(action=action, merit=merit)
        if move not in sound:
            # Its gain must also be more than the search's own error.
            merit = appraisal.merit - max(appraisal.std_error, best_sound.std_error)
            appraisal = appraisal._replace(merit=merit, penalty_reason=PenaltyReason.UNSOUND)
        found.append(appraisal)
    return found


def pair_moves_contract(view: View) -> bool:
    """Whether declaring would move the contract. If not, it would only show two cards."""
    assert view.contract
    return view.contract.with_pair(view.rules, view.seat).points != view.contract.bid


def appraise_pair(view: View, seed: int, budget: int) -> Thinking[list[Appraisal]]:
    """Declaring now, against keeping quiet until the next chance."""
    costs: dict[Action, float] = {PAIR: 0.0, NO_PAIR: _PAIR_KEPT_QUIET}
    reasons: dict[Action, PenaltyReason] = {NO_PAIR: PenaltyReason.RISKY}
    if PAIR in view.legal and not pair_moves_contract(view):
        costs[PAIR], reasons[PAIR] = _NEVER, PenaltyReason.NO_EFFECT
    penalties = {action: costs[action] for action in view.legal}
    found = yield from search(QuestionKind.SEARCH, view, penalties, seed, budget)
    return [each._replace(penalty_reason=reasons.get(each.action)) for each in found]
