from collections import Counter
from random import Random

import pytest
from game.bots.deals import Deals
from game.bots.inference import Bids
from game.bots.masks import cards_in, mask_of, points_in

from game.bots import levels, yardstick
from game.bots.level import Level
from game.bots.thinking import finish
from game.engine import Hand, Rules
from game.engine.actions import NO_PAIR
from game.engine.cards import CARDS
from game.engine.dealing import first_hand
from game.engine.view import view_of
from game.store.players import players_from
from game.store.settings import Settings
from game.table.games.match import Match
from tests.hands import disguised, finished, positions


@pytest.mark.parametrize("level", Level)
def test_a_bot_acts_legally_and_alike_whatever_it_cannot_see(level):
    rng, compared = Random(4), 0
    for hand in positions(4, 70):
        seat = hand.to_act
        action = finish(levels.decide(view_of(hand, seat), level, 7, 120))
        assert action in hand.choices(seat)
        if twin := disguised(hand, seat, rng):
            assert finish(levels.decide(view_of(twin, seat), level, 7, 120)) == action
            compared += 1
    assert compared > 500


def test_the_yardstick_acts_legally():
    for hand in positions(5, 25):
        if hand.pending.seat is hand.to_act and NO_PAIR in hand.pending.actions:
            hand.apply(hand.to_act, NO_PAIR)
        assert yardstick.decide(view_of(hand, hand.to_act), 1, 15) in hand.in_turn()


def as_real_hand(hand, seat, deals, hands, face_down, trump):
    """Deal a sampled world for real, and play the same public actions on it."""
    deal = []
    for other in range(4):
        # The best cards go first, in case the opener's first four must hold a point.
        cards = sorted(cards_in(deals.eight(other, hands, face_down)), key=lambda card: -(card & 7))
        seventh = hand.trump.card if not face_down and other == hand.bidder else None
        if face_down and other == hand.bidder:
            seventh = face_down.bit_length() - 1
        if seventh is not None:
            cards.remove(seventh)
            cards.insert(6, seventh)
        deal.append(hand.deal[seat] if other == seat else cards)
    chosen = "trump:" + ["S", "H", "D", "C", "none"][trump]
    twin = Hand(hand.rules, hand.dealer, deal, hand.score_before)
    for action in hand.actions:
        secret = action.startswith("trump:") and action != "trump:7th" and hand.single is None
        twin.act(chosen if secret else action)
    return twin


def test_every_sampled_deal_looks_the_same_to_the_seat_that_sampled_it():
    rng, sampled = Random(6), 0
    for hand in positions(6, 150):
        if hand.phase == "play":
            view = view_of(hand, hand.to_act)
            deals = Deals(view)
            hands, face_down, trumps = deals.draw(rng)
            twin = as_real_hand(hand, view.seat, deals, hands, face_down, rng.choice(trumps))
            assert view_of(twin, view.seat) == view
            sampled += 1
    assert sampled > 2000


def test_the_real_deal_is_never_ruled_out_however_wild_the_bidding():
    rng, found = Random(7), 0
    for hand in positions(7, 60):
        if hand.phase == "play" and hand.single is None and len(hand.play.tricks) >= 6:
            view = view_of(hand, hand.to_act)
            deals = Deals(view)
            face_down = mask_of({hand.play.face_down} - {None})
            real = [mask_of(hand.cards_of(seat)) for seat in range(4)], face_down
            trumps = next(
                t for *drawn, t in (deals.draw(rng) for _ in range(5000)) if tuple(drawn) == real
            )
            assert hand.trump.suit in trumps
            assert min(Bids(view, deals).odds(*real, trumps)) > 0
            found += 1
    assert found > 200


def test_deals_that_fit_the_voids_are_drawn_evenly():
    played = finished(11)
    cards = [i for i, action in enumerate(played.actions) if action in CARDS]
    hand = played.replayed(played.actions[: cards[20]])
    deals, rng = Deals(view_of(hand, hand.to_act)), Random(8)
    seen = Counter(tuple(deals.draw(rng)[0]) for _ in range(20_000))
    assert 10 < len(seen) < 1680  # the voids rule some out
    expected = 20_000 / len(seen)
    chi_squared = sum((times - expected) ** 2 / expected for times in seen.values())
    assert chi_squared < len(seen) + 4 * (2 * len(seen)) ** 0.5


def test_the_deal_is_the_same_at_every_level_seat_and_score(quick_bots):
    packs = set()
    for level, people in zip(
        Level,
        [(True, False, False, False), (False, True, True, False), (True,) * 4],
        strict=True,
    ):
        settings = Settings(partner=level, opponents=level, people=people)
        match = Match.begin(settings.rules, players_from(settings), "same")
        first, rng = match.hand.deal, Random(level)
        while match.hand.to_act is not None:
            match.hand.act(rng.choice(match.hand.legal()))
        match.move_on()
        packs.add((first, match.hand.deal))
    assert len(packs) == 1


def test_each_seat_is_dealt_seven_points_on_average():
    deals = [first_hand(Rules(), str(seed)).deal for seed in range(2000)]
    for seat in range(4):
        assert abs(sum(points_in(mask_of(deal[seat])) for deal in deals) / 2000 - 7) < 0.2
