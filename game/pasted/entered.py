"""A hand from a real table, entered a tap at a time, from the start or from a pasted record."""

import re
from typing import Final

from game.engine.actions import NO_PAIR, PAIR, Action, LayTrump, NameTrump, TrumpAction, Turn
from game.engine.cards import PACK, Card
from game.engine.errors import IllegalActionError
from game.engine.events import Dealt, Shown
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.record import HEADINGS, PLAYED_OUT
from game.engine.rules import Reverse, Rules
from game.engine.seats import SEATS, Seat
from game.pasted.contradictions import why_no_deal_fits
from game.pasted.one_seat import read_one_seat_record

Entry = Card | Turn | Shown  # a card is one of the asker's own
_LINE_BREAKS: Final = re.compile(
    rf"(?=(?:{'|'.join(HEADINGS)}) ?:)|(?<={re.escape(PLAYED_OUT)})", re.IGNORECASE
)


class EnteredHand:
    def __init__(self, rules: Rules, dealer: Seat, record: str = "") -> None:
        """A `record` gives its own rules and dealer, and may raise LineError."""
        if "\n" not in record.strip():  # a text field has no lines
            record = _LINE_BREAKS.sub("\n", record).strip()
        self._rules, self._dealer, self._record = rules, dealer, record
        self.entries: list[Entry] = []
        self._replay()

    @property
    def cards_wanted(self) -> int:
        """How many more of the asker's cards must be entered before the hand can go on."""
        return 0 if self.hand.outcome else max(0, self.hand.dealt_so_far - len(self.cards))

    @property
    def is_askers_turn(self) -> bool:
        return not self.cards_wanted and self.seat in self.hand.pending_seats

    def options(self) -> list[Entry]:
        """What may be entered next."""
        hand, seat = self.hand, self.hand.to_act
        if self.cards_wanted:
            return [card for card in PACK if card not in self.cards]
        if hand.awaits_trump:
            return [*map(Shown, self._possible_trumps())]
        if seat is None:
            return []
        others = (each for each in SEATS if each is not self.seat)
        pairs = [Turn(each, PAIR) for each in others if hand.pair.allows(each)]
        if self.is_askers_turn:
            return [*(Turn(self.seat, action) for action in hand.choices(self.seat)), *pairs]
        seen = dict.fromkeys(action.seen_by_others or action for action in hand.in_turn())
        return [*(Turn(seat, action) for action in seen), *pairs]

    def enter(self, entry: Entry) -> bool:
        """Take an entry, unless no deal would fit it."""
        self.entries.append(entry)
        try:
            self._replay()
        except IllegalActionError:
            self.undo()
            return False
        return True

    def undo(self) -> None:
        del self.entries[-1:]
        self._replay()

    def _possible_trumps(self) -> list[TrumpAction]:
        choice = self.hand.trump_choice
        assert choice
        if not choice.by_card:
            return [action for action in choice.legal() if isinstance(action, NameTrump)]
        may_reverse = self.hand.rules.reverse is Reverse.SUIT and not choice.is_seventh
        ways = (False, True) if may_reverse else (False,)
        return [LayTrump(card, way) for way in ways for card in sorted(choice.possible_cards)]

    def _replay(self) -> None:
        if self._record:
            self.hand = read_one_seat_record(self._record)
            self.seat = self.hand.to_act or Seat.SOUTH
        else:
            self.hand, self.seat = Hand(self._rules, self._dealer, None), Seat.SOUTH
        self.cards = list(self.hand.deal[self.seat])
        for entry in self.entries:
            self._take(entry)
            self._go_on()
        if why := why_no_deal_fits(self.hand):
            raise IllegalActionError(why)
        # At a real table nobody is asked about a pair. Its holder simply speaks up.
        for seat in self.hand.pair.to_ask():
            if seat is not self.seat or seat is not self.hand.pair.declarer():
                self._decline_pair(seat)

    def _decline_pair(self, seat: Seat) -> None:
        if seat in self.hand.pair.may_answer():
            self.hand.apply(seat, NO_PAIR)

    def _take(self, entry: Entry) -> None:
        if isinstance(entry, Card):
            self.cards.append(entry)
            if not self.cards_wanted:
                self.hand.observe(Dealt(self.seat, tuple(self.cards)))
        elif isinstance(entry, Shown):
            self.hand.observe(entry)
        elif entry.action is NO_PAIR:
            self._decline_pair(entry.seat)
        else:
            self.hand.replay(entry.action, entry.seat)

    def _go_on(self) -> None:
        """Take the steps that need no telling, such as another seat's secret choice of trump."""
        hand = self.hand
        if hand.phase is Phase.TRUMP and hand.to_act is not self.seat and not hand.is_whole:
            seen: set[Action | None] = {action.seen_by_others for action in hand.in_turn()}
            if len(seen) == 1 and (only := seen.pop()):
                hand.replay(only)
        while not self.cards_wanted and (event := hand.due):
            hand.observe(event)
