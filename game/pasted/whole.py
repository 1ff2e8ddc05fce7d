"""A pasted record with every card in it. docs/records.md lists what is read and what is refused."""

import re

from game.engine.actions import REVEAL, SECRET_TRUMP, SEVENTH_CARD, LayTrump, recorded
from game.engine.cards import FIRST_DEAL
from game.engine.errors import IllegalActionError
from game.engine.hand import Hand
from game.engine.record import PLAYED_OUT, SEAT_NAMES, STOOD_IN, Record
from game.engine.seats import Seat
from game.pasted.fields import fields_in
from game.pasted.notation import actions_in
from game.pasted.seat_cards import ONLY_SUGGEST, SeatCards, seat_cards_in
from game.pasted.setup import last_line, setup_in
from game.pasted.text import Line, decoded


def read_whole_record(data: str | bytes, *, position_only: bool = False) -> Hand:
    """Replay a record to its last action. Anything wrong raises RecordError.

    A caller that will not look back at the bidding may ask for `position_only`. The first four
    cards of a seat then need to be known only where the position depends on them.
    """
    text = decoded(data)
    fields = fields_in(text)
    rules, dealer, score = setup_in(fields)
    for name in SEAT_NAMES:
        if name not in fields:
            raise last_line(fields).error(
                f"the record ends with no '{name}:' line; "
                f"it needs all eight cards of all four seats, and {ONLY_SUGGEST}"
            )
    seats = seat_cards_in(fields, may_be_partial=False)
    hand = Hand(rules, dealer, [each.known for each in seats.values()], score)
    opener = seats[hand.opener]
    if rules.redeal_pointless and sum(not card.points for card in opener.known) >= FIRST_DEAL:
        opener.need_first_four()
    for line in fields.get("Actions", []):
        for word in actions_in(line.text):
            _replay(hand, word, line, seats)
    if not (position_only and hand.fully_dealt):
        for each in seats.values():
            each.need_first_four()
    played_out = _played_out(text) if hand.play else None
    return Record.of(hand)._replace(played_out=played_out, stood_in=_stood_in(text)).to_hand()


def card_just_turned(hand: Hand) -> bool:
    """Whether a face-down card has just turned by itself, where some people write `reveal`."""
    was_called = any(action is REVEAL for _, action in hand.turns)
    return (hand.is_revealed or hand.awaits_trump) and not was_called and hand.to_act == hand.bidder


def _replay(hand: Hand, word: str, line: Line, seats: dict[Seat, SeatCards]) -> None:
    action, where = recorded(word), f"action {len(hand.turns) + 1}"
    if word == str(SECRET_TRUMP):
        raise line.error(f"{where}: the trump is written as ?, and {ONLY_SUGGEST}")
    if action is None:
        raise line.error(f"{where}: {word[:20]!r} is not a bid, a card or another action")
    if action is REVEAL and card_just_turned(hand):
        return
    if isinstance(action, LayTrump) and hand.bidder is not None and not hand.fully_dealt:
        seats[hand.bidder].need_first_four()
    try:
        hand.replay(action)
    except IllegalActionError as error:
        raise line.error(f"{where}: {error}") from None
    if action is SEVENTH_CARD:
        seats[hand.turns[-1].seat].need_seventh()


def _played_out(text: str) -> int | None:
    """How many actions stand before the comment that the game played the rest."""
    before, comment, _ = text.partition(PLAYED_OUT)
    if not comment:
        return None
    return sum(len(actions_in(line.text)) for line in fields_in(before).get("Actions", []))


def _stood_in(text: str) -> tuple[int, ...]:
    listed = re.search(rf"{STOOD_IN}((?: \d{{1,3}}\b)+)", text)
    return tuple(map(int, listed[1].split())) if listed else ()
