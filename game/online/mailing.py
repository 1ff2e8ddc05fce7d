"""What the host has sent one device, and what it must send again."""

from typing import Generic, TypeVar

from game.online.clock import BEAT, NEVER, RETRY, Clock
from game.online.messages import Pulse, Sight, Table
from game.online.post import Post

M = TypeVar("M", Table, Sight, Pulse)


class Line(Generic[M]):
    """The latest letter of one kind for one device."""

    def __init__(self, post: Post, clock: Clock, to: str) -> None:
        self._post, self._clock, self._to = post, clock, to
        self._letter: M | None = None
        self._first_number = 0
        self._sent_at = NEVER

    def say(self, letter: M) -> None:
        """Only if it is news."""
        if letter != self._letter:
            self._letter = letter
            self._first_number = self._post.send(self._to, letter)
            self._sent_at = self._clock.now

    def repeat(self, if_older: float = 0.0) -> None:
        if self._letter is not None and self._clock.since(self._sent_at) >= if_older:
            self._post.send(self._to, self._letter)
            self._sent_at = self._clock.now

    def make_good(self, has: int) -> None:
        """Given the number of the last that has arrived. One just sent may be on its way."""
        if has < self._first_number:
            self.repeat(if_older=RETRY if has else 0.0)


class Mailing:
    def __init__(self, post: Post, clock: Clock, to: str) -> None:
        self.table: Line[Table] = Line(post, clock, to)
        self.sight: Line[Sight] = Line(post, clock, to)
        self.pulse: Line[Pulse] = Line(post, clock, to)
        self.heard_at = clock.now  # everyone gets a while to be heard from

    def tell(self, table: Table, pulse: Pulse) -> None:
        self.table.say(table)
        self.pulse.say(pulse)
        self.pulse.repeat(if_older=BEAT)
