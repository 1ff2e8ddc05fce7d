"""Finding a table from its code, and knocking until the host gives a seat or a reason."""

from typing import Final

from game.online.clock import BEAT, NEVER, RETRY, Clock
from game.online.invitation import code_for
from game.online.messages import Knock, Notice, Progress, Refusal
from game.online.post import Post
from game.online.sealing import EVERYONE
from game.online.session import Problem

SEARCH: Final = 5.0  # seconds on a relay before a table is called not found
_LETTER_WAIT: Final = 2.0  # for a seat that was given while this device slept
_EAGER: Final = 10.0


class Door:
    def __init__(self, post: Post, clock: Clock, code: str, name: str, face: str) -> None:
        self._post, self._clock, self._code, self._name = post, clock, code, name
        self._face = face
        self.notice: Notice | None = None
        self.founder = ""
        self._first_knock = post.next_number()
        self._knocked_at = NEVER

    @property
    def problem(self) -> Problem | None:
        """For a device with no seat."""
        if self.notice is None:
            return Problem.NOT_FOUND if self._clock.now >= SEARCH else None
        if self.notice.progress is Progress.FINISHED:
            return Problem.FINISHED
        has_started = self.notice.progress is Progress.STARTED
        return Problem.STARTED if has_started and self._clock.now >= _LETTER_WAIT else None

    def read(self, notice: Notice) -> None:
        is_vouched = notice.founder and code_for(bytes.fromhex(notice.founder)) == self._code
        if is_vouched:
            # A host who has just woken puts the notice up again.
            is_due = (
                notice.progress is Progress.LOBBY and self._clock.since(self._knocked_at) > RETRY
            )
            if is_due or not self.founder:
                self.knock_again()
            self.founder = notice.founder
        elif notice.progress is not Progress.FINISHED:
            return
        if self.notice is None or notice.progress >= self.notice.progress:
            self.notice = notice

    def is_for_us(self, refusal: Refusal) -> bool:
        return refusal.knock > self._first_knock

    def knock_again(self) -> None:
        self._knocked_at = NEVER

    def knock(self, for_seat: bool) -> None:
        if self._clock.since(self._knocked_at) >= (RETRY if self._clock.now < _EAGER else BEAT):
            self._knocked_at = self._clock.now
            knock = Knock(self._post.next_number(), self._post.key, self._name, self._face)
            self._post.send(EVERYONE, knock if for_seat else Knock())
