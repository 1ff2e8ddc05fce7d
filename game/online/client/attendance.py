"""Who is missing from a hand, and the vote that lets a bot stand in for them."""

from typing import Final

from game.engine.seats import Seat
from game.online.deal.entries import Kind
from game.online.deal.moves import PublicHand
from game.online.deal.pack import Pack
from game.online.deal.participant import Participant
from game.online.net.presence import AWAY, LONG_AWAY, Peers

_SURE_AFTER: Final = 15.0  # seconds for which a device has had all that it needs to show its seed


class Attendance:
    def __init__(
        self, pack: Pack, participant: Participant | None, peers: Peers, idle_seconds: int
    ) -> None:
        self._pack, self._participant, self._peers = pack, participant, peers
        self._own = participant.device if participant else None
        self._idle_seconds = idle_seconds
        self._progress: object = None
        self._moved_at = peers.now
        self._voted_at: float | None = None
        self._is_opening = False  # the hand is over or stopped, and the seeds are due
        # The devices that owe something, each with how long its person may think first, if limited.
        self.awaited: dict[int, float | None] = {}

    def follow(self, public: PublicHand) -> None:
        pack = self._pack
        progress = len(pack.entries) - len(pack.all(Kind.PART)), len(self.stand_ins)
        if progress != self._progress:
            self._progress, self._moved_at = progress, self._peers.now
            self._is_opening = bool(public.is_over or pack.all(Kind.OBJECTION))
            self.awaited = self._find_awaited(public)

    def _find_awaited(self, public: PublicHand) -> dict[int, float | None]:
        pack = self._pack
        if self._is_opening:
            objectors = [entry.author for entry in pack.all(Kind.OBJECTION)]
            return dict.fromkeys(pack.lacking(Kind.SEED) or objectors, 0.0)
        if due := pack.stage_due:
            return {due[0]: 0.0}
        if not public.is_dealt:
            return dict.fromkeys(pack.lacking(public.keys_due), 0.0)
        awaited: dict[int, float | None] = {}
        for seat in public.awaited_seats:
            holder = pack.plan.holders[seat]
            if pack.plan.seats[holder] is seat and not public.hand.awaits_trump:
                awaited[holder] = self._idle_seconds or None
            else:
                awaited.setdefault(holder, 0.0)
        return awaited

    def _silence(self, device: int) -> float:
        return 0.0 if device == self._own else self._peers.silence(self._pack.plan.devices[device])

    @property
    def _quiet(self) -> float:
        """For how long nothing has happened in the hand, that this device could have heard."""
        return self._peers.now - max(self._moved_at, self._peers.listening_since)

    def _is_stalling(self, device: int) -> bool:
        """It may well be heard, but has long owed something that its program should have sent."""
        allowed = self.awaited.get(device)
        return allowed is not None and self._quiet >= allowed + LONG_AWAY

    @property
    def away(self) -> list[int]:
        """The devices that are silent, with no stand-in at work for them."""
        silent = (device for device in self._pack.devices if self._silence(device) >= AWAY)
        return [device for device in silent if not self._is_covered(device)]

    @property
    def missing(self) -> list[int]:
        """Those that have been silent, or have held the hand up, for long enough to act on."""
        others = (device for device in self._pack.devices if device != self._own)
        gone = (d for d in others if self._silence(d) >= LONG_AWAY or self._is_stalling(d))
        return [device for device in gone if not self._is_covered(device)]

    def long_owing_seed(self) -> list[int]:
        """Those that have been heard since their seed was well overdue."""
        if not (self._participant and self._is_opening and self._quiet >= LONG_AWAY):
            return []
        keys, since = self._pack.plan.devices, self._moved_at + _SURE_AFTER
        peers = {device: self._peers.get(keys[device]) for device in self._pack.lacking(Kind.SEED)}
        return [device for device, peer in peers.items() if peer and peer.beat_at > since]

    # Standing in.

    @property
    def stand_ins(self) -> tuple[tuple[Seat, Seat], ...]:
        """Whose cards have gone to whose device."""
        pack, seats = self._pack, self._pack.plan.seats
        given_up = filter(pack.is_given_up, pack.devices)
        return tuple((seats[each], seats[pack.plan.stand_in_for(each)]) for each in given_up)

    def _is_back(self, device: int) -> bool:
        return self._pack.by(device, Kind.BACK, device) is not None

    def is_stood_in(self, device: int) -> bool:
        is_absent = not self._is_back(device) or self._silence(device) >= AWAY
        return self._pack.is_given_up(device) and (is_absent or self._is_stalling(device))

    @property
    def stood_in_here(self) -> list[int]:
        stand_in_for = self._pack.plan.stand_in_for
        others = (device for device in self._pack.devices if device != self._own)
        return [d for d in others if stand_in_for(d) == self._own and self.is_stood_in(d)]

    def _is_covered(self, device: int) -> bool:
        """Whether its stand-in is there, and at work."""
        patience = LONG_AWAY
        if self._is_back(device):  # the stand-in first waits out its person's own time
            patience += self._idle_seconds + LONG_AWAY
        is_stuck = device in self.awaited and self._quiet >= patience
        is_there = self._silence(self._pack.plan.stand_in_for(device)) < AWAY
        return self._pack.is_given_up(device) and is_there and not is_stuck

    @property
    def can_stand_in(self) -> bool:
        """It takes everyone else's part. If theirs do not come, the hand can only be thrown in."""
        pack, missing = self._pack, self.missing
        waited = 0.0 if self._voted_at is None else self._peers.now - self._voted_at
        if not pack.is_split or len(missing) != 1 or pack.stage_due:
            return False
        return not pack.is_given_up(missing[0]) and min(waited, self._quiet) <= LONG_AWAY

    @property
    def has_voted(self) -> bool:
        own = self._own
        return own is not None and any(self._pack.by(own, Kind.PART, d) for d in self.missing)

    def vote(self) -> None:
        if self._participant and self.can_stand_in:
            self._participant.give_up(self.missing[0])

    def join_votes(self) -> None:
        """Once anyone has asked for a stand-in, each agrees when it too has missed that device."""
        asked_for = {entry.subject for entry in self._pack.all(Kind.PART)}
        if self._participant and self._pack.is_split and asked_for:
            for device in asked_for.intersection(self.missing):
                self._participant.give_up(device)
        if not (asked_for and self.has_voted):
            self._voted_at = None
        elif self._voted_at is None:
            self._voted_at = self._peers.now
