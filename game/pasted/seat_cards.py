"""A seat's line in a record: its cards, in the order dealt."""

from typing import Final, NamedTuple

from game.engine.cards import CARDS, FIRST_DEAL, HAND_SIZE, Card
from game.engine.seats import SEATS, Seat
from game.pasted.notation import BAR, UNKNOWN, cards_in
from game.pasted.setup import Fields
from game.pasted.text import Line, unclear
from game.words import phrase

ONLY_SUGGEST: Final = "only 'suggest' works from what one seat knows"


class SeatCards(NamedTuple):
    """A seat's cards, and what grouping them by suit has hidden of the order dealt."""

    line: Line
    cards: tuple[Card | None, ...]  # None for one written as ?
    hides_first_four: bool
    hides_seventh: bool

    @property
    def known(self) -> list[Card]:
        return [card for card in self.cards if card is not None]

    def need_first_four(self) -> None:
        if self.hides_first_four:
            raise self.line.error(
                "grouping by suit hides which four cards were bid on: put them first, then a |",
                phrase("paste.order"),
            )

    def need_seventh(self) -> None:
        if self.hides_seventh:
            raise self.line.error(
                "grouping by suit hides which card is the seventh: write each card as it was dealt",
                phrase("paste.order"),
            )


def seat_cards_in(fields: Fields, may_be_partial: bool) -> dict[Seat, SeatCards]:
    """The cards of each seat that has a line."""
    owners: dict[str, Seat] = {}
    return {
        seat: _read_line(seat, fields[seat.title][0], owners, may_be_partial)
        for seat in SEATS
        if seat.title in fields
    }


def _read_line(seat: Seat, line: Line, owners: dict[str, Seat], may_be_partial: bool) -> SeatCards:
    """`owners` has the cards of the lines before, and gains these."""
    groups = cards_in(line.text)
    words = [word for group in groups for word in group]
    names = [word for word in words if word != BAR]
    for name in names:
        if name == UNKNOWN:
            if not may_be_partial:
                raise line.error(f"{seat.title} has a card written as ?, and {ONLY_SUGGEST}")
        elif name not in CARDS:
            raise line.error(
                f"{name[:20]!r} is not a card of the 32 (J 9 A 10 K Q 8 7)", unclear(name)
            )
        elif name in owners:
            raise line.error(
                f"{name} is dealt twice, to {owners[name].title} and to {seat.title}",
                phrase("paste.twice", text=name),
            )
        else:
            owners[name] = seat
    _check_count(seat, line, names, may_be_partial)
    known = [name for name in names if name != UNKNOWN]
    if known and BAR in words and words != [*names[:FIRST_DEAL], BAR, *names[FIRST_DEAL:]]:
        raise line.error(
            "the | goes after the four cards that a seat bids on", phrase("paste.order")
        )
    after_bar = groups[groups.index([BAR]) :] if BAR in words else groups
    is_grouped = any(len(group) > 1 for group in after_bar)
    return SeatCards(
        line,
        cards=tuple(map(CARDS.get, names)),
        hides_first_four=is_grouped and BAR not in words and len(known) > FIRST_DEAL,
        hides_seventh=is_grouped,
    )


def _check_count(seat: Seat, line: Line, names: list[str], may_be_partial: bool) -> None:
    is_partial = len(names) in (0, FIRST_DEAL) or (UNKNOWN in names and len(names) < HAND_SIZE)
    if len(names) == HAND_SIZE or (is_partial and may_be_partial):
        return
    cause = f"{seat.title} has {len(names)} cards, and needs {HAND_SIZE}"
    if may_be_partial:
        cause += ", played or not, or just the first 4"
    if is_partial:
        cause += f"; {ONLY_SUGGEST}"
    raise line.error(cause, phrase("paste.count", n=len(names)))
