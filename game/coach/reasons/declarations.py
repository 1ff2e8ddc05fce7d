"""Reasons for what is done about the trump: choosing it, calling for it, and its pair."""

from typing import Final

from game.coach.reasons.facts import Facts, suit_phrase
from game.engine.actions import NO_PAIR, Action, LayTrump, NameTrump
from game.engine.cards import NO_TRUMP, SUITS, Suit, points_of, suit_cards
from game.engine.outlook import points_wanted
from game.engine.play import Order
from game.engine.rules import EarlyTrumps, Unrevealed
from game.engine.view import View
from game.words import Phrase, phrase

_LATE: Final = 5  # tricks, after which a hand that needs a reveal may not get another chance of one


def for_trump(view: View, action: Action) -> Phrase:
    if not isinstance(action, NameTrump | LayTrump):
        longest = max(len(view.hand & suit_cards(suit)) for suit in SUITS)
        return phrase("why.seventh", n=longest)
    if action.trump is NO_TRUMP:
        if action.reverse:
            return phrase("why.reverse", n=sum(not card.points for card in view.hand))
        return phrase("why.no_trump", n=points_of(view.hand))
    held, suit = view.hand & suit_cards(action.trump), suit_phrase(action.trump)
    low = sum(not card.points for card in held)
    if isinstance(action, NameTrump):
        if action.reverse:
            return phrase("why.trump_reversed", suit=suit, n=low)
        return phrase("why.trump", suit=suit, held=len(held), n=points_of(held))
    name = action.card.pretty
    if action.reverse:
        return phrase("why.lay_reversed", card=name, suit=suit, n=low)
    if (best := max(held, key=Order().strength)) != action.card:
        return phrase("why.lay_low", card=name, suit=suit, held=len(held), kept=best.pretty)
    return phrase("why.lay", card=name, suit=suit, held=len(held), n=points_of(held))


def for_reveal(facts: Facts) -> Phrase:
    view, trump, points = facts.view, facts.view.trump, facts.trick_points()
    is_ours = view.play.winning is not None and view.play.winning.seat is view.seat.partner
    if view.rules.unrevealed is Unrevealed.ANNUL and (is_ours or len(view.play.tricks) >= _LATE):
        return phrase("why.call_to_count")
    if trump.reverse:
        return phrase("why.call_to_reverse")
    if trump.card is not None:
        return phrase("why.call_for_card", card=trump.card.pretty)
    if isinstance(trump.suit, Suit) and (held := len(view.hand & suit_cards(trump.suit))):
        return phrase("why.call_own", held=held, n=points)
    if not is_ours and 0 < facts.still_needs(view.seat.side.other) <= points:
        return phrase("why.call_to_stop")
    if points:
        return phrase("why.call", n=points)
    is_powerless = view.rules.early_trumps is EarlyTrumps.POWERLESS
    return phrase("why.call_first" if is_powerless else "why.call_early")


def for_pair(view: View, action: Action) -> Phrase:
    assert view.contract
    moved, side = view.contract.with_pair(view.rules, view.seat), view.seat.side
    if moved.points == moved.bid:
        return phrase("why.no_pair_idle" if action is NO_PAIR else "why.pair_idle", bid=moved.bid)
    if action is NO_PAIR:
        return phrase("why.no_pair")
    needed = (points_wanted(view._replace(contract=moved), side) or 0) - view.play.points[side]
    if needed <= 0:
        return phrase("why.pair_enough", bid=moved.bid, to=moved.points)
    return phrase("why.pair", bid=moved.bid, to=moved.points, n=needed)
