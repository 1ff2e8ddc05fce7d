"""The course: two questions, real deals from assets/lessons, and then three ideas with puzzles."""

from typing import Final, NamedTuple

from game import ASSETS
from game.coach.reasons.declarations import about_trump
from game.coach.reasons.facts import Facts, suit_phrase
from game.coach.themes import Theme
from game.engine.actions import PAIR, REVEAL, Action, Bid, LayTrump, Play
from game.engine.cards import CARDS, HAND_SIZE, Card, points_of
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.play import Duty
from game.engine.record import read_record
from game.engine.rules import CallerRule
from game.engine.view import View
from game.words import Phrase, phrase


class Quiz(NamedTuple):
    name: str
    trick: tuple[Card, ...]  # all of one suit

    @property
    def winner(self) -> Card:
        return max(self.trick)

    @property
    def points(self) -> int:
        return points_of(self.trick)


class Script(NamedTuple):
    """A hand that South plays as written. Its first tricks may be skipped."""

    name: str
    skipped_tricks: int = 0

    @property
    def hand(self) -> Hand:
        return read_record((ASSETS / f"lessons/{self.name}.txt").read_text("utf-8"))

    def note(self, view: View, action: Action) -> Phrase:
        """What the coach says when it is South's turn to take `action`."""
        if view.auction.is_second:
            return phrase("lesson.second_auction")
        if isinstance(action, Bid):
            has_spoken = any(call.seat is view.seat for call in view.auction.calls)
            return phrase(f"lesson.{self.name}.{'bid_again' if has_spoken else 'bid'}")
        if isinstance(action, LayTrump):
            return phrase("lesson.lay", card=action.card.pretty)
        if view.phase is Phase.TRUMP:
            return phrase("lesson.trump", why=about_trump(view, action))
        if action in (REVEAL, PAIR):
            return phrase(f"lesson.{action}_now")
        if not view.play.tricks and Duty.LEAD in dict(view.play.barred).values():
            return phrase("lesson.barred_lead")
        if view.play.just_called and view.play.order.powerless:
            return phrase("lesson.powerless", card=max(view.play.order.powerless).pretty)
        if view.play.just_called and view.rules.caller is not CallerRule.FREE:
            return phrase("lesson.called")
        if self.skipped_tricks and len(view.play.tricks) == self.skipped_tricks:
            return phrase("lesson.skipped", n=view.play.points[view.seat.side])
        if len(view.play.tricks) == HAND_SIZE - 1 and view.rules.last_trick:
            return phrase("lesson.last_trick")
        return _about_the_card(view, action)


def _about_the_card(view: View, action: Action) -> Phrase:
    """What a card does, for someone who is meeting tricks for the first time."""
    if not isinstance(action, Play) or len(view.legal) == 1:
        return phrase("why.forced")
    facts, card = Facts(view), action.card
    if not view.play.trick:
        key = "lead_top" if facts.is_top(card) else "lead_points" if card.points else "lead_low"
    elif facts.goes_ahead(card):
        key = "ruff" if facts.is_ruff(card) else "beat"
    elif facts.is_partner_ahead:
        key = "feed" if card.points else "partner_low"
    else:
        key = "let_go" if card.points else "low"
    suit = suit_phrase(card.suit)
    return phrase(f"lesson.card.{key}", card=card.pretty, suit=suit, n=card.points)


class Drill(NamedTuple):
    """An idea in a few words, and then easy puzzles on it."""

    name: str
    themes: tuple[Theme, ...]
    is_defence: bool = False


def _cards(names: str) -> tuple[Card, ...]:
    return tuple(CARDS[name] for name in names.split())


COURSE: Final[tuple[Quiz | Script | Drill, ...]] = (
    Quiz("order", _cards("AH KH 9H 10H")),
    Quiz("points", _cards("JC QC AC 9C")),
    Script("eighteen"),
    Script("pair", 5),
    Script("twenty", 6),
    Script("twentyfour", 6),
    Script("sixteen", 6),
    Script("twenty-eight"),
    Drill("calling", (Theme.CALLING,)),
    Drill("reading", (Theme.HIDDEN_TRUMP,)),
    Drill("defending", (Theme.FEEDING, Theme.SAVING, Theme.RUFFING), is_defence=True),
)
SCRIPTS: Final = {step.name: step for step in COURSE if isinstance(step, Script)}
