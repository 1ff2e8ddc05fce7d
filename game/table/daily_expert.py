"""The expert's play of daily hands, worked out in the background whatever screen is open."""

from collections.abc import Callable
from functools import partial

from game.bots.cast import temper_of
from game.coach import daily
from game.engine.actions import Action
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.store.days import Day
from game.store.players import alone_among_experts
from game.store.profile import Profile
from game.store.saves import DAILY_HANDS, GameKind
from game.table.scheduler import Job, Scheduler

DailyHand = tuple[Day, int]  # with its number, from 0


class DailyExpert:
    """Plays daily hands, a decision to a job, so that a table's bots never wait for a hand."""

    def __init__(
        self, profile: Profile, scheduler: Scheduler, changed: Callable[[], object]
    ) -> None:
        self._profile, self._scheduler, self._changed = profile, scheduler, changed
        self._played: dict[DailyHand, Hand] = {}
        self._wanted: list[DailyHand] = []
        self._job: Job[Action] | None = None
        profile.on_day_filed = self._want_missing_scores

    def catch_up(self) -> None:
        """File a finished deal that was left unfiled, and mend any day that lacks a score."""
        if saved := self._profile.saved_game(GameKind.DAILY):
            self._profile.file_if_finished(saved)
        self._want_missing_scores()
        self._changed()

    def play_of(self, day: Day, number: int) -> Hand | None:
        """The expert's play of a hand, or None until it is worked out, which asking starts."""
        key = day, number
        if key not in self._played and key not in self._wanted:
            self._wanted.append(key)
            self._take_next()
        return self._played.get(key)

    def stop(self) -> None:
        """Stop work until next asked, as when the bots cannot think."""
        if self._job:
            self._job.cancel()
        self._job, self._wanted = None, []

    def _want_missing_scores(self) -> None:
        mended = {}
        for key, result in reversed(self._profile.dailies().items()):
            day, experts = Day.parse(key), result.experts
            while len(experts) < DAILY_HANDS and (hand := self.play_of(day, len(experts))):
                assert hand.outcome
                experts += (hand.outcome.gain_for(daily.SEAT.side),)
            if len(experts) > len(result.experts):
                mended[key] = result._replace(experts=experts)
        if mended:
            self._profile.file_days(mended)

    def _take_next(self) -> None:
        if self._job is None and self._wanted:
            day, number = self._wanted[0]
            self._think(daily.daily_hand(*day, number))

    def _think(self, hand: Hand) -> None:
        day, number = self._wanted[0]
        if pending := hand.pending:
            temper = temper_of(alone_among_experts(daily.SEAT)[pending.seat].face)
            thinking = daily.experts_move(hand, day.seed, number, temper)
            self._job = self._scheduler.start(thinking, partial(self._move, hand, pending.seat))
            return
        self._job, self._played[self._wanted.pop(0)] = None, hand
        self._want_missing_scores()
        self._changed()
        self._take_next()

    def _move(self, hand: Hand, seat: Seat, action: Action) -> None:
        hand.apply(seat, action)
        self._think(hand)
