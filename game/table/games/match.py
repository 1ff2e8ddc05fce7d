"""A match: hand after hand, until a side reaches the target or sinks to minus it."""

from game.engine.dealing import Setup, first_hand, next_setup
from game.engine.rules import Rules
from game.engine.scoring import match_winner
from game.engine.seats import Side
from game.store.players import Players
from game.store.saves import GameKind
from game.store.statistics import FinishedHand
from game.table.games.game import Game


class Match(Game):
    kind = GameKind.MATCH

    @staticmethod
    def begin(rules: Rules, players: Players, seed: str) -> "Match":
        return Match(first_hand(rules, seed), players, seed)

    @property
    def winner(self) -> Side | None:
        return match_winner(self.hand.rules, self.hand.score)

    def finished_hand(self) -> FinishedHand:
        finished, is_rated = super().finished_hand(), len(self.people) == 1
        return finished._replace(match=self.id, number=self.number, is_rated=is_rated)

    def next_setup(self) -> Setup | None:
        return next_setup(self.hand, self.number)

    def rematch(self, rules: Rules) -> "Match":
        return Match.begin(rules, self.players, f"{self.seed}+")
