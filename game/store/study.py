"""What a player has studied: their own mistakes as puzzles, and the puzzles and lessons done."""

from datetime import date, timedelta
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.actions import Action
from game.engine.record import read_record
from game.engine.seats import Seat

WAITS: Final = (1, 3, 7)  # days, before a mistake comes back each time
MOST_MISTAKES: Final = 60
MOST_DONE: Final = 2000


class Mistake(NamedTuple):
    id: str
    record: str  # up to the decision
    seat: Seat
    sound: tuple[Action, ...]  # the right answers, the best first
    played: Action
    theme: str
    since: str  # the date on which it was made, or last tried when due
    passes: int = 0  # in a row
    hand: str = ""  # the id of the one that it was made in

    @property
    def due(self) -> date:
        return date.fromisoformat(self.since) + timedelta(WAITS[self.passes])


class Study(NamedTuple):
    mistakes: tuple[Mistake, ...] = ()  # the oldest first
    done: tuple[str, ...] = ()  # the ids of puzzles solved and mistakes learnt, likewise
    lessons: frozenset[str] = frozenset()

    def due(self, today: date) -> list[Mistake]:
        return [each for each in self.mistakes if each.due <= today]

    def with_answer(self, name: str, is_right: bool, today: date) -> "Study":
        """After the first try at a puzzle. A mistake of one's own moves on only when it is due."""
        own = next((each for each in self.mistakes if each.id == name), None)
        if own and own.due > today:
            return self
        if is_right and (own is None or own.passes + 1 == len(WAITS)):
            return self.merged(Study(done=(name,)))
        if own is None:
            return self
        again = own._replace(since=today.isoformat(), passes=own.passes + 1 if is_right else 0)
        return self.merged(Study(mistakes=(again,)))

    def merged(self, other: "Study") -> "Study":
        """Both as one. Of two copies of a mistake, the one that was tried later stands."""
        done, mistakes = dict.fromkeys(self.done + other.done), {}
        for each in sorted(self.mistakes + other.mistakes, key=lambda m: (m.since, m.passes)):
            if each.id not in done:
                mistakes[each.id] = each
        ordered = sorted(mistakes.values(), key=lambda each: (each.since, each.id))
        lessons = self.lessons | other.lessons
        return Study(tuple(ordered[-MOST_MISTAKES:]), tuple(done)[-MOST_DONE:], lessons)


def read_schedule(data: Data) -> Study:
    """Read it with the records unchecked, which is quicker."""
    study = decode(Study, data)
    for each in study.mistakes:
        if not (0 <= each.passes < len(WAITS) and each.due):
            raise ValueError("a mistake has no place in the schedule")
        if not each.sound or each.played in each.sound:
            raise ValueError("a mistake has no better move")
    return study


def read_study(data: Data) -> Study:
    study = read_schedule(data)
    for each in study.mistakes:
        hand = read_record(each.record)
        allowed = {*hand.choices(each.seat), *(hand.in_turn() if hand.to_act is each.seat else ())}
        if not {*each.sound, each.played} <= allowed:
            raise ValueError("a mistake does not fit its hand")
    return study
