"""The daily deal between hands: which deal is due, and its scores beside the expert's."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.coach import daily
from game.engine.record import write_record
from game.store.items import DailyResult
from game.store.profile import Profile
from game.store.saves import DAILY_HANDS, GameKind
from game.store.store import ChangedElsewhereError
from game.table.daily_expert import DailyExpert
from game.table.games.daily import DailyDeal


class DailyScores:
    def __init__(
        self, profile: Profile, expert: DailyExpert, changed: Callable[[], object], day: str = ""
    ) -> None:
        """With no `day`, it is today's deal, unless an earlier one is half played."""
        self._profile, self._expert, self._changed = profile, expert, changed
        self._day = day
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
        return self._filed.get(self.date, played)

    @property
    def filed(self) -> dict[str, DailyResult]:
        return self._filed

    def plays(self, number: int) -> tuple[str, str] | None:
        """The records of a hand as you and the expert played it, once there are both."""
        if self._deal.results != self.result.yours:  # the day's result is another device's
            return None
        if number >= min(len(self._deal.records), len(self._deal.expert_results)):
            return None
        if not (yours := self._deal.records[number]):
            return None
        experts = self._experts_record(number)
        return (yours, experts) if experts else None

    def reload(self) -> None:
        """Read the deal again, for a new day, another tab's play, or more of the expert's."""
        today, saved = date.today().isoformat(), self._profile.saved_game(GameKind.DAILY)
        self._deal = DailyDeal.begin(self._day or today)
        if saved:
            self._profile.file_if_finished(saved)
        self._filed = self._profile.dailies()
        if saved:
            is_half_played = saved.is_begun and saved.date not in self._filed
            if saved.date == self.date or (is_half_played and not self._day):
                self._deal = DailyDeal.from_saved(saved)
                self._add_experts_plays()
        self._changed()

    def turn_to_today(self) -> None:
        self._day = date.today().isoformat()
        self.reload()

    def next_game(self) -> DailyDeal | None:
        """The deal with its next hand dealt, or None if there is none to play."""
        if not self.is_begun:
            self._day = date.today().isoformat()  # which it may not have been when shown
        self.reload()
        if len(self.result.yours) >= DAILY_HANDS:
            return None
        self._deal.deal_if_due()
        return self._deal

    def _add_experts_plays(self) -> None:
        """Add the expert's play of the hands that you have finished. Others would be a clue."""
        deal = self._deal
        if filed := self._filed.get(deal.date):
            deal.keep_experts_scores(filed.experts)
        for number in range(len(deal.expert_results), len(deal.results)):
            if not (hand := self._expert.play_of(deal.date, number)):
                return
            deal.add_experts_play(hand)
            with suppress(ChangedElsewhereError):  # it can be worked out again
                self._profile.save_game(deal.to_saved())

    def _experts_record(self, number: int) -> str:
        """The expert's record. If only a score was stored, a new play serves if it agrees."""
        if stored := self._deal.expert_records[number]:
            return stored
        hand, score = self._expert.play_of(self.date, number), self._deal.expert_results[number]
        is_same = hand and hand.outcome and hand.outcome.gain_for(daily.SEAT.side) == score
        return write_record(hand) if hand and is_same else ""
