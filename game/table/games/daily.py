"""The daily deal: four hands that are the same for everyone, each scored beside the expert's."""

from collections.abc import Callable
from contextlib import suppress
from typing import Self

from game.bots.thinking import Budget
from game.coach import daily
from game.store.profile import Profile
from game.store.saves import GameKind, HandResult, SavedGame
from game.store.store import ChangedElsewhereError
from game.table.games.game import Game, alone_among_experts
from game.table.scheduler import Job, Scheduler


class DailyDeal(Game):
    """The players leave the table after each hand, to see the scores."""

    kind = GameKind.DAILY
    is_spent = False
    may_hurry = False  # so that every device meets the same bots
    expert_results: tuple[int, ...] = ()

    @staticmethod
    def of(date: str, saved: SavedGame | None) -> "DailyDeal":
        """That date's deal: the saved one, if that is it."""
        seed = daily.daily_seed(date)
        if saved and saved.seed == seed:
            return DailyDeal.from_saved(saved)
        return DailyDeal(daily.daily_hand(seed, 0), alone_among_experts(daily.SEAT), seed)

    @classmethod
    def from_saved(cls, saved: SavedGame) -> Self:
        deal = super().from_saved(saved)
        deal.expert_results = saved.expert_results
        return deal

    def to_saved(self) -> SavedGame:
        return super().to_saved()._replace(expert_results=self.expert_results)

    def budget(self) -> Budget:
        return Budget(daily.WORK)

    def deal_if_due(self) -> None:
        if self.hand.outcome:
            self._deal(daily.daily_hand(self.seed, self.number + 1))


class DailyScores:
    """A deal's scores between hands. The expert plays only those that you have finished."""

    def __init__(
        self, deal: DailyDeal, profile: Profile, scheduler: Scheduler, changed: Callable[[], object]
    ) -> None:
        self._deal, self._profile = deal, profile
        self._scheduler, self._changed = scheduler, changed
        self._job: Job[int] | None = None
        self._ask_expert()

    @property
    def date(self) -> str:
        return daily.date_of(self._deal.seed)

    @property
    def yours(self) -> tuple[HandResult, ...]:
        return self._deal.results

    @property
    def experts(self) -> tuple[int, ...]:
        return self._deal.expert_results

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _ask_expert(self) -> None:
        if (number := len(self.experts)) < len(self.yours):
            thinking = daily.expert_score(self._deal.seed, number)
            self._job = self._scheduler.start(thinking, self._expert_scored)

    def _expert_scored(self, gain: int) -> None:
        self._deal.expert_results += (gain,)
        with suppress(ChangedElsewhereError):  # it can be worked out again
            self._profile.save_game(self._deal.to_saved())
        self._ask_expert()
        self._changed()
