"""Deals that a seat cannot tell from the real one, drawn evenly. Only certainties count here."""

from itertools import accumulate, product
from math import factorial
from random import Random

from game.bots.masks import (
    DECK,
    JACKS,
    NO_TRUMP,
    PAIRS,
    SUIT_MASKS,
    cards_in,
    mask_of,
    points_in,
    stops,
)
from game.engine.actions import Play
from game.engine.phases import Phase
from game.engine.view import View


class _Shares:
    """Every way to share some cards among three seats, given who may hold what."""

    def __init__(self, cards: int, room: list[int], allowed: list[int]) -> None:
        a, b, c = (mask & cards for mask in allowed)
        self._only = [a & ~b & ~c, b & ~a & ~c, c & ~a & ~b]
        self._groups = [cards_in(m) for m in (a & b & ~c, b & c & ~a, c & a & ~b, a & b & c)]
        ab, bc, ca, free = (len(group) for group in self._groups)
        left = [room[i] - self._only[i].bit_count() for i in range(3)]
        self._splits: list[tuple[int, int, int, int, int]] = []
        ways = []
        for x, y, z in product(range(ab + 1), range(bc + 1), range(ca + 1)):
            rest = left[0] - x - (ca - z), left[1] - y - (ab - x), left[2] - z - (bc - y)
            if min(rest) >= 0 and a | b | c == cards:
                count = factorial(ab) * factorial(bc) * factorial(ca) * factorial(free)
                for part in (x, ab - x, y, bc - y, z, ca - z, *rest):
                    count //= factorial(part)
                self._splits.append((x, y, z, rest[0], rest[0] + rest[1]))
                ways.append(count)
        self._running = list(accumulate(ways))
        self.count = sum(ways)

    def draw(self, rng: Random) -> list[int]:
        x, y, z, first, second = rng.choices(self._splits, cum_weights=self._running)[0]
        hands = self._only.copy()
        for owner, group, cut in (
            (0, self._groups[0], x),
            (1, self._groups[1], y),
            (2, self._groups[2], z),
        ):
            for index, card in enumerate(_mixed(group, rng)):
                hands[owner if index < cut else (owner + 1) % 3] |= 1 << card
        for index, card in enumerate(_mixed(self._groups[3], rng)):
            hands[0 if index < first else 1 if index < second else 2] |= 1 << card
        return hands


def _mixed(cards: list[int], rng: Random) -> list[int]:
    # random() is the one method whose sequence Python promises to keep.
    return sorted(cards, key=lambda _: rng.random()) if cards else cards


class Deals:
    """For a view from the second deal on."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._others = [seat for seat in range(4) if seat != view.seat]
        self.played = [0, 0, 0, 0]
        for seat, action in view.turns:
            if isinstance(action, Play):
                self.played[seat] |= 1 << action.card
        self._hand = mask_of(view.hand)
        self._opener = view.rules.after(view.dealer)
        unseen = DECK & ~self._hand & ~mask_of(view.play.played)
        shown = [0, 0, 0, 0]
        if view.contract and view.contract.pair is not None:
            shown[view.contract.pair] = PAIRS[view.trump.in_force]
        face_downs = [0]
        if view.trump.by_seventh and view.bidder is not None:
            if view.trump.card is None:
                face_downs = [1 << card for card in cards_in(unseen)]
            elif view.trump.revealed:
                shown[view.bidder] |= 1 << view.trump.card
            else:
                face_downs = [1 << view.trump.card]
        barred = [mask_of(cards) for cards in view.play.lacks]
        placed = shown[0] | shown[1] | shown[2] | shown[3]
        allowed = [DECK & ~barred[seat] & ~placed | shown[seat] for seat in self._others]
        room = [view.counts[seat] for seat in self._others]
        self._cases = [(card, _Shares(unseen & ~card, room, allowed)) for card in face_downs]
        self._running = list(accumulate(shares.count for _, shares in self._cases))

    def draw(self, rng: Random) -> tuple[list[int], int, list[int]]:
        """Each seat's cards now, the face-down card as a mask, and what the trump could be."""
        view = self._view
        while True:
            face_down, shares = rng.choices(self._cases, cum_weights=self._running)[0]
            hands = shares.draw(rng)
            hands.insert(view.seat, self._hand)
            if trumps := self._trumps(hands, face_down):
                return hands, face_down, trumps

    def eight(self, seat: int, hands: list[int], face_down: int) -> int:
        """The cards that a seat was dealt."""
        return hands[seat] | self.played[seat] | (face_down if seat == self._view.bidder else 0)

    def _trumps(self, hands: list[int], face_down: int) -> list[int]:
        """None at all if this deal would have been thrown in."""
        view, rules = self._view, self._view.rules
        if rules.redeal_jacks:
            for seat in range(4):
                if self.eight(seat, hands, face_down) & JACKS == JACKS:
                    return []
        if rules.redeal_pointless and not points_in(self.eight(self._opener, hands, face_down)):
            return []
        if view.bidder is None:
            lone = 0 if view.single is None else self.eight(view.single, hands, 0)
            return [] if lone and not stops(lone, ~lone) else [NO_TRUMP]
        if view.trump.suit is not None:
            trumps = [int(view.trump.suit)]
        elif face_down:
            trumps = [(face_down.bit_length() - 1) >> 3]
        else:
            trumps = [0, 1, 2, 3, NO_TRUMP] if rules.no_trump else [0, 1, 2, 3]
        if not rules.redeal_trumpless or view.phase is not Phase.PLAY:
            return trumps
        defence = self.eight(view.bidder ^ 1, hands, 0) | self.eight(view.bidder ^ 3, hands, 0)
        return [trump for trump in trumps if trump == NO_TRUMP or defence & SUIT_MASKS[trump]]
