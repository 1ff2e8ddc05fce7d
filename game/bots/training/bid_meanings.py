"""Measures what each bid shows, by having the bots bid thousands of deals at a level score."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from game.bots.bidding.meanings import Meaning
from game.bots.bidding.natural import count_of
from game.bots.bot import Bot
from game.bots.cast import Level
from game.bots.levels import bot_at
from game.bots.thinking import finish
from game.engine.actions import PASS, Action, Bid
from game.engine.cards import Cards, in_hand_order, points_of
from game.engine.dealing import first_hand
from game.engine.phases import Phase
from game.engine.rules import PRESETS, Rules
from game.engine.seats import Seat
from game.engine.view import View, view_of

_DEALS: Final = 2000
_LEAST_SHARE: Final = 0.015  # of the deals, in which a bid must occur to be listed
_LEFT_OUT: Final = 0.1  # of the hands, at each end of a range of points


def first_auction(bot: Bot, rules: Rules, seed: str) -> Iterator[tuple[View, Action]]:
    """Each decision in a deal's first auction, with that bot in every seat."""
    hand = first_hand(rules, seed)
    while hand.phase is Phase.AUCTION and (seat := hand.to_act) is not None:
        view = view_of(hand, seat)
        action = finish(bot.decide(view, 0))
        yield view, action
        hand.apply(seat, action)


def hands_by_bid(bot: Bot, rules: Rules, deals: int, seed: int) -> dict[int, list[Cards]]:
    """The four cards of each seat, by its highest free bid.

    A seat that could have made the least bid and made none is under 0.
    """
    found = defaultdict(list)
    for number in range(deals):
        highest: dict[Seat, tuple[int, Cards]] = {}
        for view, action in first_auction(bot, rules, f"meanings/{seed}/{number}"):
            is_partners = view.bidder is view.seat.partner
            if isinstance(action, Bid) and action != view.legal[0]:
                highest[view.seat] = action.points, view.first_four
            elif action is PASS and view.auction.bid <= rules.min_bid and not is_partners:
                highest.setdefault(view.seat, (0, view.first_four))
        for bid, four in highest.values():
            found[bid].append(four)
    return dict(sorted(found.items()))


def _meaning(rules: Rules, bid: int, hands: list[Cards]) -> Meaning:
    points, cut = sorted(map(points_of, hands)), int(len(hands) * _LEFT_OUT)
    by_strength = sorted(hands, key=lambda four: (count_of(four, rules), points_of(four)))
    return Meaning(bid, points[cut], points[-1 - cut], in_hand_order(by_strength[len(hands) // 2]))


def tables_of_meanings(seed: int) -> dict[str, list[Meaning]]:
    return {
        name: [
            _meaning(rules, bid, hands)
            for bid, hands in hands_by_bid(bot_at(Level.EXPERT), rules, _DEALS, seed).items()
            if len(hands) >= _LEAST_SHARE * _DEALS
        ]
        for name, rules in PRESETS.items()
    }
