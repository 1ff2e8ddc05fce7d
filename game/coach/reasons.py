"""Why an action makes sense, in plain words. Each reason states only facts in the seat's view."""

from game.engine.actions import NO_PAIR, PAIR, PASS, Action, Bid, NameTrump, Play
from game.engine.cards import (
    HAND_SIZE,
    NO_TRUMP,
    PACK,
    SUITS,
    Card,
    Cards,
    Suit,
    cards_above,
    points_of,
    suit_cards,
)
from game.engine.phases import Phase
from game.engine.play import winning_play
from game.engine.rules import Unrevealed
from game.engine.view import View
from game.words import Phrase, phrase

_LATE = 5  # tricks, after which a hand that needs a reveal may not get another chance of one


def suit_phrase(suit: Suit) -> Phrase:
    return phrase(f"suit.{suit.letter}")


def _unseen(view: View) -> Cards:
    return frozenset(PACK) - view.hand - view.play.played - {view.trump.card}


def _partner_is_winning(view: View) -> bool:
    trick = view.play.trick
    return bool(trick) and winning_play(trick, view.trump.in_force).seat is view.seat.partner


def reason(view: View, action: Action) -> Phrase:
    if action is PAIR:
        assert view.contract
        moved = view.contract.with_pair(view.rules, view.seat)
        return phrase(
            "why.pair_unmoved" if moved.points == moved.bid else "why.pair",
            bid=moved.bid,
            to=moved.points,
        )
    if action is NO_PAIR:
        return phrase("why.no_pair")
    if view.legal == (action,):
        return phrase("why.forced")
    if view.phase is Phase.AUCTION:
        return _for_call(view, action)
    if view.phase is Phase.TRUMP:
        return _for_trump(view, action)
    if view.phase is Phase.DOUBLING:
        key = "why.no_double" if action is PASS else "why.double"
        return phrase(key, n=points_of(view.first_four), bid=view.auction.bid)
    if view.phase is Phase.SINGLE:
        sure = sum(not _unseen(view) & cards_above(card) for card in view.hand)
        return phrase("why.no_single" if action is PASS else "why.single", n=sure)
    if not isinstance(action, Play):
        return _for_reveal(view)
    return _for_following(view, action.card) if view.play.trick else _for_lead(view, action.card)


def _for_call(view: View, action: Action) -> Phrase:
    points = points_of(view.first_four)
    if action is PASS:
        if view.bidder is view.seat.partner:
            return phrase("why.pass_partner", bid=view.auction.bid)
        lowest = next(each for each in view.legal if isinstance(each, Bid))
        return phrase("why.pass", n=points, bid=lowest.points)
    if PASS not in view.legal:
        return phrase("why.must_open", n=points)
    suit = max(
        SUITS, key=lambda each: sum(2 + card.points for card in view.first_four & suit_cards(each))
    )
    held = len(view.first_four & suit_cards(suit))
    return phrase("why.bid", n=points, held=held, suit=suit_phrase(suit))


def _for_trump(view: View, action: Action) -> Phrase:
    if not isinstance(action, NameTrump):
        longest = max(len(view.first_four & suit_cards(suit)) for suit in SUITS)
        return phrase("why.seventh", n=longest)
    if action.trump is NO_TRUMP:
        return phrase("why.no_trump", n=points_of(view.first_four))
    held = view.first_four & suit_cards(action.trump)
    return phrase("why.trump", suit=suit_phrase(action.trump), held=len(held), n=points_of(held))


def _on_table(view: View) -> int:
    return points_of(card for _, card in view.play.trick)


def _for_reveal(view: View) -> Phrase:
    must_count = view.rules.unrevealed is Unrevealed.ANNUL
    if must_count and (_partner_is_winning(view) or len(view.play.tricks) >= _LATE):
        return phrase("why.call_to_count")
    points = _on_table(view)
    return phrase("why.call" if points else "why.call_early", n=points)


def _for_lead(view: View, card: Card) -> Phrase:
    name, suit = card.pretty, card.suit
    master = not _unseen(view) & cards_above(card)
    may_follow = any(
        _unseen(view) & suit_cards(suit) - view.play.lacks[seat] for seat in view.seat.opponents
    )
    if suit is view.trump.in_force and may_follow:
        return phrase("why.draw_trumps" if master else "why.force_trumps", card=name)
    if master:
        return phrase("why.lead_master", card=name, suit=suit_phrase(suit))
    if len(view.hand & suit_cards(suit)) == 1:
        return phrase("why.lead_last", card=name, suit=suit_phrase(suit))
    return phrase("why.lead_points" if card.points else "why.lead_low", card=name)


def _for_following(view: View, card: Card) -> Phrase:
    name, points, trick, trump = card.pretty, card.points, view.play.trick, view.trump.in_force
    last = len(trick) == (3 if view.single is None else 2)
    if card.beats(winning_play(trick, trump).card, trump):
        if _partner_is_winning(view):
            return phrase("why.overtake", card=name)
        last_point = view.rules.last_trick and len(view.play.tricks) == HAND_SIZE - 1
        if last:
            return phrase("why.win", card=name, n=_on_table(view) + points + last_point)
        return phrase("why.beat" if card.suit is trick[0].card.suit else "why.ruff", card=name)
    if _partner_is_winning(view):
        if not points:
            return phrase("why.partner_low", card=name)
        return phrase("why.feed" if last else "why.feed_hope", card=name, n=points)
    if not points:
        return phrase("why.low", card=name)
    if not last and view.single is None and len(trick) == 1:
        return phrase("why.trust_partner", card=name, n=points)
    cheapest = min(action.card.points for action in view.legal if isinstance(action, Play))
    return phrase("why.cheapest" if points == cheapest else "why.let_go", card=name, n=points)
