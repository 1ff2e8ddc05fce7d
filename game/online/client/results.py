"""How hands ended: what this device found, whether it takes others' word, and the statistics."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from game.engine.seats import Seat
from game.online.client.replica import Replica
from game.online.client.storage import RoomStorage, has_id, with_id
from game.online.client.table import Table
from game.online.net.presence import LONG_AWAY, Peers
from game.online.room.log import LogStep
from game.online.room.state import HandEnding, Room, hand_in
from game.online.session import Cheat, PastHand, Spoilt
from game.store.profile import Profile
from game.store.scoresheet import ScoreLine
from game.store.statistics import FinishedHand

_DOUBT_SECONDS: Final = 90.0  # for our own check of a hand to bear out another device's
_MOST_OVERRULINGS: Final = 2  # of one hand's ending, where either side could be honest
_REMEMBERED: Final = 8


class Results:
    def __init__(
        self, key: bytes, replica: Replica, peers: Peers, storage: RoomStorage, profile: Profile
    ) -> None:
        self._key, self._replica, self._peers = key, replica, peers
        self._storage, self._profile = storage, profile
        self._found: dict[bytes, tuple[HandEnding, float]] = {}  # by this device, with when
        self._doubted: tuple[bytes, float] = b"", 0.0
        self._overruled: list[bytes] = []
        self._rank_to_beat = 0
        self._last_final: tuple[object, Room | None] = None, None  # with the log's tip

    def note(self, table: Table, is_in_step: Callable[[bytes], bool]) -> None:
        ending, name = table.ending or table.withheld(is_in_step), table.pack.id
        if ending and (name not in self._found or self._found[name][0] != ending):
            latest = list(self._found.items())[-_REMEMBERED:]
            self._found = {**dict(latest), name: (ending, self._peers.now)}
            self.count([table.room.ended(ending)])

    def own_ending(self, room: Room) -> HandEnding | None:
        """Of the hand that the log still has in play."""
        found = room.pack and self._found.get(room.pack.id)
        return found[0] if found else None

    def is_overdue(self, room: Room) -> bool:
        found = room.pack and self._found.get(room.pack.id)
        return bool(found and self._peers.now - found[1] >= LONG_AWAY)

    # Taking another device's word.

    def accepts(self, steps: Sequence[LogStep], table: Table | None) -> bool:
        """Whether to follow these steps. If they are to be overruled, their rank is noted."""
        for step in steps:
            if not (theirs := step.room.ending):
                continue
            found = self._found.get(theirs.plan.id)
            if found and self._contradicts(found[0], theirs):
                return self._overrule(theirs, steps)
            if table and table.participant and theirs.plan == table.pack.plan and not found:
                if not (theirs.record or theirs.cheat):
                    if self._is_playing_on(table, theirs):
                        return self._overrule(theirs, steps)
                elif self._should_see_for_ourselves(table, step):
                    return False
        return True

    def _contradicts(self, ours: HandEnding, theirs: HandEnding) -> bool:
        """A seed that seemed withheld may have reached others. Evidence of a cheat may not us."""
        if ours.agrees_with(theirs) or (ours.cheat is Cheat.WITHHELD and theirs.record):
            return False
        is_disputed = theirs.cheat is not None and self._key not in theirs.blamed_devices
        return not is_disputed or self._overruled.count(ours.plan.id) < _MOST_OVERRULINGS

    def _is_playing_on(self, table: Table, thrown_in: HandEnding) -> bool:
        """Whether most of the hand's people are together here, whatever one who was apart says."""
        plan, called_gone = table.pack.plan, thrown_in.blamed_devices
        steady = (key for key in called_gone if key == self._key or self._is_steady(key, table))
        return self._key in called_gone and 2 * len(list(steady)) > len(plan.devices)

    def _should_see_for_ourselves(self, table: Table, step: LogStep) -> bool:
        """A device that has been there throughout will have its own verdict, or play on to one."""
        peers, ending = self._peers, step.room.ending
        assert ending
        if self._doubted[0] != table.pack.id:
            self._doubted = table.pack.id, peers.now
        others = (peers.here.get(key) for key in table.pack.plan.devices if key != step.author)
        has_company = any(peer and peer.heartbeat.rank < step.rank for peer in others)
        is_early = peers.now - self._doubted[1] < _DOUBT_SECONDS
        is_doubtful = is_early or has_company or self._key in ending.blamed_devices
        return is_doubtful and self._is_steady(step.author, table)

    def _is_steady(self, key: bytes, table: Table) -> bool:
        peer = self._peers.here.get(key)
        return peer is not None and peer.steady_since <= table.dealt_at

    def _overrule(self, ending: HandEnding, steps: Sequence[LogStep]) -> bool:
        self._overruled = [*self._overruled, ending.plan.id][-_REMEMBERED:]
        self._rank_to_beat = max(self._rank_to_beat, steps[-1].rank)
        return False

    def take_rank_to_beat(self) -> int:
        rank, self._rank_to_beat = self._rank_to_beat, 0
        return rank if rank >= self._replica.log.tip[0] else 0

    # For the statistics and the screens.

    def count(self, rooms: Iterable[Room]) -> None:
        """Each hand once, whether this device played it or a bot did so for its person."""
        for room in rooms:
            ending, member, saved = room.ending, room.member(self._key), self._storage.room
            if not (ending and ending.record and member) or has_id(saved.counted, ending.plan.id):
                continue
            if member.seat is None:
                continue
            if self._key not in ending.plan.devices and not self._was_seated_for(ending):
                continue
            name, hand, match = ending.plan.id, hand_in(ending.record), room.match.id.hex()
            finished = FinishedHand(name.hex(), hand, member.seat, False, room.winner, room.players)
            self._profile.count_hand(finished._replace(match=match, number=ending.number))
            self._storage.save_room(saved._replace(counted=with_id(saved.counted, name)))

    def _was_seated_for(self, ending: HandEnding) -> bool:
        """In a match that its person played some of, and not one on a night that they missed."""
        log = self._replica.log
        dealt = next((step.room for step in log.steps if step.room.pack == ending.plan), None)
        if not dealt or self._key not in log.dealt_in(dealt.match.id):
            return False
        member = dealt.member(self._key)
        return member is not None and member.seat is not None

    def unseen_result(self, latest: Room) -> Room | None:
        """The room as its last match ended, if we were in it and have not moved on from that."""
        log = self._replica.log
        if self._last_final[0] != log.tip:
            finals = (step.room for step in reversed(log.steps) if step.room.winner is not None)
            self._last_final = log.tip, next(finals, None)
        final = latest if latest.winner is not None else self._last_final[1]
        is_ours = final is not None and final.member(self._key) is not None
        return final if final and is_ours and final.match.id != self._storage.room.seen else None

    def past_hands(self) -> list[PastHand]:
        found = {}
        for room in (step.room for step in self._replica.log.steps):
            if (ending := room.ending) and ending.record and ending.plan not in found:
                member = room.member(self._key)
                seat = Seat.SOUTH if member is None or member.seat is None else member.seat
                found[ending.plan] = PastHand(
                    ending.plan.id.hex(), ending.record, room.players, seat
                )
        return list(reversed(found.values()))

    def _ending_of(self, hand_id: str) -> HandEnding | None:
        logged = (step.room.ending for step in reversed(self._replica.log.steps))
        endings = (*logged, *(ending for ending, _ in self._found.values()))
        return next((each for each in endings if each and each.plan.id.hex() == hand_id), None)

    def is_checked(self, hand_id: str) -> bool:
        found, ending = self._found.get(bytes.fromhex(hand_id)), self._ending_of(hand_id)
        return found is not None and ending is not None and found[0].agrees_with(ending)

    def spoilt(self, hand_id: str) -> Spoilt | None:
        ending = self._ending_of(hand_id)
        if ending is None or ending.record:
            return None
        reporter = None if self.is_checked(hand_id) else ending.reporter
        return Spoilt(ending.blamed, ending.cheat, ending.penalty, reporter)

    def scoresheet(self, latest: Room | None) -> list[ScoreLine]:
        """Of the match, as far back as the log goes."""
        lines: dict[int, ScoreLine] = {}
        for room in (*(step.room for step in self._replica.log.steps), latest):
            if not (
                room and latest and room.match.id == latest.match.id and (ending := room.ending)
            ):
                continue
            line = ScoreLine(
                ending.number, None, 0, 0, 0, -ending.penalty, room.match.score, ending.blamed
            )
            lines[ending.number] = (
                ScoreLine.of(ending.number, hand_in(ending.record)) if ending.record else line
            )
        return list(lines.values())
