"""Exact play of the last tricks, with every card face up and the trump revealed."""

from typing import Final

from game.bots.masks import POINTS, SUIT_MASKS, cards_in, points_in

_PLAIN: Final = 0x0F0F0F0F


class Solver:
    """Alpha-beta with bounds kept at each trick's start. It lives for one decision."""

    def __init__(self, last_point: int) -> None:
        self.nodes = 0
        self._last_point = last_point
        self._bounds: dict[tuple[int, int, int, int, int], tuple[int, int]] = {}
        self._hands = [0, 0, 0, 0]
        self._trump = 0

    def points(self, hands: list[int], leader: int, trump: int) -> int:
        """What places 0 and 2 take of the remaining points, when everyone plays perfectly."""
        self._hands, self._trump = hands.copy(), trump
        return self._trick(leader, -1, 30)

    def _trick(self, leader: int, alpha: int, beta: int) -> int:
        hands = self._hands
        alive = hands[0] | hands[1] | hands[2] | hands[3]
        if not alive:
            return 0
        key = (hands[0], hands[1], hands[2], hands[3], leader + 4 * self._trump)
        low, high = self._bounds.get(key) or (0, points_in(alive) + self._last_point)
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta = max(alpha, low - 1), min(beta, high + 1)
        value = self._card(leader, 0, alive, 0, 0, 0, 0, alpha, beta)
        self._bounds[key] = (value if value > alpha else low, value if value < beta else high)
        return value

    def _card(
        self,
        place: int,
        count: int,
        alive: int,
        led: int,
        best: int,
        winner: int,
        points: int,
        alpha: int,
        beta: int,
    ) -> int:
        self.nodes += 1
        hand = self._hands[place]
        options = hand & led or hand
        maximising = not place & 1
        result = -1 if maximising else 30
        previous = -1
        for card in reversed(cards_in(options)):
            # Two pointless cards of a suit with nothing alive between them are one choice.
            twin = (
                previous >> 3 == card >> 3
                and _PLAIN >> previous & 1
                and not alive & (1 << previous) - (2 << card)
            )
            previous = card
            if twin:
                continue
            takes = not count or (
                card > best if card >> 3 == best >> 3 else card >> 3 == self._trump
            )
            taker, pot = place if takes else winner, points + POINTS[card]
            self._hands[place] = hand ^ 1 << card
            if count == 3:
                if not hand & (hand - 1):
                    pot += self._last_point
                gain = 0 if taker & 1 else pot
                value = gain + self._trick(taker, alpha - gain, beta - gain)
            else:
                suit, top = led or SUIT_MASKS[card >> 3], card if takes else best
                value = self._card(
                    (place + 1) & 3, count + 1, alive, suit, top, taker, pot, alpha, beta
                )
            self._hands[place] = hand
            if maximising:
                result = max(result, value)
                alpha = max(alpha, value)
            else:
                result = min(result, value)
                beta = min(beta, value)
            if alpha >= beta:
                break
        return result
