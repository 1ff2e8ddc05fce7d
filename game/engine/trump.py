"""The bidder's secret choice of trump, and what is known of it afterwards."""

from typing import Final, NamedTuple

from game.engine.actions import (
    NAME_NO_TRUMP,
    REVERSE_NO_TRUMP,
    SECRET_CARD,
    SECRET_TRUMP,
    SEVENTH_CARD,
    Action,
    LayTrump,
    NameTrump,
    TrumpAction,
)
from game.engine.cards import FIRST_DEAL, HAND_SIZE, NO_TRUMP, SUITS, Card, Cards, Trump
from game.engine.errors import IllegalActionError
from game.engine.holdings import Holdings
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import Reverse, Rules, TrumpCard
from game.engine.seats import Seat

SEVENTH: Final = 6  # its place among the cards as dealt


class ChosenTrump(NamedTuple):
    by: Seat
    suit: Trump
    card: Card | None = None  # the one that lies face down to mark it
    reverse: bool = False
    is_seventh: bool = False

    @property
    def action(self) -> TrumpAction:
        """The choice as the action that a reveal shows."""
        if self.card is None:
            return NameTrump(self.suit, self.reverse)
        return LayTrump(self.card, self.reverse)


class TrumpChoice(PhaseRules):
    """The phase in which the trump is chosen. The hand keeps it while that trump stands."""

    phase = Phase.TRUMP

    def __init__(self, rules: Rules, bidder: Seat, holdings: Holdings, is_second: bool) -> None:
        """After a second auction it is made from all eight cards."""
        self._rules, self._holdings = rules, holdings
        self.bidder = self.to_act = bidder
        self.is_second = is_second
        self.seen: Action | None = None  # the choice as the other seats saw it
        self.is_seventh = False
        self.by_card = False  # one lies face down: the seventh, or one from the hand
        self._chosen: ChosenTrump | None = None

    @property
    def chosen(self) -> ChosenTrump | None:
        """The trump, once it is chosen and if it is known."""
        if self._chosen is None and self.is_seventh:
            seventh = self._holdings.places[self.bidder].get(SEVENTH)
            if seventh is not None:
                self._learn(LayTrump(seventh))
        return self._chosen

    @property
    def possible_cards(self) -> Cards:
        """The cards that could be, or could have been, laid face down."""
        if self.is_seventh:
            places = range(SEVENTH, SEVENTH + 1)
        else:
            places = range(HAND_SIZE if self.is_second else FIRST_DEAL)
        return self._holdings.could_have(self.bidder, places) - self._holdings.played

    def legal(self) -> list[Action]:
        rules = self._rules
        ways = (False, True) if rules.reverse is Reverse.SUIT else (False,)
        choices: list[Action] = []
        if rules.trump_card is TrumpCard.HELD:
            cards = sorted(self.possible_cards)
            choices += [LayTrump(card, reverse) for reverse in ways for card in cards]
        else:
            choices += [NameTrump(suit, reverse) for reverse in ways for suit in SUITS]
        if rules.seventh_card and not self.is_second:
            choices.append(SEVENTH_CARD)
        if rules.no_trump:
            choices.append(NAME_NO_TRUMP)
        if rules.reverse is Reverse.NO_TRUMP:
            choices.append(REVERSE_NO_TRUMP)
        return choices

    def allows(self, action: Action) -> bool:
        """Where cards are unknown, a choice may also come as the other seats see it."""
        if action in (SECRET_TRUMP, SECRET_CARD) and not self._holdings.is_whole:
            return any(choice.seen_by_others is action for choice in self.legal())
        return action in self.legal()

    def objection(self, action: Action) -> str:
        rules = self._rules
        if action is SEVENTH_CARD:
            return "after a second auction the seventh card has been seen, and cannot be chosen"
        if not isinstance(action, TrumpAction):
            return "the auction is over, and the bidder must choose the trump"
        form = Reverse.NO_TRUMP if action.trump is NO_TRUMP else Reverse.SUIT
        if action.reverse and rules.reverse is not form:
            return f"these rules have reverse={rules.reverse}"
        if isinstance(action, NameTrump):
            example = LayTrump(min(self.possible_cards))
            return f"these rules have trump_card=held, so a card is laid down, as in {example}"
        if rules.trump_card is TrumpCard.NAMED:
            example_suit = NameTrump(action.trump)
            return f"these rules have trump_card=named, so a suit is named, as in {example_suit}"
        among = "their eight" if self.is_second else "their first four"
        rule = f"the card that the bidder lays down must be one of {among}"
        return self._holdings.why_not_held(self.bidder, action.card) or rule

    def apply(self, seat: Seat, action: Action) -> None:
        self.seen, self.to_act = action.seen_by_others, None
        self.is_seventh = action is SEVENTH_CARD
        self.by_card = self.seen is not SECRET_TRUMP
        if isinstance(action, TrumpAction):
            self._learn(action)

    def show(self, shown: TrumpAction) -> None:
        """Take what the reveal showed, unless it cannot be the choice that was made."""
        if chosen := self.chosen:
            fits = shown == chosen.action
        elif self.is_seventh:
            fits = any(shown == LayTrump(card) for card in self.possible_cards)
        else:
            fits = shown.seen_by_others is self.seen and shown in self.legal()
        if not fits:
            refusal = f"the reveal cannot have shown {shown}"
            if isinstance(shown, LayTrump) and (
                why := self._holdings.why_not_held(self.bidder, shown.card)
            ):
                refusal += f": {why}"
            raise IllegalActionError(refusal)
        self._learn(shown)

    def _learn(self, choice: TrumpAction) -> None:
        card = None
        if isinstance(choice, LayTrump):
            card = choice.card
            self._holdings.give(self.bidder, frozenset({card}))
        self._chosen = ChosenTrump(self.bidder, choice.trump, card, choice.reverse, self.is_seventh)
