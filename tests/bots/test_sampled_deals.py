"""The deals that the kernel samples are those, and all those, that a seat cannot rule out."""

from collections import Counter
from itertools import count, islice
from random import Random

import pytest

from game.bots.abi.layout import REVERSE, TRUMP_CHOICES, Deal, QuestionKind
from game.bots.questions import ask_batch, mask_of, place_of, seat_view, trump_choice
from game.bots.thinking import finish
from game.engine import Hand, IllegalActionError
from game.engine.actions import PASS, SEVENTH_CARD, LayTrump, NameTrump
from game.engine.cards import CARDS, PACK, TRUMPS
from game.engine.seats import SEATS
from game.engine.view import view_of
from tests.hands import finished, positions


def sampled(view):
    """Deals without end: the hands by seat, the face-down card and the trumps, all as masks."""
    rows = [seat_view(view, {PASS: 0})] * 4
    for seed in count():
        for hands, face_down, trumps in finish(
            ask_batch(QuestionKind.DRAW_DEALS, rows, Deal, seed)
        ):
            yield tuple(hands[place_of(view.rules, seat)] for seat in SEATS), face_down, trumps


def cards_in(mask):
    return [card for card in PACK if mask >> card & 1]


def as_real_hand(hand, viewer, hands, face_down, choice):
    """Make a real hand of a sampled deal, and take the same public actions on it."""
    trump, deal = hand.trump, []
    marker = trump and (cards_in(face_down) or [trump.card])[0]
    for seat in SEATS:
        played = {action.card for who, action in hand.turns if who is seat and str(action) in CARDS}
        # The best cards go first, in case the opener's first four must hold a point.
        cards = sorted({*cards_in(hands[seat]), *played} - {marker}, key=lambda card: -card.points)
        if marker is not None and seat is trump.by:
            cards.insert(6 if trump.is_seventh else 3, marker)
        deal.append(hand.deal[seat] if seat is viewer else cards)
    other = Hand(hand.rules, hand.dealer, deal, hand.score_before)
    chosen = [n for n, text in enumerate(hand.actions) if text.startswith("trump:")]
    for number, (seat, action) in enumerate(hand.turns):
        if number in chosen and seat is not viewer and action is not SEVENTH_CARD:
            if number != chosen[-1] or not trump:
                action = next(each for each in other.in_turn() if type(each) is type(action))
            elif marker is None:
                action = NameTrump(TRUMPS[choice % REVERSE], choice >= REVERSE)
            else:
                action = LayTrump(marker, choice >= REVERSE)
        other.replay(action)
    return other


@pytest.mark.slow
def test_every_sampled_deal_looks_the_same_to_the_seat_that_sampled_it():
    rng, compared = Random(6), 0
    for hand in positions(6, 150):
        if hand.phase == "play":
            view = view_of(hand, hand.to_act)
            hands, face_down, trumps = next(sampled(view))
            choice = rng.choice([each for each in range(TRUMP_CHOICES) if trumps >> each & 1])
            try:
                other = as_real_hand(hand, view.seat, hands, face_down, choice)
            except IllegalActionError as error:
                # Defending a single hand, it keeps a little weight for one that could not lose.
                assert "cannot lose" in str(error)
                continue
            assert view_of(other, view.seat) == view
            compared += 1
    assert compared > 2000


def test_the_real_deal_is_never_ruled_out():
    found = 0
    for hand in positions(7, 60):
        if hand.phase == "play" and hand.single is None and len(hand.play.tricks) >= 6:
            real = tuple(mask_of(hand.cards_of(s)) for s in SEATS), mask_of([hand.play.face_down])
            deals = islice(sampled(view_of(hand, hand.to_act)), 1600)
            trumps = next(trumps for *drawn, trumps in deals if tuple(drawn) == real)
            assert trumps >> trump_choice(hand.trump.suit, hand.trump.reverse) & 1
            found += 1
    assert found > 200


def test_deals_that_fit_the_voids_are_drawn_evenly():
    played = finished(11)
    cards = [i for i, action in enumerate(played.actions) if action in CARDS]
    hand = played.replayed(played.actions[: cards[20]])
    seen = Counter(hands for hands, _, _ in islice(sampled(view_of(hand, hand.to_act)), 20_000))
    assert 10 < len(seen) < 1680  # the voids rule some out
    expected = 20_000 / len(seen)
    chi_squared = sum((times - expected) ** 2 / expected for times in seen.values())
    assert chi_squared < len(seen) + 4 * (2 * len(seen)) ** 0.5
