"""The daily deal between hands: which deal is due, and its scores beside the expert's."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.bots.cast import temper_of
from game.coach import daily
from game.engine.hand import Hand
from game.store.items import DailyResult
from game.store.profile import Profile
from game.store.saves import GameKind
from game.store.store import ChangedElsewhereError
from game.table.games.daily import DailyDeal
from game.table.scheduler import Job, Scheduler


class DailyScores:
    def __init__(
        self, profile: Profile, scheduler: Scheduler, changed: Callable[[], object], day: str = ""
    ) -> None:
        """With no `day`, it is today's deal, unless an earlier one is half played."""
        self._profile, self._scheduler, self._changed = profile, scheduler, changed
        self._day = day
        self._job: Job[Hand] | None = None
        self.reload()

    @property
    def date(self) -> str:
        return self._deal.date

    @property
    def is_todays(self) -> bool:
        return self.date == date.today().isoformat()

    @property
    def is_begun(self) -> bool:
        return bool(self.result.yours) or self._deal.to_saved().is_begun

    @property
    def result(self) -> DailyResult:
        played = DailyResult(self._deal.results, self._deal.expert_results)
        return played if played.yours else self._filed.get(self.date, played)

    @property
    def filed(self) -> dict[str, DailyResult]:
        return self._filed

    def plays(self, number: int) -> tuple[str, str] | None:
        """The records of a hand as you and the expert played it, once there are both."""
        both = list(zip(self._deal.records, self._deal.expert_records, strict=False))
        return both[number] if number < len(both) and all(both[number]) else None

    def reload(self) -> None:
        """For a new day, or another tab's play."""
        self.close()
        today, saved = date.today().isoformat(), self._profile.saved_game(GameKind.DAILY)
        self._deal = DailyDeal.begin(self._day or today)
        if saved:
            deal = DailyDeal.from_saved(saved)
            if filed := self._profile.dailies().get(deal.date):
                deal.keep_experts_scores(filed.experts)
            self._file(deal)
            is_half_played = saved.is_begun and not deal.is_finished
            if deal.date == self.date or (is_half_played and not self._day):
                self._deal = deal
        self._filed = self._profile.dailies()
        self._ask_expert()
        self._changed()

    def turn_to_today(self) -> None:
        self._day = date.today().isoformat()
        self.reload()

    def next_game(self) -> DailyDeal | None:
        """With its next hand dealt, or None if there is none to play."""
        if not self.is_begun:
            self._day = date.today().isoformat()  # which it may not have been when shown
        self.reload()
        if len(self.result.yours) >= daily.HANDS:
            return None
        self._deal.deal_if_due()
        return self._deal

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _file(self, deal: DailyDeal) -> None:
        if deal.is_finished:
            self._profile.file_daily(deal.date, DailyResult(deal.results, deal.expert_results))

    def _ask_expert(self) -> None:
        """Only about hands that you have finished, so that its score is no clue."""
        if (number := len(self._deal.expert_results)) < len(self._deal.results):
            tempers = [temper_of(player.face) for player in self._deal.players]
            thinking = daily.experts_play(self._deal.seed, number, tempers)
            self._job = self._scheduler.start(thinking, self._expert_scored)

    def _expert_scored(self, hand: Hand) -> None:
        self._deal.add_experts_play(hand)
        with suppress(ChangedElsewhereError):  # it can be worked out again
            self._profile.save_game(self._deal.to_saved())
        self._file(self._deal)
        self._ask_expert()
        self._changed()
