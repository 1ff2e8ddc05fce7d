"""Why an action makes sense, in plain words. Each reason states only facts in the seat's view."""

from game.bots import thumb
from game.bots.manners import might_hold, partner_is_winning, unseen_by
from game.engine import actions as act
from game.engine.cards import ABOVE, CARDS, POINTS, SUIT_MASKS, SUITS, beats, points_in, pretty
from game.engine.hand import AUCTION, DOUBLING, SINGLE, TRUMP
from game.engine.scoring import contract_with_pair
from game.engine.seats import partner_of, side_of
from game.engine.tricks import winning_play
from game.engine.view import View
from game.words import Phrase, phrase


def suit_phrase(suit: int) -> Phrase:
    return phrase(f"suit.{SUITS[suit]}")


def reason(view: View, action: str) -> Phrase:
    if action == act.PAIR:
        assert view.bidder is not None
        ours = side_of(view.seat) == side_of(view.bidder)
        return phrase("why.pair", bid=view.bid, to=contract_with_pair(view.rules, view.bid, ours))
    if view.legal == (action,):
        return phrase("why.forced")
    if view.phase == AUCTION:
        return _for_call(view, action)
    if view.phase == TRUMP:
        return _for_trump(view, action)
    if view.phase == DOUBLING:
        key = "why.no_double" if action == act.PASS else "why.double"
        return phrase(key, n=points_in(view.first_four), bid=view.bid)
    if view.phase == SINGLE:
        sure = thumb.masters(view.hand, unseen_by(view)).bit_count()
        return phrase("why.no_single" if action == act.PASS else "why.single", n=sure)
    if action == act.REVEAL:
        return _for_reveal(view)
    return _for_following(view, CARDS[action]) if view.plays else _for_lead(view, CARDS[action])


def _for_call(view: View, action: str) -> Phrase:
    points = points_in(view.first_four)
    if action == act.PASS:
        if view.bidder == partner_of(view.seat):
            return phrase("why.pass_partner", bid=view.bid)
        return phrase("why.pass", n=points, bid=int(view.legal[1]))
    if act.PASS not in view.legal:
        return phrase("why.must_open", n=points)
    suit = thumb.best_suit(view.first_four)
    held = (view.first_four & SUIT_MASKS[suit]).bit_count()
    return phrase("why.bid", n=points, held=held, suit=suit_phrase(suit))


def _for_trump(view: View, action: str) -> Phrase:
    longest = max((view.first_four & suit).bit_count() for suit in SUIT_MASKS)
    if action == act.TRUMP_SEVENTH:
        return phrase("why.seventh", n=longest)
    if action == act.TRUMP_NONE:
        return phrase("why.no_trump", n=points_in(view.first_four))
    suit = act.TRUMP_SUITS.index(action)
    held = view.first_four & SUIT_MASKS[suit]
    return phrase("why.trump", suit=suit_phrase(suit), held=held.bit_count(), n=points_in(held))


def _on_table(view: View) -> int:
    return sum(POINTS[card] for _, card in view.plays)


def _for_reveal(view: View) -> Phrase:
    if view.rules.unrevealed == "annul" and (partner_is_winning(view) or len(view.tricks) >= 5):
        return phrase("why.call_to_count")
    points = _on_table(view)
    return phrase("why.call" if points else "why.call_early", n=points)


def _for_lead(view: View, card: int) -> Phrase:
    name, suit = pretty(card), card >> 3
    master = not unseen_by(view) & ABOVE[card]
    theirs = might_hold(view, view.seat ^ 1) | might_hold(view, view.seat ^ 3)
    if suit == view.trump_in_force and theirs & SUIT_MASKS[suit]:
        return phrase("why.draw_trumps" if master else "why.force_trumps", card=name)
    if master:
        return phrase("why.lead_master", card=name, suit=suit_phrase(suit))
    if (view.hand & SUIT_MASKS[suit]).bit_count() == 1:
        return phrase("why.lead_last", card=name, suit=suit_phrase(suit))
    return phrase("why.lead_points" if POINTS[card] else "why.lead_low", card=name)


def _for_following(view: View, card: int) -> Phrase:
    name, points = pretty(card), POINTS[card]
    best = winning_play(view.plays, view.trump_in_force)[1]
    last = len(view.plays) == (3 if view.single is None else 2)
    if beats(card, best, view.trump_in_force):
        if partner_is_winning(view):
            return phrase("why.overtake", card=name)
        pot = _on_table(view) + points + (view.rules.last_trick and len(view.tricks) == 7)
        if last:
            return phrase("why.win", card=name, n=pot)
        return phrase("why.ruff" if card >> 3 != view.plays[0][1] >> 3 else "why.beat", card=name)
    if partner_is_winning(view):
        if not points:
            return phrase("why.partner_low", card=name)
        return phrase("why.feed" if last else "why.feed_hope", card=name, n=points)
    if not points:
        return phrase("why.low", card=name)
    if not last and view.single is None and len(view.plays) == 1:
        return phrase("why.trust_partner", card=name, n=points)
    cheapest = min(POINTS[CARDS[action]] for action in view.legal if action in CARDS)
    return phrase("why.cheapest" if points == cheapest else "why.let_go", card=name, n=points)
