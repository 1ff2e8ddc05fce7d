"""How the expert weighs the deals that it samples, and how it draws more of the likely ones."""

from collections import Counter
from statistics import median

from game.bots import levels
from game.bots.abi.layout import QuestionKind, WeighedDeal
from game.bots.cast import Level
from game.bots.questions import ask_batch, place_of, seat_view
from game.bots.thinking import finish
from game.engine import Rules
from game.engine.actions import PASS, Play
from game.engine.cards import PACK
from game.engine.dealing import first_hand
from game.engine.view import view_of

AFTER_LAST_REFIT = 2048


def weighed(view):
    return finish(ask_batch(QuestionKind.WEIGH_DEALS, [seat_view(view, {PASS: 0})], WeighedDeal, 1))


def views_after(cards, count):
    """Views of well-played hands, under rules with no redeal to turn a drawn deal away."""
    for number in range(count):
        hand = first_hand(Rules.parse("contest"), f"inference/{number}")
        while len((view := view_of(hand, hand.to_act)).play.played) < cards:
            hand.apply(view.seat, finish(levels.decide(view, Level.NORMAL, number)))
        yield view


def useful_share(weights):
    return sum(weights) ** 2 / sum(each * each for each in weights) / len(weights)


def test_a_deal_is_drawn_as_often_as_its_probability_says():
    """Otherwise the proposal weights would bias the search, and not just hasten it."""
    chi_squared, cells, spreads = 0, 0, []
    for view in views_after(24, 12):
        deals = weighed(view)[AFTER_LAST_REFIT:]
        inverses = {each.deal.hands: each.inverse_probability for each in deals}
        spreads.append(max(inverses.values()) / min(inverses.values()))
        for hands, times in Counter(each.deal.hands for each in deals).items():
            if (expected := len(deals) / inverses[hands]) > 8:
                chi_squared, cells = chi_squared + (times - expected) ** 2 / expected, cells + 1
    assert median(spreads) > 3 and cells > 100
    assert chi_squared < cells + 4 * (2 * cells) ** 0.5


def test_the_proposal_weights_waste_fewer_deals_than_drawing_evenly():
    gains = []
    for view in views_after(14, 12):
        deals = weighed(view)[AFTER_LAST_REFIT:]
        # What the weights' mean square would be, had the deals been drawn evenly.
        mean = sum(deal.weight for deal in deals) / len(deals)
        all_deals = sum(deal.inverse_probability for deal in deals) / len(deals)
        square = (
            all_deals
            * sum(deal.weight**2 / deal.inverse_probability for deal in deals)
            / len(deals)
        )
        gains.append(useful_share([deal.weight for deal in deals]) / (mean * mean / square))
    assert median(gains) > 2


def test_a_player_of_an_eight_is_unlikely_to_hold_its_seven_but_may():
    """With both, it would have played the seven."""
    beliefs = []
    for view in views_after(6, 100):
        for seat, action in view.turns:
            unseen = frozenset(PACK) - view.hand - view.play.played - view.play.lacks[seat]
            is_eight = isinstance(action, Play) and action.card % 8 == 1
            if is_eight and seat is not view.seat and PACK[seven := action.card - 1] in unseen:
                deals, place = weighed(view), place_of(view.rules, seat)
                holding = sum(each.weight for each in deals if each.deal.hands[place] >> seven & 1)
                beliefs.append(holding / sum(deal.weight for deal in deals))
    assert len(beliefs) > 10 and min(beliefs) > 0
    assert median(beliefs) < 0.2  # and about 0.33 by the cards alone
