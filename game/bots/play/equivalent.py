"""Equivalent cards: two in a hand that are sure to give the same result. A bot plays the weaker.

The kernel has the same rule in rules/equivalent.c, and a test compares the two.
"""

from itertools import pairwise

from game.engine.actions import Action, Play
from game.engine.cards import PACK, SUITS, Card, pair_of
from game.engine.view import View


def weakest_equivalents(view: View) -> dict[Action, Action]:
    """Each legal move, with its weakest equivalent, which may be itself."""
    spent = view.play.played - {card for _, card in view.play.trick}
    trumps = SUITS if view.trump.suit is None else [view.trump.suit]
    pairs = [pair_of(suit) for suit in trumps if view.pair_may_come]
    royals = frozenset().union(*(pair for pair in pairs if pair <= view.hand))

    def are_equivalent(a: Card, b: Card) -> bool:
        is_alike = a.suit is b.suit and a.points == b.points and not royals & {a, b}
        return is_alike and spent.issuperset(PACK[min(a, b) + 1 : max(a, b)])

    found = {action: action for action in view.legal}
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    cards.sort(key=lambda card: (card.suit, view.play.order.strength(card)))
    for weaker, card in pairwise(cards):
        if are_equivalent(weaker, card):
            found[Play(card)] = found[Play(weaker)]
    return found
