"""The daily deal: four hands that are the same for everyone on a date, under one preset."""

from typing import Self

from game.coach import daily
from game.engine.hand import Hand
from game.engine.record import write_record
from game.store.days import Day
from game.store.players import alone_among_experts
from game.store.saves import LATE, GameKind, SavedGame
from game.table.games.game import Game


class DailyDeal(Game):
    """A day's hands. The players leave the table after each, to see the scores."""

    kind = GameKind.DAILY
    expert_results: tuple[int, ...] = ()
    _records: tuple[str, ...] = ()  # of the earlier hands
    expert_records: tuple[str, ...] = ()

    @staticmethod
    def begin(day: Day, is_late: bool = False) -> "DailyDeal":
        deal = DailyDeal(daily.daily_hand(*day, 0), alone_among_experts(daily.SEAT), day.seed)
        if is_late:
            deal.id = LATE + deal.id
        return deal

    @classmethod
    def from_saved(cls, saved: SavedGame) -> Self:
        deal = super().from_saved(saved)
        deal.expert_results = saved.expert_results
        # A save of version 1 has no records.
        deal._records = saved.records or ("",) * len(saved.results)
        deal.expert_records = saved.expert_records or ("",) * len(saved.expert_results)
        return deal

    def to_saved(self) -> SavedGame:
        saved = super().to_saved()._replace(expert_results=self.expert_results)
        return saved._replace(records=self._records, expert_records=self.expert_records)

    @property
    def records(self) -> tuple[str, ...]:
        """The record of each finished hand."""
        return (*self._records, write_record(self.hand)) if self.hand.outcome else self._records

    def add_experts_play(self, hand: Hand) -> None:
        assert hand.outcome
        self.expert_results += (hand.outcome.gain_for(daily.SEAT.side),)
        self.expert_records += (write_record(hand),)

    def keep_experts_scores(self, scores: tuple[int, ...]) -> None:
        """Take the scores that a result was filed with, as today's bots might score otherwise."""
        added = scores[len(self.expert_results) : len(self.results)]
        self.expert_results += added
        self.expert_records += ("",) * len(added)

    @property
    def day(self) -> Day:
        return Day.parse(self.seed)

    def deal_if_due(self) -> None:
        if self.hand.outcome:
            self._records = self.records
            self.start_next(daily.daily_hand(*self.day, self.number + 1))
