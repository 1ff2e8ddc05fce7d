"""A record of what one seat knows, as from a real table. docs/records.md gives the format."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.engine.actions import (
    PAIR,
    REVEAL,
    SECRET_TRUMP,
    SEVENTH_CARD,
    SUIT_TRUMPS,
    Action,
    Bid,
    LayTrump,
    NameTrump,
    Play,
    recorded,
)
from game.engine.cards import FIRST_DEAL, HAND_SIZE, NO_TRUMP, PACK
from game.engine.errors import IllegalActionError, RecordError
from game.engine.fields import fields_in
from game.engine.hand import Hand
from game.engine.holdings import Holding, holding_in
from game.engine.imagining import ContradictionError, Imagining
from game.engine.notation import UNKNOWN, actions_in
from game.engine.phases import Phase
from game.engine.plain_text import Line, decoded, plain_lines
from game.engine.record import card_just_turned, read_record, terms_in
from game.engine.rules import TrumpCard
from game.engine.seats import SEATS, Seat, seat_named
from game.engine.trump import SEVENTH

Choice = NameTrump | LayTrump


class _Step(NamedTuple):
    line: Line
    action: Action
    shown: Choice | None = None  # by a reveal
    holder: Seat | None = None  # of a pair


class _Guess(NamedTuple):
    """At what the record does not say."""

    trump: Choice
    holder: Seat


def read_partial_record(data: str | bytes) -> Hand:
    """Some hand that fits the record. Only the view of its seat to act is sure to be right."""
    with suppress(RecordError):
        return read_record(data, position_only=True)
    fields = fields_in(plain_lines(decoded(data)))
    record, failures, found = _PartialRecord(fields), [], {}
    for guess in record.guesses():
        if guess.holder not in found:
            attempt = _Attempt(record, guess)
            try:
                found[guess.holder] = attempt.run()
            except RecordError as error:
                failures.append((attempt.reached, error))
    if not found:
        raise max(failures, key=lambda failure: failure[0])[1]
    if len(found) > 1:
        line = next(step.line for step in record.steps if step.action is PAIR)
        raise line.error(f"say who declared the pair, as in 'pair {next(iter(found)).title}'")
    return next(iter(found.values()))


class _PartialRecord:
    def __init__(self, fields: dict[str, list[Line]]) -> None:
        self.rules, self.dealer, self.score = terms_in(fields, needed=("Dealer",))
        self.last_line = max(lines[-1] for lines in fields.values())
        owners: dict[str, str] = {}
        self.holdings: dict[Seat, Holding] = {
            seat: holding_in(seat.title, fields[seat.title][0], owners, may_be_partial=True)
            for seat in SEATS
            if seat.title in fields
        }
        self.given = {
            (seat, index): card
            for seat, holding in self.holdings.items()
            for index, card in holding.places.items()
        }
        self.steps = _steps(fields.get("Actions", []))
        self.shown = next((step.shown for step in self.steps if step.shown), None)

    def knows(self, seat: Seat, count: int) -> bool:
        return all((seat, index) in self.given for index in range(count))

    def secret_as(self, guess: Choice) -> Choice:
        """What a `?` stands for, if the trump that it hides is the one played with."""
        if self.rules.trump_card is TrumpCard.NAMED:
            return self.shown or NameTrump(guess.trump)
        return self.shown if self.shown and self.shown.trump is NO_TRUMP else guess

    def guesses(self) -> Iterator[_Guess]:
        """The likelier first, so that theirs is the error if none fits."""
        pair = next((step for step in self.steps if step.action is PAIR), None)
        holders = SEATS if pair and pair.holder is None else [(pair and pair.holder) or Seat.SOUTH]
        return (_Guess(trump, holder) for holder in holders for trump in self._trumps())

    def _trumps(self) -> list[Choice]:
        actions = [step.action for step in self.steps]
        if isinstance(self.shown, LayTrump):
            return [self.shown]
        if self.rules.trump_card is TrumpCard.NAMED and SEVENTH_CARD not in actions:
            return [self.shown] if self.shown else [*SUIT_TRUMPS]
        seen = {*self.given.values(), *(each.card for each in actions if isinstance(each, Play))}
        return [LayTrump(card) for card in sorted(PACK, key=seen.__contains__)]


def _steps(lines: list[Line]) -> list[_Step]:
    steps: list[_Step] = []
    for line in lines:
        for word in actions_in(line.text):
            action = SECRET_TRUMP if word in (UNKNOWN, str(SECRET_TRUMP)) else recorded(word)
            last = steps[-1] if steps else None
            if last and last.action is REVEAL and not last.shown and isinstance(action, Choice):
                steps[-1] = last._replace(shown=action)
            elif last and last.action is PAIR and (seat := seat_named(word)) is not None:
                steps[-1] = last._replace(holder=seat)
            elif action is None:
                raise line.error(f"{word[:20]!r} is not a bid, a card or another action")
            else:
                steps.append(_Step(line, action))
    return steps


class _Attempt:
    """The record followed to its end, with one guess."""

    def __init__(self, record: _PartialRecord, guess: _Guess) -> None:
        self._record, self._guess = record, guess
        self._table = Imagining(record.rules, record.dealer, record.score, record.given)
        self._unsaid: set[Seat] = set()  # who chose a trump that the record does not give
        self._is_guessed = False  # the trump that stands
        self.reached = 0

    def run(self) -> Hand:
        record = self._record
        for self.reached, step in enumerate(record.steps):
            try:
                self._follow(step)
            except (ContradictionError, IllegalActionError) as error:
                raise step.line.error(f"action {self.reached + 1}: {error}") from None
        self.reached = len(record.steps)
        seat = self._table.hand.to_act
        if self._table.hand.phase is Phase.TRUMP and seat is not None and not record.knows(seat, 1):
            try:
                self._choose(SECRET_TRUMP)
            except (ContradictionError, IllegalActionError) as error:
                raise record.last_line.error(str(error)) from None
        self.reached += 1
        self._check_enough_is_known(self._table.hand)
        return self._table.hand

    def _follow(self, step: _Step) -> None:
        action = step.action
        is_choice = isinstance(action, Choice) or action in (SEVENTH_CARD, SECRET_TRUMP)
        if self._table.hand.phase is Phase.TRUMP:
            self._choose(action if is_choice else SECRET_TRUMP)
            if is_choice:
                return
        if action is SECRET_TRUMP:
            raise ContradictionError("only a hidden trump may be written as ?")
        if not (action is REVEAL and card_just_turned(self._table.hand)):
            self._table.take(action, self._guess.holder)
            if action is REVEAL:
                self._check_reveal(step.shown)

    def _choose(self, action: Action) -> None:
        record, hand, guess = self._record, self._table.hand, self._guess.trump
        seat = hand.to_act
        assert seat is not None
        stands = not any(isinstance(step.action, Bid) for step in record.steps[self.reached :])
        holding, self._is_guessed = record.holdings.get(seat), False
        if action is SECRET_TRUMP:
            self._unsaid.add(seat)
            self._is_guessed = True
            if stands:
                action = record.secret_as(guess)
        elif action is SEVENTH_CARD and (seat, SEVENTH) not in record.given:
            self._is_guessed = True
            if stands and isinstance(guess, LayTrump):
                self._table.put(guess.card, seat, frozenset({(seat, SEVENTH)}))
        elif holding and action is SEVENTH_CARD:
            holding.need_seventh()
        if holding and isinstance(action, LayTrump) and not hand.fully_dealt:
            holding.need_first_four()
        self._table.take(action)

    def _check_reveal(self, shown: Choice | None) -> None:
        trump = self._table.hand.trump
        assert trump
        truths: list[Choice] = [NameTrump(trump.suit, trump.reverse)]
        if trump.card is not None:
            truths = [*truths * (not self._is_guessed), LayTrump(trump.card, trump.reverse)]
        if self._is_guessed and not isinstance(shown, type(truths[0])):
            example = "trump:S" if trump.card is None else "trump:9S"
            raise ContradictionError(f"say what the reveal showed, as in 'reveal {example}'")
        if shown and shown not in truths:
            raise ContradictionError(f"the reveal cannot have shown {shown}")

    def _check_enough_is_known(self, hand: Hand) -> None:
        record, seat = self._record, hand.to_act
        if seat is None:
            return
        count, holding = HAND_SIZE if hand.fully_dealt else FIRST_DEAL, record.holdings.get(seat)
        if holding is None or not record.knows(seat, count):
            line = holding.line if holding else record.last_line
            raise line.error(
                f"{seat.title} is to act, so give the {count} cards dealt to that seat"
            )
        if seat in self._unsaid:
            raise record.last_line.error(f"{seat.title} is to act, so give the trump that it chose")
        if not hand.fully_dealt:
            holding.need_first_four()
