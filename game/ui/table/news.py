"""What just happened at the table, in a line: for the note on the cloth and a screen reader."""

from game.engine.actions import PAIR, REVEAL
from game.engine.cards import in_hand_order
from game.engine.phases import Phase
from game.engine.rules import Unrevealed
from game.engine.view import View
from game.ui.parts.naming import Names, action_name, spoken_card, trump_name
from game.ui.table.beats import Beat, BeatKind
from game.words import Words

_NEWSWORTHY = (BeatKind.TAKEN, BeatKind.GATHER, BeatKind.REVEAL, BeatKind.NEWS)
_WARNED_FROM = 4  # tricks


def warning(words: Words, view: View) -> str:
    """While there is still time to call for the trump."""
    is_at_risk = view.rules.unrevealed is Unrevealed.ANNUL and not view.trump.revealed
    is_late = len(view.play.tricks) >= _WARNED_FROM and view.phase is Phase.PLAY
    return words("news.will_not_count") if is_at_risk and is_late and view.contract else ""


def headline(words: Words, names: Names, beat: Beat | None) -> str:
    """Only for what the cards and plates do not already make plain."""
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
        return words(key, name=names.seat(seat), n=points, stake=view.stake)
    trump = trump_name(words, view.trump.in_force)
    if view.trump.card is not None:
        trump += f" ({view.trump.card.pretty})"
    key = "news.reveal" if action is REVEAL else "news.turned"
    return words(key, name=names.seat(seat), trump=trump)


def spoken(words: Words, names: Names, beat: Beat) -> str:
    if beat.kind is BeatKind.DEAL:
        cards = ", ".join(spoken_card(words, card) for card in in_hand_order(beat.view.hand))
        return words("news.dealt", cards=cards) if cards else ""
    if beat.kind in (BeatKind.SHUFFLE, BeatKind.GATHER, BeatKind.CALL):
        return ""
    if beat.kind in (BeatKind.REVEAL, BeatKind.NEWS):
        return headline(words, names, beat)
    seat, action = beat.view.turns[-1]
    aloud = action.seen_by_others or action  # others may be listening
    said = f"{names.seat(seat)}: {action_name(words, aloud, spoken=True)}. "
    said += f"{words('news.ruff')} " * beat.is_ruff
    return (said + headline(words, names, beat)).strip()
