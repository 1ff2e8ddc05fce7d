"""The bot to beat: information-set Monte Carlo tree search, as the contest's winner is described.

It deals the unseen cards round the known voids, plays rollouts by rule of thumb, and bids by the
winner's published formula. It is a measure for the arena, and is not offered at the table.
"""

from math import log, sqrt
from random import Random
from typing import Final

from game.bots import thumb
from game.bots.deals import Deals
from game.bots.masks import SUIT_MASKS, cards_in, mask_of, points_in
from game.bots.playout import Playout, action_of, as_seen, moves_in, place_of
from game.engine import actions as act
from game.engine.actions import Action, Bid
from game.engine.phases import Phase
from game.engine.seats import Side
from game.engine.view import View

ITERATIONS: Final = 4000
_EXPLORE: Final = 0.7
_ROLLOUT_WHIM: Final = 0.1


class _Node:
    def __init__(self, side: int) -> None:
        self.side = side  # who made the move that leads here
        self.children: dict[int, _Node] = {}
        self.visits = 0
        self.offered = 0
        self.wins = 0.0


def _longest_suit(four: int) -> int:
    return max(range(4), key=lambda s: ((four & SUIT_MASKS[s]).bit_count(), four >> s * 8 & 255))


def bid_limit(four: int) -> float:
    trumps = four & SUIT_MASKS[_longest_suit(four)]
    return 13 + trumps.bit_count() + 0.5 * points_in(trumps) + 0.34 * points_in(four ^ trumps)


def decide(view: View, seed: int, iterations: int = ITERATIONS) -> Action:
    if len(view.legal) == 1 or view.single is not None:
        return view.legal[0]
    if view.phase is Phase.TRUMP:
        return act.SUIT_TRUMPS[_longest_suit(mask_of(view.first_four))]
    first, second = view.legal[:2]
    if first is act.PASS and isinstance(second, Bid) and view.bidder is not view.seat.partner:
        return second if second.points <= bid_limit(mask_of(view.first_four)) else act.PASS
    if view.phase is not Phase.PLAY:
        return view.legal[0]
    assert view.bidder is not None
    rng, deals, seen, root = Random(seed), Deals(view), as_seen(view), _Node(0)
    for _ in range(iterations):
        hands, face_down, trumps = deals.draw(rng)
        state = seen.copy()
        state.hands = [hands[place_of(view.rules, place)] for place in range(4)]
        state.face_down, state.trump = face_down, trumps[0]
        if len(trumps) > 1:  # a bidder's long suits are the likelier trumps
            suits = [card >> 3 for card in cards_in(deals.eight(view.bidder, hands, 0))]
            state.trump = rng.choice([suit for suit in suits if suit in trumps] or trumps)
        _iterate(root, state, rng)
    return action_of(max(root.children, key=lambda move: root.children[move].visits))


def _iterate(node: _Node, state: Playout, rng: Random) -> None:
    path = []
    while state.tricks < 8:
        moves = moves_in(state.options())
        untried = [move for move in moves if move not in node.children]
        if untried:
            chosen = rng.choice(untried)
            node.children[chosen] = _Node(state.turn & 1)
        else:
            chosen = _most_promising(node, moves)
        for move in moves:
            if move in node.children:
                node.children[move].offered += 1
        node = node.children[chosen]
        path.append(node)
        state.play(chosen)
        if untried and len(moves) > 1:
            break
    while state.tricks < 8:
        options = state.options()
        if options & (options - 1) and rng.random() < _ROLLOUT_WHIM:
            state.play(rng.choice(moves_in(options)))
        else:
            state.play(thumb.move(state, options))
    gain = state.outcome().gain_for(Side.NS)
    won = 0.5 if gain == 0 else float(gain > 0)
    for node in path:
        node.visits += 1
        node.wins += 1 - won if node.side else won


def _most_promising(node: _Node, moves: list[int]) -> int:
    best, best_score = moves[0], -1.0
    for move in moves:
        child = node.children[move]
        score = child.wins / child.visits + _EXPLORE * sqrt(log(child.offered) / child.visits)
        if score > best_score:
            best, best_score = move, score
    return best
