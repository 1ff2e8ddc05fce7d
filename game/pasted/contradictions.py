"""Whether any deal fits a hand from a real table.

The engine refuses only what the seat to act cannot have done. A record can also be wrong as a
whole, as when everyone has shown that they lack a card which has not been played.
"""

from itertools import combinations
from typing import NamedTuple

from game.engine.cards import WHOLE_PACK, Cards
from game.engine.hand import Hand
from game.engine.seats import SEATS


class _Pile(NamedTuple):
    """Somewhere that unplayed cards lie: a seat's hand, or face down."""

    size: int
    might_hold: Cards


def why_no_deal_fits(hand: Hand) -> str | None:
    play, choice = hand.play, hand.trump_choice
    if play is None:
        return None
    piles = [_Pile(play.counts[seat], play.might_hold(seat)) for seat in SEATS]
    if play.face_down is not None:
        piles.append(_Pile(1, frozenset({play.face_down})))
    elif choice and choice.by_card and not play.revealed:
        piles.append(_Pile(1, choice.possible_cards))
    if homeless := WHOLE_PACK.difference(hand.holdings.played, *(p.might_hold for p in piles)):
        seat, action = hand.turns[-1]
        return f"after {seat.title}'s {action}, nobody is left who could hold {min(homeless).name}"
    # Hall's theorem: all can be filled if every group of them has enough cards to draw on.
    for count in range(1, len(piles)):
        for group in combinations(piles, count):
            cards = frozenset().union(*(pile.might_hold for pile in group))
            if len(cards) < sum(pile.size for pile in group):
                return (
                    "the unseen cards cannot be shared out "
                    "among the seats that could still hold them"
                )
    return None
