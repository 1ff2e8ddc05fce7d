"""Grades every finished hand in the background, and files the grade and the mistakes."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Final

from game.bots.thinking import Thinking
from game.coach.grading import Grade
from game.coach.review import Review, Verdict
from game.engine.dealing import hashed
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import Seat
from game.store.grades import HandGrade, accuracy_of
from game.store.profile import Profile
from game.store.saves import DAILY_HANDS
from game.store.statistics import Recent, Statistics
from game.store.study import Mistake, Study
from game.table.scheduler import Job, Scheduler

_REVIEWS_KEPT: Final = 8


class Grader:
    """Works a decision to a job, so that bots can go between, and only while nothing moves."""

    def __init__(
        self,
        profile: Profile,
        scheduler: Scheduler,
        grew: Callable[[Review], object],
        filed: Callable[[], object],
        is_moving: Callable[[], bool],  # whether anything is, on the screen
    ) -> None:
        self._profile, self._scheduler, self._grew, self._filed = profile, scheduler, grew, filed
        self._is_moving = is_moving
        self._reviews: dict[tuple[str, Seat], Review] = {}  # the latest to be asked for is last
        self._steps: dict[Review, Iterator[bool]] = {}  # what is left of each
        self._job: Job[None] | None = None
        self._working_on: Review | None = None
        self._progress = 0.0  # of that review, when its job began
        self._may_have_hands = True  # counted ones with no grade
        self._is_awaited = False
        self._hands_counted = 0
        profile.on_hand_counted = self.catch_up

    def catch_up(self) -> None:
        self._may_have_hands = True
        self._hands_counted += 1
        self._go_on()

    def set_awaited(self, is_awaited: bool) -> None:
        """While a person waits for the work, they are told if the kernel fails."""
        self._is_awaited = is_awaited
        if self._job:
            self._job.make_optional(not is_awaited)

    def review_of(self, hand: Hand, seat: Seat) -> Review:
        """A hand's review, which fills in ahead of any other."""
        key = write_record(hand), seat
        review = self._reviews[key] = self._reviews.pop(key, Review(hand, seat))
        if len(self._reviews) > _REVIEWS_KEPT:
            self._steps.pop(self._reviews.pop(next(iter(self._reviews))), None)
        self._go_on()
        return review

    def _go_on(self) -> None:
        if self._job and not self._job.is_done:
            return
        if dropped := self._working_on:  # with the kernel's failure, so it starts afresh
            dropped.decisions.clear()
            self._steps.pop(dropped, None)
        waiting = [review for review in self._reviews.values() if not review.is_done]
        self._working_on = waiting[-1] if waiting else None
        self._progress = waiting[-1].progress if waiting else 0.0
        if waiting or self._may_have_hands:
            work = self._next_part(waiting[-1]) if waiting else self._file_next()
            self._job = self._scheduler.start(work, self._part_done)
            self._job.make_optional(not self._is_awaited)

    def _next_part(self, review: Review) -> Thinking[None]:
        """Work to the end of a decision, or until something moves, to go on from there later."""
        steps = self._steps.setdefault(review, _steps_of(review))
        while not self._is_moving() and next(steps, False):
            yield

    def _part_done(self, _: None) -> None:
        review, self._working_on = self._working_on, None
        if review and review.progress != self._progress:
            self._grew(review)
        self._go_on()

    def _file_next(self) -> Thinking[None]:
        """If something moves, this begins again later."""
        steps = self._filing()
        while not self._is_moving() and next(steps, False):
            yield

    def _filing(self) -> Iterator[bool]:
        """File the latest hand that has no grade, or else ask for its review."""
        totals, counted = self._profile.totals(), self._hands_counted
        recent = next((each for each in totals.recent if each.id not in totals.grades), None)
        yield True
        try:
            review = recent and self.review_of(read_record(recent.record), recent.seat)
        except ValueError:  # damage, which is reported when the statistics are opened
            review = None
        if recent is None or review is None:
            self._may_have_hands = counted != self._hands_counted  # one may have ended meanwhile
            self._file_accuracies(totals)
        elif review.is_done:
            if mistakes := tuple(each._replace(hand=recent.id) for each in mistakes_in(review)):
                self._profile.change_study(lambda study: _with_new(study, mistakes))
            yield True
            self._file_grade(recent, review)

    def _file_grade(self, recent: Recent, review: Review) -> None:
        marks = tuple((each.theme.value, each.accuracy) for each in review.decisions if each.theme)
        grade = HandGrade(recent.time, recent.assisted, len(review.graded(Grade.MISTAKE)), marks)
        self._profile.change_statistics(lambda totals: totals.with_grade(recent.id, grade))
        if recent.id not in self._profile.totals().grades:  # it is older than all that are kept
            self._may_have_hands = False
        self._filed()

    def _file_accuracies(self, totals: Statistics) -> None:
        """Give each daily deal its accuracy, once all its hands are graded."""
        found = {}
        for day, result in self._profile.dailies().items():
            if result.game and result.accuracy is None:
                hands = [totals.grade_of(f"{result.game}/{n}") for n in range(DAILY_HANDS)]
                if all(hands):
                    found[day] = result._replace(accuracy=accuracy_of(filter(None, hands)))
        if found:
            self._profile.file_days(found)
            self._filed()


def _steps_of(review: Review) -> Iterator[bool]:
    """Each step of the work says whether more of its decision is to come."""
    for part in review.parts():
        yield True
        for _ in part:
            yield True
        yield False


def mistakes_in(review: Review) -> list[Mistake]:
    """As puzzles, made today."""
    return [_mistake(review, verdict) for verdict in review.graded(Grade.MISTAKE)]


def _mistake(review: Review, verdict: Verdict) -> Mistake:
    record = write_record(review.hand.rewound(verdict.number - 1))
    name = f"{hashed(record, review.seat, verdict.best):064x}"[:10]
    sound = verdict.best, *(each for each in verdict.sound if each != verdict.best)
    today = date.today().isoformat()
    return Mistake(name, record, review.seat, sound, verdict.action, verdict.theme or "", today)


def _with_new(study: Study, mistakes: tuple[Mistake, ...]) -> Study:
    known = {each.id for each in study.mistakes}
    return study.merged(Study(tuple(each for each in mistakes if each.id not in known)))
