"""Single hands: whether to go alone, and how to play or defend one."""

from random import Random
from typing import Final

from game.bots.deals import Deals
from game.bots.masks import ABOVE, DECK, SUIT_MASKS, mask_of, stops
from game.bots.playout import move_of
from game.bots.search import Search
from game.bots.tables import equity
from game.bots.thinking import Appraisal, Budget, Thinking
from game.bots.thumb import masters
from game.engine import actions as act
from game.engine.scoring import SINGLE_STAKE
from game.engine.view import View

_DEALS: Final = 200
_WORTH_A_THOUGHT: Final = 0.45
_RELUCTANCE: Final = 0.01  # of the match


def chance_alone(view: View, rng: Random) -> Thinking[float]:
    deals, swept = Deals(view), 0
    for count in range(1, _DEALS + 1):
        hands, face_down, _ = deals.draw(rng)
        mine, left, right = (deals.eight(view.seat ^ s, hands, face_down) for s in (0, 1, 3))
        swept += not (stops(mine, left) or stops(mine, right))
        if count % 20 == 0:
            yield
            if swept * 8 < count:
                break
    return swept / count


def appraise_offer(
    view: View, rng: Random, budget: Budget, fully: bool
) -> Thinking[list[Appraisal]]:
    """Passing, then going alone. Unless `fully`, a hopeless hand is not looked into."""
    alone = yield from chance_alone(view, rng)
    if alone < _WORTH_A_THOUGHT and not fully:
        return [Appraisal(act.PASS, 0.5, 1.0), Appraisal(act.SINGLE, alone, 0.0)]
    together = yield from Search(view, rng, budget).chance()
    assert view.bidder is not None
    side, target = view.seat.side, view.rules.target
    ours, theirs = view.score[side], view.score[1 - side]

    def worth(chance: float, us: int, them: int) -> float:
        won, lost = (
            equity(target, ours + us, theirs - them),
            equity(target, ours - us, theirs + them),
        )
        return chance * won + (1 - chance) * lost

    stakes = (view.stake, 0) if side == view.bidder.side else (0, view.stake)
    merit = worth(alone, SINGLE_STAKE, 0) - _RELUCTANCE - (alone < _WORTH_A_THOUGHT)
    return [
        Appraisal(act.PASS, together, worth(together, *stakes)),
        Appraisal(act.SINGLE, alone, merit, doubt=0.04),
    ]


def appraise_cards(view: View, rng: Random) -> Thinking[list[Appraisal]]:
    assert view.single is not None
    lone, deals = view.single, Deals(view)
    swept = dict.fromkeys(view.legal, 0)
    for count in range(_DEALS):
        if count % 10 == 0:
            yield
        hands = deals.draw(rng)[0]
        for action in swept:
            swept[action] += _sweeps(view, lone, hands.copy(), move_of(action))
    tops = masters(mask_of(view.hand), DECK & ~mask_of(view.hand) & ~mask_of(view.play.played))
    found = []
    for action, times in swept.items():
        card = move_of(action)
        chance = times / _DEALS if view.seat == lone else 1 - times / _DEALS
        # Sure winners go first, to make the defenders guess; defenders part with low cards.
        habit = 8 * (tops >> card & 1) + (card & 7) if view.seat == lone else -(card & 7)
        found.append(Appraisal(action, chance, chance + habit / 1e4, doubt=0.02))
    return found


def _sweeps(view: View, lone: int, hands: list[int], card: int) -> bool:
    """Finish this trick with the others playing low, and see whether anyone still has a stop."""
    hands[view.seat] ^= 1 << card
    plays: dict[int, int] = dict((*view.play.trick, (view.seat, card)))
    led = plays[lone]
    for seat in (lone ^ 1, lone ^ 3):
        if (1 << plays[seat] if seat in plays else hands[seat]) & ABOVE[led]:
            return False
        if seat not in plays:
            following = hands[seat] & SUIT_MASKS[led >> 3]
            hands[seat] ^= following & -following
        if stops(hands[lone], hands[seat]):
            return False
    return True
