"""What just happened at the table, in a line: for the note on the cloth and a screen reader."""

from game.engine.actions import PAIR, REVEAL
from game.engine.cards import NO_TRUMP, RANKS
from game.engine.phases import Phase
from game.engine.rules import Unrevealed
from game.engine.view import View
from game.ui.parts.naming import Names, action_name, spoken_card, stake_name, trump_in_view
from game.ui.table.pacing.beats import Beat, BeatKind, is_aside, offered_raise
from game.words import Words

_NEWSWORTHY = (BeatKind.TAKEN, BeatKind.GATHER, BeatKind.REVEAL, BeatKind.NEWS)
_WARNED_FROM = 4  # tricks


def warning(words: Words, view: View) -> str:
    """What is out of the ordinary just now, and could be overlooked."""
    order, trump = view.play.order, view.trump
    if view.auction.is_second and not is_aside(view):
        return words("news.second_auction")
    if thrown := [card.pretty for _, card in view.play.trick if card in order.powerless]:
        return words("news.powerless", cards=" ".join(thrown))
    if order.reverse and view.phase is Phase.PLAY:
        return _reversed(words, view)
    # A card that lies face down turns by itself in the end.
    is_at_risk = view.rules.unrevealed is Unrevealed.ANNUL and not (trump.revealed or trump.by_card)
    is_late = len(view.play.tricks) >= _WARNED_FROM and view.phase is Phase.PLAY
    return words("news.will_not_count") if is_at_risk and is_late and view.contract else ""


def _reversed(words: Words, view: View) -> str:
    trump, ranks = view.play.order.trump, "·".join(RANKS)
    if trump is NO_TRUMP:
        return words("news.all_reversed", ranks=ranks)
    return words("news.reversed", suit=trump.sign, ranks=ranks)


def headline(words: Words, names: Names, beat: Beat | None) -> str:
    """A line of news, only for what the cards and plates do not already make plain."""
    if beat is None or beat.kind not in _NEWSWORTHY:
        return ""
    view = beat.view
    if beat.kind in (BeatKind.TAKEN, BeatKind.GATHER):
        trick = view.play.tricks[-1]
        return words("news.trick", name=names.seat(trick.winner), n=trick.points)
    seat, action = view.turns[-1]
    if beat.kind is BeatKind.NEWS:
        points = view.contract.points if view.contract else 0
        is_unmoved = action is PAIR and points == view.auction.bid
        key = "news.pair_unmoved" if is_unmoved else f"news.{action}"
        stake = stake_name(words, view.rules, view.contract) if view.contract else ""
        return words(key, name=names.seat(seat), n=points, stake=stake)
    turned = "news.turned" if view.trump.by_seventh else "news.card_turned"
    key = "news.reveal" if action is REVEAL else turned
    return words(key, name=names.seat(seat), trump=trump_in_view(words, view.trump))


def spoken(words: Words, names: Names, beat: Beat) -> str:
    if beat.kind is BeatKind.DEAL:
        cards = ", ".join(spoken_card(words, card) for card in beat.view.sorted_hand)
        return words("news.dealt", cards=cards) if cards else ""
    if beat.kind in (BeatKind.SHUFFLE, BeatKind.GATHER, BeatKind.CALL):
        return ""
    if beat.kind in (BeatKind.REVEAL, BeatKind.NEWS):
        return headline(words, names, beat)
    seat, action = beat.view.turns[-1]
    if beat.kind is BeatKind.NOD:
        return f"{names.seat(seat)}: {words(f'decline.{offered_raise(beat.view)}')}."
    aloud = action.seen_by_others or action  # others may be listening
    said = f"{names.seat(seat)}: {action_name(words, aloud, spoken=True)}. "
    if beat.is_ruff:
        said += f"{words('news.ruff')} "
    return (said + headline(words, names, beat)).strip()
