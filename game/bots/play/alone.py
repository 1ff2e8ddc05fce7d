"""Single hands: whether to go alone, and how to play or defend one."""

from typing import Final

from game.bots.abi.layout import QuestionKind, SweepChance
from game.bots.abi.structs import unpack
from game.bots.equity import equity
from game.bots.play.search import search
from game.bots.play.sound_play import masters
from game.bots.questions import ask_about
from game.bots.thinking import Appraisal, PenaltyReason, Thinking
from game.engine.actions import PASS, SINGLE, Play
from game.engine.cards import RANKS
from game.engine.scoring import SINGLE_STAKE
from game.engine.view import View

MIN_SWEEP_CHANCE: Final = 0.45  # below which no bot goes alone, whatever the score
_PENALTY: Final = 0.01  # on going alone, in the chance of winning the match
_NEVER: Final = 1.0
_SWEEP_BUDGET: Final = 500
_SWEEP_STD_ERROR: Final = 0.02
_TIE_BREAK: Final = 1e-7  # for each rank, so small that it only parts moves that are exactly level


def sweep_chance(view: View, seed: int) -> Thinking[float]:
    """The chance that this seat would take all eight tricks alone."""
    answer = yield from ask_about(view, QuestionKind.GOING_ALONE, {PASS: 0.0}, seed, _SWEEP_BUDGET)
    return unpack(SweepChance, answer).chance


def appraise_offer(
    view: View, seed: int, budget: int, kind: QuestionKind = QuestionKind.SEARCH
) -> Thinking[list[Appraisal]]:
    """Going alone, against playing the contract. Merit here is the chance of winning the match."""
    (together,) = yield from search(kind, view, {PASS: 0.0}, seed, budget)
    chance = yield from sweep_chance(view, seed)
    match = chance * equity(view, SINGLE_STAKE, 0) + (1 - chance) * equity(view, -SINGLE_STAKE, 0)
    merit = match - _PENALTY
    if chance < MIN_SWEEP_CHANCE:
        merit -= _NEVER
    both = [
        together._replace(merit=together.match),
        Appraisal(SINGLE, chance, merit, _SWEEP_STD_ERROR, match, PenaltyReason.RISKY),
    ]
    return [each for each in both if each.action in view.legal]


def appraise_single_hand(view: View, seed: int, budget: int) -> Thinking[list[Appraisal]]:
    """Each legal card, for the lone player or a defender."""
    penalties = dict.fromkeys(view.legal, 0.0)
    found = yield from search(QuestionKind.SINGLE_HAND, view, penalties, seed, budget)
    return [
        each._replace(merit=each.merit + _TIE_BREAK * _preference(view, each)) for each in found
    ]


def _preference(view: View, appraisal: Appraisal) -> int:
    """Among level cards: sure winners first, to make the defenders guess, who throw low cards."""
    assert isinstance(appraisal.action, Play)
    card = appraisal.action.card
    rank = RANKS.index(card.rank)
    if view.seat is not view.single:
        return -rank
    return len(RANKS) + rank if card in masters(view) else rank
