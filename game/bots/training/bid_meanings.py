"""Measures what each bid shows, by having the bots bid thousands of deals at a level score."""

from collections import defaultdict
from typing import Final

from game.bots.bidding.meanings import Meaning
from game.bots.bidding.natural import LONG_SUIT, longest_suit
from game.bots.bot import Bot
from game.bots.cast import Level
from game.bots.levels import bot_at
from game.bots.thinking import finish
from game.engine.actions import Bid
from game.engine.cards import Cards, points_of
from game.engine.dealing import first_hand
from game.engine.phases import Phase
from game.engine.rules import PRESETS, Rules
from game.engine.view import view_of

_DEALS: Final = 2000
_LEAST_SHARE: Final = 0.01  # of the deals, in which a shape must make a bid to be listed
_LEFT_OUT: Final = 0.1  # the share of hands that may have fewer points than is shown


def hands_by_bid(bot: Bot, rules: Rules, deals: int, seed: int) -> dict[int, list[Cards]]:
    """The four cards behind each free bid of the first auction, with that bot in every seat."""
    found = defaultdict(list)
    for number in range(deals):
        hand = first_hand(rules, f"meanings/{seed}/{number}")
        while hand.phase is Phase.AUCTION and (seat := hand.to_act) is not None:
            view = view_of(hand, seat)
            action = finish(bot.decide(view, 0))
            if isinstance(action, Bid) and action != view.legal[0]:
                found[action.points].append(view.first_four)
            hand.apply(seat, action)
    return dict(sorted(found.items()))


def _least_points(hands: list[Cards]) -> int | None:
    if len(hands) < _LEAST_SHARE * _DEALS:
        return None
    return sorted(map(points_of, hands))[int(len(hands) * _LEFT_OUT)]


def _meanings(rules: Rules, seed: int) -> list[Meaning]:
    found, by_bid = [], hands_by_bid(bot_at(Level.EXPERT), rules, _DEALS, seed)
    for bid in by_bid:
        hands = [four for other, fours in by_bid.items() if other >= bid for four in fours]
        short = _least_points([four for four in hands if longest_suit(four) < LONG_SUIT])
        long = _least_points([four for four in hands if longest_suit(four) >= LONG_SUIT])
        if short is not None or long is not None:
            found.append(Meaning(bid, short, long))
    return found


def tables_of_meanings(seed: int) -> dict[str, list[Meaning]]:
    return {name: _meanings(rules, seed) for name, rules in PRESETS.items()}
