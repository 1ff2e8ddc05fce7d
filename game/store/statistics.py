"""Totals over matches, the most recent hands, their grades, and the ladder."""

import os
import time
from functools import reduce
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import SEATS, Seat, Side
from game.store.counts import Counts, OldCounts
from game.store.grades import HandGrade, is_grade, latest
from game.store.ladder import RUNGS, is_open, rung_of
from game.store.players import Players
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
    is_solo: bool = False  # one person against the bots


class Recent(NamedTuple):
    id: str
    record: str
    seat: Seat
    assisted: bool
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
    grades: dict[str, str] = {}  # noqa: RUF012  # each `HandGrade.line`, by its hand's id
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
        newest = Recent(name, write_record(hand), seat, assisted, players, now)
        counted = self._plus(Counts.of_hand(hand, seat, assisted, winner))._replace(
            recent=(newest, *self.recent)[:RECENT]
        )
        rung = rung_of(players) if finished.is_solo and winner is seat.side else None
        if rung is not None and is_open(rung, self.climbed):
            counted = counted._replace(climbed=max(self.climbed, rung + 1))
        if finished.match:
            counted = counted._with_line(finished, now)
        return counted

    def with_grade(self, hand_id: str, grade: HandGrade) -> "Statistics":
        return self._replace(grades=latest(self.grades | {hand_id: grade.line}))

    def grade_of(self, hand_id: str) -> HandGrade | None:
        return HandGrade.from_line(self.grades[hand_id]) if hand_id in self.grades else None

    def own_grades(self) -> list[HandGrade]:
        """Of the hands that were played with no help, the oldest first."""
        grades = map(HandGrade.from_line, self.grades.values())
        return [grade for grade in grades if grade.marks and not grade.assisted]

    def scoresheet_ending(self, hand_id: str) -> Scoresheet | None:
        return next((sheet for sheet in self.scoresheets if sheet.last_hand == hand_id), None)

    def _plus(self, counts: Counts) -> "Statistics":
        device = self.device or os.urandom(6).hex()
        share = self.by_device.get(device, Counts()).plus(counts)
        return self._replace(device=device, by_device={**self.by_device, device: share})

    def _with_line(self, finished: FinishedHand, now: int) -> "Statistics":
        others = {sheet.match: sheet for sheet in self.scoresheets}
        before = others.pop(finished.match, Scoresheet(finished.match))
        earlier = (line for line in before.lines if line.number < finished.number)
        sheet = Scoresheet(
            match=finished.match,
            last_hand=finished.id,
            lines=(*earlier, ScoreLine.of(finished.number, finished.hand)._replace(id=finished.id)),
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
    is_possible = 0 <= found.climbed <= len(RUNGS) and all(map(is_grade, found.grades.values()))
    if not ("by_device" in data and adds_up and has_seats and is_possible):
        raise ValueError("the totals do not add up")
    return found


def read_statistics(data: Data) -> Statistics:
    """Read the statistics and replay every record, which is too slow to do after each hand."""
    found = read_totals(data)
    for recent in found.recent:
        read_record(recent.record)
    return found
