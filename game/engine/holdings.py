"""A seat's line in a record: its cards, in the order dealt."""

from typing import Final, NamedTuple

from game.engine.cards import CARDS, FIRST_DEAL, HAND_SIZE, Card
from game.engine.notation import BAR, UNKNOWN, cards_in
from game.engine.plain_text import Line

ONLY_SUGGEST: Final = "only 'suggest' works from what one seat knows"


class Holding(NamedTuple):
    """A seat's cards, and what grouping them by suit has hidden of the order dealt."""

    line: Line
    places: dict[int, Card]  # those that are given, by their place as dealt
    hides_first_four: bool
    hides_seventh: bool

    @property
    def cards(self) -> list[Card]:
        return list(self.places.values())

    def need_first_four(self) -> None:
        if self.hides_first_four:
            raise self.line.error(
                "grouping by suit hides which four cards were bid on: put them first, then a |"
            )

    def need_seventh(self) -> None:
        if self.hides_seventh:
            raise self.line.error(
                "grouping by suit hides which card is the seventh: write each card as it was dealt"
            )


def holding_in(
    name: str, line: Line, owners: dict[str, str], may_be_partial: bool = False
) -> Holding:
    """`owners` has the cards of the lines before, and gains these."""
    runs = cards_in(line.text)
    words = [word for run in runs for word in run]
    cards = [word for word in words if word != BAR]
    is_partial = len(cards) in (0, FIRST_DEAL) or (UNKNOWN in cards and len(cards) <= HAND_SIZE)
    for word in cards:
        if word == UNKNOWN:
            if not may_be_partial:
                raise line.error(f"{name} has a card written as ?, and {ONLY_SUGGEST}")
        elif word not in CARDS:
            raise line.error(f"{word[:20]!r} is not a card of the 32 (J 9 A 10 K Q 8 7)")
        elif word in owners:
            raise line.error(f"{word} is dealt twice, to {owners[word]} and to {name}")
        else:
            owners[word] = name
    if len(cards) != HAND_SIZE and not (may_be_partial and is_partial):
        or_else = ", played or not, or just the first 4" * may_be_partial
        or_else += f"; {ONLY_SUGGEST}" * is_partial
        raise line.error(f"{name} has {len(cards)} cards, and needs {HAND_SIZE}{or_else}")
    places = {index: CARDS[word] for index, word in enumerate(cards) if word != UNKNOWN}
    if places and BAR in words and words != [*cards[:FIRST_DEAL], BAR, *cards[FIRST_DEAL:]]:
        raise line.error("the | goes after the four cards that a seat bids on")
    unplaced = runs[runs.index([BAR]) :] if BAR in words else runs
    is_grouped = any(len(run) > 1 for run in unplaced)
    is_mixed = is_grouped and BAR not in words and len(places) > FIRST_DEAL
    return Holding(line, places, is_mixed, is_grouped)
