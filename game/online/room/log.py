"""The room's log: signed steps, each naming the one before and giving the whole room after it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from game.online.identity import ID_BYTES, Identity, digest
from game.online.room.state import Room, check_room, follows
from game.online.wire import from_bytes, to_bytes

KEPT_STEPS: Final = 100  # about fifty hands
_HIGHEST_RANK: Final = 2**50
_PER_PERSON: Final = 10


class LogStep(NamedTuple):
    after: bytes
    rank: int  # of two logs that have parted, the one that ends higher is the room's
    author: bytes
    room: Room
    signature: bytes = b""

    @property
    def id(self) -> bytes:
        return digest("step", to_bytes(self._replace(signature=b"")), size=ID_BYTES)


class Log:
    def __init__(self, identity: Identity, stored: Sequence[bytes] = ()) -> None:
        self._identity = identity
        self.stored = list(stored)  # the steps as bytes
        self.steps = [from_bytes(LogStep, data) for data in stored]
        self._ids = [step.id for step in self.steps]

    @property
    def room(self) -> Room:
        return self.steps[-1].room

    @property
    def tip(self) -> tuple[int, bytes]:
        """The last step's rank and id."""
        return (self.steps[-1].rank, self._ids[-1]) if self.steps else (0, b"")

    def write(self, room: Room, above: int = 0) -> LogStep:
        """Dealing or scoring a hand counts for much, so the log with more play in it wins."""
        rank, after = self.tip
        before, rank = self.room if self.steps else room, max(rank, above) + 1
        if room.pack and room.pack != before.pack:
            rank += _PER_PERSON * len(room.pack.devices)
        elif before.pack and room.ending and room.ending.record:
            rank += _PER_PERSON * len(before.pack.devices)
        step = LogStep(after, rank, self._identity.key, room)
        step = step._replace(signature=self._identity.sign(step.id))
        self.adopt([step])
        return step

    def dealt_in(self, match_id: bytes) -> set[bytes]:
        """The devices that have had cards in that match."""
        packs = (step.room.pack for step in self.steps if step.room.match.id == match_id)
        return {key for pack in packs if pack for key in pack.devices}

    def since(self, tip: bytes) -> tuple[LogStep, ...] | None:
        """The steps after that one, or None if it is not in this log."""
        return tuple(self.steps[self._ids.index(tip) + 1 :]) if tip in self._ids else None

    def news_in(self, steps: Sequence[LogStep], is_whole: bool) -> Sequence[LogStep]:
        """Those to adopt, if they lead higher than this log. False ones raise ValueError.

        Steps that do not join on to this log are taken only if they are all that the sender has.
        """
        if not steps or (steps[-1].rank, steps[-1].id) <= self.tip:
            return ()
        ids = [step.id for step in steps]
        first = max((index + 1 for index, name in enumerate(ids) if name in self._ids), default=0)
        steps, ids = steps[first:], ids[first:]
        if steps and steps[0].after in self._ids:
            chain = [self.steps[self._ids.index(steps[0].after)], *steps]
        elif steps and is_whole and self._may_start_again(steps):
            chain = list(steps)
        else:
            return ()
        for step, name in zip(steps, ids, strict=True):
            if not self._identity.sodium.verify(step.author, name, step.signature):
                raise ValueError("a step is not signed by its author")
            if not 0 < step.rank < _HIGHEST_RANK:
                raise ValueError("a step's rank is out of range")
            check_room(step.room)
        for before, step in pairwise(chain):
            is_next = step.after == before.id and step.rank > before.rank
            if not (
                is_next and before.room.member(step.author) and follows(before.room, step.room)
            ):
                raise ValueError("a step does not follow from the one before")
        return steps

    def _may_start_again(self, steps: Sequence[LogStep]) -> bool:
        """In a match, only on the word of someone who is known here."""
        if not self.steps or not self.room.is_playing or not self.room.member(self._identity.key):
            return True
        return any(self.room.member(step.author) for step in steps)

    def replaced_by(self, steps: Sequence[LogStep]) -> list[LogStep]:
        """Our own steps from the last that is shared with these, if there is one."""
        shared = self._ids.index(steps[0].after) if steps[0].after in self._ids else 0
        return self.steps[shared:]

    def adopt(self, steps: Sequence[LogStep]) -> None:
        kept = self._ids.index(steps[0].after) + 1 if steps[0].after in self._ids else 0
        self.steps = [*self.steps[:kept], *steps][-KEPT_STEPS:]
        self.stored = [*self.stored[:kept], *map(to_bytes, steps)][-KEPT_STEPS:]
        self._ids = [*self._ids[:kept], *(step.id for step in steps)][-KEPT_STEPS:]
