"""The daily deal between hands: which deal is shown, and its scores beside the expert's."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from game.coach import daily
from game.engine.record import write_record
from game.store.days import Dailies, DailyResult, Day
from game.store.grades import HandGrade
from game.store.importing import restore
from game.store.items import read_game
from game.store.profile import Profile
from game.store.saves import DAILY_HANDS, GameKind
from game.store.store import UNREADABLE, ChangedElsewhereError, parsed
from game.table.daily_expert import DailyExpert
from game.table.games.daily import DailyDeal


class DailyScores:
    def __init__(
        self,
        profile: Profile,
        expert: DailyExpert,
        changed: Callable[[], object],
        day: Day | None = None,
    ) -> None:
        """With no `day`, it is today's deal, unless an earlier one is half played."""
        self._profile, self._expert, self._changed = profile, expert, changed
        self._chosen = day
        self.reload()

    @property
    def day(self) -> Day:
        return self._deal.day

    @property
    def today(self) -> date:
        return date.today()

    @property
    def result(self) -> DailyResult:
        played = DailyResult(self._deal.results, self._deal.expert_results, self._deal.id)
        return self.days.by_date.get(str(self.day), played)

    def day_on(self, when: date) -> Day:
        """A date's deal in the player's rules, unless they have played only another that day."""
        own = Day(when.isoformat(), self._profile.settings.rules.preset)
        played = [each for each in self.days.by_date if each.endswith(own.date)]
        return Day.parse(played[0]) if played and str(own) not in played else own

    def grade(self, number: int) -> HandGrade | None:
        return self._totals.grade_of(f"{self.result.game}/{number}")

    def plays(self, number: int) -> tuple[str, str] | None:
        """The records of a hand as you and the expert played it, once there are both."""
        if self._deal.results != self.result.yours:  # only the latest deal's records are kept
            return None
        if number >= min(len(self._deal.records), len(self._deal.expert_results)):
            return None
        if not (yours := self._deal.records[number]):
            return None
        experts = self._experts_record(number)
        return (yours, experts) if experts else None

    def reload(self) -> None:
        """Read the deal again, for a new day, another tab's play, or more of the expert's."""
        saved = self._profile.saved_game(GameKind.DAILY)
        if saved:
            self._profile.file_if_finished(saved)
        self.days: Dailies = self._profile.days()
        self._totals, self._loaded_on = self._profile.totals(), self.today
        day = self._chosen or self.day_on(self.today)
        self._deal = DailyDeal.begin(day, is_late=day.date < self.today.isoformat())
        if saved:
            begun = Day.parse(saved.seed)
            is_half_played = saved.is_begun and str(begun) not in self.days.by_date
            if (begun == day and saved.is_begun) or (is_half_played and not self._chosen):
                self._deal = DailyDeal.from_saved(saved)
                self._add_experts_plays()
        self._changed()

    def notice_new_day(self) -> None:
        if self._loaded_on != self.today:
            self.reload()

    def turn_to(self, day: Day) -> None:
        self._chosen = day
        self._take_up_again(day)
        self.reload()

    def next_game(self) -> DailyDeal | None:
        """The deal with its next hand dealt, or None if there is none to play."""
        self.notice_new_day()
        self.turn_to(self.day)
        if len(self.result.yours) >= DAILY_HANDS or self.day.date > self.today.isoformat():
            return None
        self._deal.deal_if_due()
        return self._deal

    def _take_up_again(self, day: Day) -> None:
        """Bring back a half-played deal that made way for another, so none is played twice."""
        saved = self._profile.saved_game(GameKind.DAILY)
        if str(day) in self.days.by_date or (saved and saved.seed == day.seed):
            return
        for kept in self._profile.store.kept():
            with suppress(*UNREADABLE):
                read = partial(read_game, GameKind.DAILY)
                if (
                    kept.name == GameKind.DAILY
                    and parsed(kept.name, kept.text, read).seed == day.seed
                ):
                    restore(self._profile, kept)
                    return

    def _add_experts_plays(self) -> None:
        """Add the expert's play of the hands that you have finished. Others would be a clue."""
        deal = self._deal
        if filed := self.days.by_date.get(str(deal.day)):
            deal.keep_experts_scores(filed.experts)
        for number in range(len(deal.expert_results), len(deal.results)):
            if not (hand := self._expert.play_of(deal.day, number)):
                return
            deal.add_experts_play(hand)
            with suppress(ChangedElsewhereError):  # it can be worked out again
                self._profile.save_game(deal.to_saved())

    def _experts_record(self, number: int) -> str:
        """The expert's record. If only a score was stored, a new play serves if it agrees."""
        if stored := self._deal.expert_records[number]:
            return stored
        hand, score = self._expert.play_of(self.day, number), self._deal.expert_results[number]
        is_same = hand and hand.outcome and hand.outcome.gain_for(daily.SEAT.side) == score
        return write_record(hand) if hand and is_same else ""
