"""A match: hand after hand, until a side reaches the target or sinks to minus it."""

from typing import Final

from game.engine.dealing import SeededCards, Setup, first_hand, first_setup, next_setup
from game.engine.rules import Rules
from game.engine.scoring import match_winner
from game.engine.seats import Side
from game.store.ladder import RUNGS, rung_of
from game.store.players import Players
from game.store.saves import GameKind
from game.store.statistics import FinishedHand
from game.table.games.game import Game
from game.table.link import Command

_ON_THE_LADDER: Final = "ladder/"  # begins such a match's seed


class Match(Game):
    kind = GameKind.MATCH

    @staticmethod
    def begin(rules: Rules, players: Players, seed: str) -> "Match":
        return Match(first_hand(rules, seed), players, seed)

    @staticmethod
    def on_the_ladder(rules: Rules, players: Players, seed: str) -> "Match":
        """A match with the twist of the rung whose pair is seated."""
        number, seed = rung_of(players), _ON_THE_LADDER + seed
        assert number is not None
        setup = first_setup(RUNGS[number].rules(rules), seed)._replace(score=RUNGS[number].score)
        return Match(SeededCards(seed).deal(setup), players, seed)

    @property
    def rung(self) -> int | None:
        return rung_of(self.players) if self.seed.startswith(_ON_THE_LADDER) else None

    @property
    def aids(self) -> frozenset[Command]:
        if self.rung is not None and RUNGS[self.rung].is_unaided:
            return frozenset({Command.PLAY_OUT})
        return super().aids

    @property
    def winner(self) -> Side | None:
        return match_winner(self.hand.rules, self.hand.score)

    def finished_hand(self) -> FinishedHand:
        finished, is_solo = super().finished_hand(), len(self.people) == 1
        return finished._replace(match=self.id, number=self.number, is_solo=is_solo)

    def next_setup(self) -> Setup | None:
        return next_setup(self.hand, self.number)

    def rematch(self, rules: Rules) -> "Match":
        if self.rung is not None:
            return Match.on_the_ladder(rules, self.players, f"{self.seed}+")
        return Match.begin(rules, self.players, f"{self.seed}+")
