"""A pasted record of what one seat knows, as from a real table: a hand with unknown cards."""

from contextlib import suppress
from typing import NamedTuple

from game.engine.actions import (
    NO_PAIR,
    PAIR,
    REVEAL,
    SECRET_CARD,
    SECRET_TRUMP,
    SEVENTH_CARD,
    Action,
    Bid,
    LayTrump,
    NameTrump,
    Play,
    TrumpAction,
    recorded,
)
from game.engine.cards import NO_TRUMP, Card
from game.engine.errors import IllegalActionError, RecordError
from game.engine.events import Dealt, Shown
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.rules import TrumpCard
from game.engine.seats import SEATS, Seat, seat_named
from game.pasted.contradictions import why_no_deal_fits
from game.pasted.fields import fields_in
from game.pasted.notation import UNKNOWN, actions_in
from game.pasted.seat_cards import seat_cards_in
from game.pasted.setup import Fields, last_line, setup_in
from game.pasted.text import Line, LineError, decoded, unclear
from game.pasted.whole import card_just_turned, read_whole_record
from game.words import phrase


class _WrittenAction(NamedTuple):
    """An action, with what the record says of it."""

    line: Line
    action: Action  # SECRET_TRUMP for any ?
    shown: TrumpAction | None = None  # by a reveal
    declarer: Seat | None = None  # of a pair


def read_one_seat_record(data: str | bytes) -> Hand:
    """A hand in which the seat to act has the view that the whole record would give it."""
    with suppress(RecordError):
        return read_whole_record(data, position_only=True)
    fields = fields_in(decoded(data))
    steps = _steps(fields.get("Actions", []))
    pair = next((step for step in steps if step.action is PAIR), None)
    if pair is None or pair.declarer is not None:
        return _Reader(fields, steps).read()
    # The record does not say whose the pair was, but the cards may fit only one seat.
    hands, failures = {}, []
    for seat in SEATS:
        reader = _Reader(fields, [step._replace(declarer=seat) for step in steps])
        try:
            hands[seat] = reader.read()
        except RecordError as error:
            failures.append((reader.reached, error))
    if not hands:
        raise max(failures, key=lambda failure: failure[0])[1]
    if len(hands) > 1:
        raise pair.line.error(
            f"say who declared the pair, as in 'pair {min(hands).title}'",
            phrase("paste.pair", example=f"pair {min(hands).title}"),
        )
    return hands[min(hands)]


def _steps(lines: list[Line]) -> list[_WrittenAction]:
    steps: list[_WrittenAction] = []
    for line in lines:
        for word in actions_in(line.text):
            action = SECRET_TRUMP if word in (UNKNOWN, str(SECRET_TRUMP)) else recorded(word)
            last = steps[-1] if steps else None
            is_after_reveal = last and last.action is REVEAL and not last.shown
            if last and is_after_reveal and isinstance(action, TrumpAction):
                steps[-1] = last._replace(shown=action)
            elif last and last.action is PAIR and (seat := seat_named(word)) is not None:
                steps[-1] = last._replace(declarer=seat)
            elif action is None:
                raise line.error(
                    f"{word[:20]!r} is not a bid, a card or another action", unclear(word)
                )
            else:
                steps.append(_WrittenAction(line, action))
    return steps


class _Reader:
    """Takes a hand with unknown cards through the steps of a record."""

    def __init__(self, fields: Fields, steps: list[_WrittenAction]) -> None:
        rules, dealer, score = setup_in(fields)
        self._steps, self._last_line = steps, last_line(fields)
        self._seats = seat_cards_in(fields, may_be_partial=True)
        self._unsaid: set[Seat] = set()  # who chose a trump that the record does not give
        self.reached = 0  # how many steps have been taken
        self._hand = Hand(rules, dealer, None, score)
        for seat, given in self._seats.items():
            self._hand.observe(Dealt(seat, given.cards))

    def read(self) -> Hand:
        hand = self._hand
        self._tell_what_is_due()
        for step in self._steps:
            try:
                self._take(step)
            except IllegalActionError as error:
                raise self._impossible(step, str(error)) from None
            if why := why_no_deal_fits(hand):
                raise self._impossible(step, why)
            self.reached += 1
        bidder = hand.to_act if hand.phase is Phase.TRUMP else None
        if bidder is not None and not hand.holdings.knows(bidder, 1):
            self._choose_trump(SECRET_TRUMP)  # it must be somebody else who wants advice
        self._check_enough_is_known()
        # At a real table nobody is asked about a pair. Its holder simply speaks up.
        for seat in hand.pending_seats:
            if seat in hand.pair.to_ask() and seat is not hand.pair.declarer():
                hand.apply(seat, NO_PAIR)
        return hand

    def _impossible(self, step: _WrittenAction, why: str) -> LineError:
        number = self.reached + 1
        brief = phrase("paste.impossible", n=number, text=str(step.action))
        return step.line.error(f"action {number}: {why}", brief)

    def _take(self, step: _WrittenAction) -> None:
        hand, action = self._hand, step.action
        if hand.phase is Phase.TRUMP:
            if isinstance(action, TrumpAction) or action in (SEVENTH_CARD, SECRET_TRUMP):
                self._choose_trump(action)
                return
            self._choose_trump(SECRET_TRUMP)  # a hidden trump may be left out
        if action is SECRET_TRUMP:
            raise IllegalActionError("only a hidden trump may be written as ?")
        if action is REVEAL and card_just_turned(hand):
            if hand.awaits_trump and step.shown:
                self._show(step.shown)
        elif action is REVEAL:
            hand.replay(action)
            self._show(step.shown)
        else:
            if hand.awaits_trump and isinstance(action, Play):
                self._show(LayTrump(action.card))  # the bidder's last card is the face-down one
            if isinstance(action, Play):
                self._check_could_be_held(action.card)
            hand.replay(action, step.declarer)
        self._tell_what_is_due()

    def _check_could_be_held(self, card: Card) -> None:
        hand, seat = self._hand, self._hand.to_act
        if hand.play is None or seat is None or card in hand.play.might_hold(seat):
            return
        if why := hand.holdings.why_not_held(seat, card):
            raise IllegalActionError(why)

    def _choose_trump(self, action: Action) -> None:
        hand, bidder = self._hand, self._hand.to_act
        assert bidder is not None
        if action is SECRET_TRUMP:
            self._unsaid.add(bidder)
            action = self._hidden_choice()
        if given := self._seats.get(bidder):
            if action is SEVENTH_CARD:
                given.need_seventh()
            if not hand.fully_dealt and (isinstance(action, LayTrump) or action is SECRET_CARD):
                given.need_first_four()
        hand.replay(action)
        self._tell_what_is_due()

    def _hidden_choice(self) -> Action:
        """What a ? stands for. If a reveal shows it, the play before that is checked against it."""
        later = self._steps[self.reached :]
        shown = next((step.shown for step in later if step.shown), None)
        if any(isinstance(step.action, Bid) for step in later):
            shown = None  # a second auction replaces this trump
        if self._hand.rules.trump_card is TrumpCard.NAMED:
            return shown or SECRET_TRUMP
        if shown and (isinstance(shown, LayTrump) or shown.trump is NO_TRUMP):
            return shown
        return SECRET_CARD

    def _show(self, shown: TrumpAction | None) -> None:
        hand, trump = self._hand, self._hand.trump
        assert hand.trump_choice
        if trump and shown in (None, NameTrump(trump.suit, trump.reverse)):
            shown = trump.action  # where the card is known, its suit will do, or nothing
        by_card = hand.trump_choice.by_card
        if shown is None or (not trump and by_card and isinstance(shown, NameTrump)):
            example = "trump:9S" if by_card else "trump:S"
            raise IllegalActionError(f"say what the reveal showed, as in 'reveal {example}'")
        hand.observe(Shown(shown))

    def _tell_what_is_due(self) -> None:
        while event := self._hand.due:
            self._hand.observe(event)

    def _check_enough_is_known(self) -> None:
        hand, seat = self._hand, self._hand.to_act
        if seat is None:
            return
        count, given = hand.dealt_so_far, self._seats.get(seat)
        if given is None or not hand.holdings.knows(seat, count):
            line = given.line if given else self._last_line
            raise line.error(
                f"{seat.title} is to act, so give the {count} cards dealt to that seat",
                phrase("paste.cards", text=seat.title, n=count),
            )
        if seat in self._unsaid:
            raise self._last_line.error(
                f"{seat.title} is to act, so give the trump that it chose",
                phrase("paste.trump", text=seat.title),
            )
        if not hand.fully_dealt:
            given.need_first_four()
