"""The daily deals that were finished, and the scores that friends have sent."""

from datetime import date
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.rules import PRESETS
from game.store.saves import DAILY_HANDS, LATE, HandResult
from game.store.settings import tidy_name

DAYS_OF_FRIENDS: Final = 30
FRIENDS_A_DAY: Final = 20
_SEED_PREFIX: Final = "daily/"
_MOST_GAME_POINTS: Final = 50  # a hand, beyond any stake
_LONGEST_ID: Final = 16


class Day(NamedTuple):
    """Which daily deal it is."""

    date: str
    preset: str = ""  # none for a deal from before release 1.2, when all had the same rules

    def __str__(self) -> str:
        return f"{self.preset}/{self.date}" if self.preset else self.date

    @staticmethod
    def parse(text: str) -> "Day":
        preset, _, day = text.removeprefix(_SEED_PREFIX).rpartition("/")
        if (preset and preset not in PRESETS) or date.fromisoformat(day).isoformat() != day:
            raise ValueError(f"{text[:40]!r} is no daily deal")
        return Day(day, preset)

    @property
    def seed(self) -> str:
        return f"{_SEED_PREFIX}{self}"


class DailyResult(NamedTuple):
    yours: tuple[HandResult, ...]
    experts: tuple[int, ...]  # fewer, until the expert has caught up
    game: str = ""  # its id, by which its hands' grades are found
    accuracy: int | None = None  # once every hand is graded

    @property
    def is_late(self) -> bool:
        """Whether it was begun after its date, and so is no part of a streak."""
        return self.game.startswith(LATE)

    @property
    def total(self) -> int:
        return sum(gain for gain, _ in self.yours)

    @property
    def is_assisted(self) -> bool:
        return any(assisted for _, assisted in self.yours)

    @property
    def lead(self) -> int | None:
        """Your lead over the expert, once both have played every hand."""
        is_whole = len(self.yours) == len(self.experts) == DAILY_HANDS
        return self.total - sum(self.experts) if is_whole else None


class FriendScore(NamedTuple):
    id: str  # of the game, so that a link that is opened twice gives one line
    name: str
    total: int
    accuracy: int | None
    is_assisted: bool


class Dailies(NamedTuple):
    """Both are keyed by a `Day` as text."""

    by_date: dict[str, DailyResult]
    friends: dict[str, tuple[FriendScore, ...]] = {}  # noqa: RUF012  # never changed in place

    def with_results(self, results: dict[str, DailyResult]) -> "Dailies":
        merged = {day: _merged(self.by_date.get(day), each) for day, each in results.items()}
        return self._replace(by_date=self.by_date | merged)

    def with_friends(self, sent: dict[str, tuple[FriendScore, ...]]) -> "Dailies":
        """With these scores too. The earliest days, and a day's first scores, make way."""
        friends = dict(self.friends)
        for day, scores in sent.items():
            known = {each.id: each for each in (*friends.get(day, ()), *scores)}
            friends[day] = tuple(known.values())[-FRIENDS_A_DAY:]
        latest = sorted(friends, key=Day.parse)[-DAYS_OF_FRIENDS:]
        return self._replace(friends={day: friends[day] for day in latest})


def _merged(ours: DailyResult | None, theirs: DailyResult) -> DailyResult:
    """A day's result: the first that this device knew, with whatever it still lacked."""
    if ours is None:
        return theirs
    if ours.accuracy is None and ours.game == theirs.game:
        ours = ours._replace(accuracy=theirs.accuracy)
    return ours._replace(experts=ours.experts + theirs.experts[len(ours.experts) :])


def checked_score(score: FriendScore) -> FriendScore:
    is_possible = abs(score.total) <= DAILY_HANDS * _MOST_GAME_POINTS
    if not (is_possible and 0 <= (score.accuracy or 0) <= 100 and len(score.id) <= _LONGEST_ID):
        raise ValueError("no deal has such a score")
    return score._replace(id=tidy_name(score.id), name=tidy_name(score.name).strip())


def read_dailies(data: Data) -> Dailies:
    found = decode(Dailies, data)
    for day in (*found.by_date, *found.friends):
        Day.parse(day)
    friends = {day: tuple(map(checked_score, scores)) for day, scores in found.friends.items()}
    return found._replace(friends=friends)
