"""Hands, reviews and arena results as plain text for the terminal."""

from typing import Any

from game.coach.review import Review
from game.engine.cards import NO_TRUMP
from game.engine.hand import Hand
from game.engine.scoring import Result, match_winner
from game.engine.trump import ChosenTrump
from game.words import Words


def hand_story(hand: Hand) -> str:
    lines = [f"Rules: {hand.rules}. {hand.dealer.title} deals."]
    if calls := [f"{call.seat.title} {call.action}" for call in hand.auction.calls]:
        lines.append(f"Auction: {', '.join(calls)}")
    if calls := [f"{call.seat.title} {call.action}" for call in hand.auction.second_calls]:
        lines.append(f"Second auction: {', '.join(calls)}")
    if hand.single is not None:
        lines.append(f"{hand.single.title} plays a single hand.")
    if contract := hand.contract:
        gain, loss = contract.stake, contract.loss(hand.rules)
        stake = f"for a stake of {gain}" if gain == loss else f"to win {gain} or lose {loss}"
        lines.append(f"Contract: {contract.points} by {contract.bidder.title}, {stake}")
    if hand.trump:
        state = "revealed" if hand.is_revealed else "hidden"
        lines.append(f"Trump: {_trump_story(hand.trump)} ({state})")
    if contract and contract.pair is not None:
        lines.append(f"{contract.pair.title} declared the pair, on a bid of {contract.bid}.")
    if play := hand.play:
        for number, trick in enumerate(play.tricks, 1):
            cards = " ".join(f"{seat.name[0]}:{card.name:3}" for seat, card in trick.plays)
            lines.append(f"  {number}. {cards}  {trick.winner.title} takes {trick.points}")
        if play.trick:
            cards = " ".join(f"{seat.name[0]}:{card.name}" for seat, card in play.trick)
            lines.append(f"  {len(play.tricks) + 1}. {cards}")
        lines.append("Points: NS {} EW {}".format(*play.points))
    if hand.to_act is not None:
        lines.append(f"{hand.to_act.title} to act: {' '.join(hand.legal())}")
    elif hand.outcome and hand.outcome.result is Result.ANNULLED:
        lines.append(f"Result: annulled. {Words()(f'annulled.{hand.outcome.cause}')}")
    elif outcome := hand.outcome:
        lines.append(f"Result: {outcome.result}, {outcome.side.name} {outcome.game_points:+}")
    lines.append("Score: NS {} EW {}".format(*hand.score))
    if (winner := match_winner(hand.rules, hand.score)) is not None:
        lines.append(f"{winner.name} win the match.")
    return "\n".join(lines)


def _trump_story(trump: ChosenTrump) -> str:
    parts = ["none" if trump.suit is NO_TRUMP else trump.suit.name.lower()]
    if trump.reverse:
        parts.append("reversed")
    if trump.card is not None:
        kind = "seventh" if trump.is_seventh else "face-down"
        parts.append(f"by the {kind} card, {trump.card.name}")
    return ", ".join(parts)


def review_story(review: Review) -> str:
    lines = [f"{review.seat.title}'s decisions, judged on what could be known at the time:"]
    for each in review.decisions:
        gain = f", {each.loss:.0%} better for the {each.loss_of}" if each.grade.is_bad else ""
        advice = "" if each.best == each.action else f"  expert: {each.best}{gain}."
        why = Words().say(each.reason)
        lines.append(f"{each.number:4}. {each.action!s:10} {each.grade:10}{advice}  {why}")
    if review.accuracy is not None:
        lines.append(f"Accuracy: {review.accuracy}%")
    return "\n".join(lines)


def arena_story(names: tuple[str, str], rules: str, summary: dict[str, Any]) -> str:
    def interval(figure: dict[str, float] | None, form: str) -> str:
        if figure is None:
            return "too few hands to say"
        mean, low, high = (format(figure[key], form) for key in ("mean", "low", "high"))
        return f"{mean} (95% interval {low} to {high})"

    skipped = f", {summary['skipped']} more bid alike and skipped" if summary["skipped"] else ""
    lines = [
        f"{names[0]} against {names[1]}, {rules}: {summary['deals']} deals{skipped}",
        f"Hands: {summary['hands']}, of which scored: {summary['scored']}",
        f"Scored hands won by {names[0]}: {interval(summary['share'], '.1%')}",
        f"Game points a hand: {interval(summary['game_points'], '+.3f')}",
    ]
    for name, contracts, seconds in zip(
        names, summary["contracts"], summary["seconds"], strict=True
    ):
        made = (
            f"{bid}: {n['made']}/{n['bid']} ({n['made'] / n['bid']:.0%})"
            for bid, n in contracts.items()
        )
        lines.append(f"{name} thinks {seconds:.3f} s a seat a hand")
        lines.append(f"  Made, by bid: {', '.join(made) or 'none'}")
    return "\n".join(lines)
