"""Reasons for the choice of trump, and for declaring its pair."""

from game.coach.reasons.facts import suit_phrase
from game.engine.actions import NO_PAIR, SEVENTH_CARD, Action, LayTrump, NameTrump, TrumpAction
from game.engine.cards import NO_TRUMP, SUITS, Suit, points_of, suit_cards
from game.engine.outlook import points_wanted
from game.engine.play import Order
from game.engine.view import View
from game.words import Phrase, phrase


def for_trump(view: View, best: Action, other: Action) -> Phrase:
    """What sets a plain suit above another choice, or else what there is to say for the best."""
    suit, rival = _plain_suit(best), _plain_suit(other)
    if suit is None or suit is rival or (rival is None and other is not SEVENTH_CARD):
        return about_trump(view, best)
    held, name = view.hand & suit_cards(suit), suit_phrase(suit)
    if rival is None:
        return phrase("why.trump_not_seventh", suit=name, n=len(held))
    theirs, rivals = view.hand & suit_cards(rival), suit_phrase(rival)
    if held and not theirs:
        return phrase("why.trump_none_held", suit=name, n=len(held), rival=rivals)
    if len(held) > len(theirs):
        return phrase("why.trump_longer", suit=name, n=len(held), rival=rivals, held=len(theirs))
    if points_of(held) > points_of(theirs):
        return phrase("why.trump_stronger", suit=name, rival=rivals, card=max(held).pretty)
    if any(card.rank == "J" for card in theirs):
        return phrase("why.trump_side_jack", suit=name, card=max(theirs).pretty)
    return about_trump(view, best)


def _plain_suit(action: Action) -> Suit | None:
    if isinstance(action, TrumpAction) and isinstance(action.trump, Suit) and not action.reverse:
        return action.trump
    return None


def about_trump(view: View, action: Action) -> Phrase:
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
