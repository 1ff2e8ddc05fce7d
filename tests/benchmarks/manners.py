"""How often each level makes a bid or plays a card that a regular would shout at.

    python -m tests.benchmarks.manners --deals 400

The kinds are worked out here from the table alone, and share no code with the bots' own rules.
"""

import argparse
from collections import Counter
from random import Random

from game.bots.arena import Entrant, decision_seed
from game.bots.cast import Level
from game.engine.actions import PASS, Bid, Play
from game.engine.cards import FIRST_DEAL, PACK, WHOLE_PACK, points_of, suit_cards
from game.engine.dealing import first_hand
from game.engine.hand import Hand
from game.engine.rules import PRESETS
from game.engine.view import view_of


def has_nothing(four):
    return not points_of(four) and max(Counter(card.suit for card in four).values()) < 3


def shown_void(view, seat, suit):
    tricks = [*(trick.plays for trick in view.play.tricks), view.play.trick]
    return any(
        plays[0].card.suit is suit and who is seat and card.suit is not suit
        for plays in tricks
        for who, card in plays
    )


def may_ruff(view, seat, suit):
    trump, out = view.trump.suit, WHOLE_PACK - view.hand - view.play.played - {view.trump.card}
    if trump is suit or not shown_void(view, seat, suit):
        return False
    return trump is None or bool(out & suit_cards(trump) - view.play.lacks[seat])


def gifts_on_lead(view, cards):
    opponents = view.seat.opponents
    ruffed = {c for c in cards if any(may_ruff(view, seat, c.suit) for seat in opponents)}
    if any(card.points < 2 and card.suit is not view.trump.suit for card in cards):
        yield "leads a Jack or nine into a known void", {c for c in ruffed if c.points >= 2}


def gifts_in_a_trick(view, cards):
    (winner, best), order, led = view.play.winning, view.play.order, view.play.trick[0].card.suit
    if winner not in view.seat.opponents:
        return
    losers = {card for card in cards if not order.beats(card, best)}
    out = WHOLE_PACK - view.hand - view.play.played - {view.trump.card}
    spare = {
        card
        for card in losers
        if card.suit is led or (card.suit is not view.trump.suit and out & order.above(card))
    }
    partner = view.seat.partner
    has_played = any(seat is partner for seat, _ in view.play.trick)
    is_top = not (WHOLE_PACK - view.hand - view.play.played) & order.above(best)
    is_lost = has_played or (is_top and not shown_void(view, partner, led))
    if is_lost and any(not card.points for card in spare):
        yield "throws an Ace or ten on a lost trick", {c for c in losers if c.points == 1}
    if any(card.points < 2 for card in spare):
        yield "throws a Jack or nine on their trick", {c for c in losers if c.points >= 2}


def temptations(view):
    """Each kind of gift that the seat could make now, with the cards that would make it."""
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    if not cards or view.single is not None:
        return {}
    found = gifts_in_a_trick(view, cards) if view.play.trick else gifts_on_lead(view, cards)
    return {kind: gifts for kind, gifts in found if gifts}


def count_gifts(bot, deals, seed):
    """By kind: how often it was made, and how often it could have been."""
    made, chances, presets = Counter(), Counter(), list(PRESETS.values())
    for number in range(deals):
        name = f"manners/{seed}/{number}"
        hand = first_hand(presets[number % len(presets)], name)
        while pending := hand.pending:
            view = view_of(hand, pending.seat)
            action = bot.decide(view, decision_seed(hand, name))
            for kind, gifts in temptations(view).items():
                chances[kind] += 1
                made[kind] += isinstance(action, Play) and action.card in gifts
            hand.apply(pending.seat, action)
    return {kind: (made[kind], chances[kind]) for kind in sorted(chances)}


def count_empty_bids(bot, rules, deals, seed):
    """How often four cards with nothing bid freely or jump, and how often they are asked."""
    rng, made, asked = Random(seed), 0, 0
    for number in range(deals):
        pack, seat = list(PACK), number % 4
        rng.shuffle(pack)
        while not has_nothing(pack[8 * seat :][:FIRST_DEAL]):
            rng.shuffle(pack)
        hand = Hand(rules, 3, [pack[start : start + 8] for start in range(0, 32, 8)])
        while hand.phase == "auction":
            view = view_of(hand, hand.to_act)
            action = bot.decide(view, number)
            if has_nothing(view.first_four) and len(view.legal) > 1:
                asked += 1
                made += isinstance(action, Bid) and (PASS in view.legal or action != view.legal[0])
            hand.apply(view.seat, action)
    return made, asked


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--bots", nargs="+", default=list(Level), help="as the arena names them")
    args = parser.parse_args()
    for name in args.bots:
        bot = Entrant.parse(name)
        rates = count_gifts(bot, args.deals, args.seed)
        for preset, rules in PRESETS.items():
            rates[f"bids on nothing, {preset}"] = count_empty_bids(
                bot, rules, args.deals, args.seed
            )
        for kind, (made, chances) in rates.items():
            print(f"{name:<12} {kind:<40} {made:>4} of {chances:<5} {made / max(1, chances):.1%}")


if __name__ == "__main__":
    main()
