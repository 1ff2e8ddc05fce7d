"""Totals over matches, the most recent hands, the rating and the ladder."""

import os
import time
from functools import reduce
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import SEATS, Seat, Side
from game.store.counts import Counts, OldCounts
from game.store.ladder import RUNGS, rung_of
from game.store.players import Players
from game.store.rating import FIRST_RATING, rated
from game.store.scoresheet import ScoreLine, Scoresheet

RECENT: Final = 20
SCORESHEETS: Final = 6
MATCHES_REMEMBERED: Final = 200


class FinishedHand(NamedTuple):
    id: str
    hand: Hand
    seat: Seat  # ours
    assisted: bool
    match_winner: Side | None  # if it ended a match
    players: Players = ()
    match: str = ""  # the id of the one that it is part of, if any
    number: int = 0  # in that match, from 0
    is_rated: bool = False  # one person against the bots


class Recent(NamedTuple):
    id: str
    record: str
    seat: Seat
    assisted: bool
    reviewed: bool
    players: Players  # none for a hand from release 1.0
    time: int = 0  # in seconds since 1970; 0 for one from before release 1.2


class Statistics(NamedTuple):
    device: str = ""  # whose share this copy adds to
    by_device: dict[str, Counts] = {}  # noqa: RUF012  # never changed in place
    old: tuple[OldCounts, ...] = ()
    recent: tuple[Recent, ...] = ()  # newest first
    scoresheets: tuple[Scoresheet, ...] = ()  # likewise
    # The id of each match's last counted hand, which is offered again if the match is resumed.
    last_hands: tuple[str, ...] = ()
    rating: float = FIRST_RATING
    climbed: int = 0  # rungs of the ladder

    @property
    def shares(self) -> list[Counts]:
        return [*self.by_device.values(), *(old.counts for old in self.old)]

    @property
    def counts(self) -> Counts:
        return reduce(Counts.plus, self.shares, Counts())

    @property
    def hands(self) -> int:
        return self.counts.hands

    @property
    def matches(self) -> int:
        return self.counts.matches

    def with_hand(self, finished: FinishedHand) -> "Statistics":
        """These statistics with a hand counted, once however often it is offered."""
        name, hand, seat, assisted, winner, players, *_ = finished
        if name in self.last_hands or any(recent.id == name for recent in self.recent):
            return self
        # A clock that was set back must not put this hand behind older ones.
        now = max([int(time.time()), *(recent.time for recent in self.recent)])
        latest = Recent(name, write_record(hand), seat, assisted, False, players, now)
        counted = self._plus(Counts.of_hand(hand, seat, assisted, winner))._replace(
            recent=(latest, *self.recent)[:RECENT], rating=self._rating_after(finished)
        )
        if finished.is_rated and winner is seat.side and rung_of(players) == self.climbed:
            counted = counted._replace(climbed=self.climbed + 1)
        if finished.match:
            counted = counted._with_line(finished, counted.rating - self.rating, now)
        return counted

    def with_review(self, name: str, seat: Seat, losses: list[float]) -> "Statistics":
        """These statistics with a review's losses, unless the hand was assisted."""
        reviewed = tuple(
            each._replace(reviewed=True)
            if (each.id, each.seat) == (name, seat) and not each.assisted
            else each
            for each in self.recent
        )
        if reviewed == self.recent:
            return self
        return self._plus(Counts(decisions=len(losses), loss=sum(losses)))._replace(recent=reviewed)

    def scoresheet_ending(self, hand_id: str) -> Scoresheet | None:
        return next((sheet for sheet in self.scoresheets if sheet.last_hand == hand_id), None)

    def _plus(self, counts: Counts) -> "Statistics":
        device = self.device or os.urandom(6).hex()
        share = self.by_device.get(device, Counts()).plus(counts)
        return self._replace(device=device, by_device={**self.by_device, device: share})

    def _rating_after(self, finished: FinishedHand) -> float:
        outcome, seat = finished.hand.outcome, finished.seat
        gain = outcome.gain_for(seat.side) if outcome else 0
        is_rated = gain and finished.is_rated and not finished.assisted
        return rated(self.rating, finished.players, seat, gain > 0) if is_rated else self.rating

    def _with_line(self, finished: FinishedHand, rating_change: float, now: int) -> "Statistics":
        others = {sheet.match: sheet for sheet in self.scoresheets}
        before = others.pop(finished.match, Scoresheet(finished.match))
        earlier = (line for line in before.lines if line.number < finished.number)
        sheet = Scoresheet(
            match=finished.match,
            last_hand=finished.id,
            rating_change=round(before.rating_change + rating_change, 2),
            lines=(*earlier, ScoreLine.of(finished.number, finished.hand)),
            time=now,
        )
        last_hands = (name for name in self.last_hands if name != before.last_hand)
        return self._replace(
            scoresheets=(sheet, *others.values())[:SCORESHEETS],
            last_hands=(finished.id, *last_hands)[:MATCHES_REMEMBERED],
        )


def read_totals(data: Data) -> Statistics:
    found = decode(Statistics, data)
    adds_up = all(share.is_possible for share in found.shares)
    has_seats = all(len(recent.players) in (0, len(SEATS)) for recent in found.recent)
    is_possible = 0 <= found.climbed <= len(RUNGS) and abs(found.rating) < 100 * FIRST_RATING
    if not ("by_device" in data and adds_up and has_seats and is_possible):
        raise ValueError("the totals do not add up")
    return found


def read_statistics(data: Data) -> Statistics:
    """Read the statistics and replay every record, which is too slow to do after each hand."""
    found = read_totals(data)
    for recent in found.recent:
        read_record(recent.record)
    return found
