"""A finished hand, in the table's own words."""

from game.engine.actions import Raise
from game.engine.hand import Hand
from game.engine.rules import Scoring
from game.engine.scoring import Result, bid_loss, bid_stake
from game.engine.seats import Seat
from game.engine.view import View, view_of
from game.ui.parts.naming import Names, stake_name
from game.words import Words


def headline(words: Words, names: Names, view: View) -> str:
    outcome = view.outcome
    assert outcome
    if outcome.result is Result.ANNULLED:
        return words("result.annulled")
    whose, side = names.whose(outcome.side), names.side(outcome.side)
    if view.single is not None:
        return words(f"verdict.single.{whose}.{outcome.result}", side=side)
    assert view.contract
    return words(f"verdict.{whose}.{outcome.result}", n=view.contract.points, side=side)


def explanation(words: Words, names: Names, view: View) -> list[str]:
    """How a finished hand came to its game points."""
    outcome, rules, contract, play = view.outcome, view.rules, view.contract, view.play
    assert outcome
    if outcome.result is Result.ANNULLED:
        return [words(f"annulled.{outcome.cause}"), words("annulled")]
    if view.single is not None:
        key = "summary.single_made" if outcome.result is Result.MADE else "summary.single_set"
        return [words(key, name=names.seat(view.single), n=len(play.tricks))]
    assert contract
    is_second = any(call.bid for call in view.auction.second_calls)
    key = "summary.second_bid" if is_second else "summary.bid"
    lines = [words(key, name=names.seat(contract.bidder), bid=contract.bid)]
    if contract.pair is not None:
        key = "summary.pair_unmoved" if contract.points == contract.bid else "summary.pair"
        lines.append(words(key, name=names.seat(contract.pair), n=contract.points))
    last = rules.last_trick and play.tricks[-1].winner.side is contract.side
    taken = play.points[contract.side]
    key = "summary.took_last" if last else "summary.took"
    side = names.side(contract.side)
    lines.append(words(key, side=side, n=taken, cards=taken - 1))
    if rules.scoring is Scoring.TIERS:
        gain, loss = bid_stake(rules, contract.bid), bid_loss(rules, contract.bid)
        lines.append(words("summary.tier", bid=contract.bid, gain=gain, loss=loss))
    elif bid_stake(rules, contract.bid) > 1:
        lines.append(words("summary.big_bid", bid=rules.double_from))
    if (doubles := contract.doubles(rules)) > 1:
        lines.append(words(f"summary.{Raise(doubles)}", stake=stake_name(words, rules, contract)))
    if outcome.cause:
        lines.append(words(f"summary.{outcome.cause}"))
    return lines


def gain_in(hand: Hand, seat: Seat) -> int:
    return hand.outcome.gain_for(seat.side) if hand.outcome else 0


def seen_from(words: Words, hand: Hand, seat: Seat) -> str:
    """The headline for that seat's side, and the points that it took."""
    view, names = view_of(hand, seat), Names(words, (), [seat])
    said = headline(words, names, view)
    if not (view.contract and gain_in(hand, seat)):
        return said
    stop = "" if said.endswith("!") else words("stop")
    return f"{said}{stop} {words('verdict.took', n=view.play.points[seat.side])}"
