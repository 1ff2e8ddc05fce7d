"""Single hands: whether to go alone, and how to play or defend one."""

import struct
from typing import Final

from game.bots.equity import equity
from game.bots.manners import masters
from game.bots.questions import Kind, ask_about
from game.bots.search import findings
from game.bots.thinking import Appraisal, Restraint, Thinking
from game.engine.actions import PASS, SINGLE, Play
from game.engine.cards import RANKS
from game.engine.scoring import SINGLE_STAKE
from game.engine.view import View

WORTH_A_THOUGHT: Final = 0.45  # the chance of taking every trick
_RELUCTANCE: Final = 0.01  # of the match
_CHANCE_WORK: Final = 500
_CHANCE_DOUBT: Final = 0.02
_HABIT: Final = 1e-7  # for each rank, so that it only parts moves that are exactly level


def chance_alone(view: View, seed: int) -> Thinking[float]:
    answer = yield from ask_about(view, Kind.GOING_ALONE, {PASS: 0.0}, seed, _CHANCE_WORK)
    return float(struct.unpack("<f", answer)[0])


def appraise_offer(view: View, seed: int, work: int) -> Thinking[list[Appraisal]]:
    """Each is worth its chance of winning the match."""
    (together,) = yield from findings(Kind.SEARCH, view, {PASS: 0.0}, seed, work)
    chance = yield from chance_alone(view, seed)
    match = chance * equity(view, SINGLE_STAKE, 0) + (1 - chance) * equity(view, -SINGLE_STAKE, 0)
    merit = match - _RELUCTANCE - (chance < WORTH_A_THOUGHT)
    both = [
        together._replace(merit=together.match),
        Appraisal(SINGLE, chance, merit, _CHANCE_DOUBT, match, Restraint.RASH),
    ]
    return [each for each in both if each.action in view.legal]


def appraise_cards(view: View, seed: int, work: int) -> Thinking[list[Appraisal]]:
    found = yield from findings(Kind.SINGLE_HAND, view, dict.fromkeys(view.legal, 0.0), seed, work)
    tops = masters(view)

    def with_habit(appraisal: Appraisal) -> Appraisal:
        """Sure winners go first, to make the defenders guess. Defenders part with low cards."""
        assert isinstance(appraisal.action, Play)
        card = appraisal.action.card
        rank = RANKS.index(card.rank)
        habit = len(RANKS) * (card in tops) + rank if view.seat is view.single else -rank
        return appraisal._replace(merit=appraisal.merit + _HABIT * habit)

    return list(map(with_habit, found))
