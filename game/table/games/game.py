"""What every kind of game has: players, a seed, and the hand in progress."""

import os
from collections.abc import Iterable
from typing import ClassVar, NamedTuple, Self

from game.bots import levels
from game.bots.cast import temper_of
from game.bots.thinking import Thinking
from game.coach.daily import bot_seed
from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.dealing import Setup
from game.engine.hand import Hand
from game.engine.outlook import is_settled
from game.engine.record import read_record, write_record
from game.engine.seats import Seat, Side
from game.engine.view import View
from game.store.players import PERSON, Players, people_among
from game.store.saves import GameKind, HandResult, SavedGame
from game.store.statistics import FinishedHand
from game.table.link import Command, GameInfo


def new_seed() -> str:
    return os.urandom(16).hex()


class UndoPoint(NamedTuple):
    """The position that an undo goes back to."""

    turns: int
    after_no_pair: bool = False


class Game:
    """A game of one hand. Each kind of game is a subclass that says how it differs."""

    kind: ClassVar[GameKind]

    def __init__(self, hand: Hand, players: Players, seed: str) -> None:
        self.players, self.people, self.seed = players, people_among(players), seed
        self.id = new_seed()[:12]
        self.number = 0  # of the hand, from 0
        self.assisted = False
        self._earlier: tuple[HandResult, ...] = ()
        self.take_up(hand)

    @classmethod
    def from_saved(cls, saved: SavedGame) -> Self:
        game = cls(read_record(saved.record), saved.players, saved.seed)
        game.id, game.number, game.assisted = saved.id, saved.number, saved.assisted
        game._earlier = saved.results
        game.decline_pair(saved.no_pair)
        return game

    def to_saved(self) -> SavedGame:
        return SavedGame(
            kind=self.kind,
            id=self.id,
            seed=self.seed,
            number=self.number,
            players=self.players,
            record=write_record(self.hand),
            assisted=self.assisted,
            no_pair=self.hand.pair.declined,
            results=self._earlier,
            expert_results=(),
        )

    @property
    def hand_id(self) -> str:
        return f"{self.id}/{self.number}"

    @property
    def winner(self) -> Side | None:
        return None

    @property
    def results(self) -> tuple[HandResult, ...]:
        """The result of each finished hand."""
        if outcome := self.hand.outcome:
            return *self._earlier, (outcome.gain_for(self.people[0].side), self.assisted)
        return self._earlier

    @property
    def aids(self) -> frozenset[Command]:
        return frozenset({Command.HINT, Command.UNDO, Command.PLAY_OUT})

    @property
    def hint_work(self) -> int:
        return levels.BUDGET if Command.HINT in self.aids else 0

    @property
    def has_undo(self) -> bool:
        return Command.UNDO in self.aids and len(self.people) == 1

    def info(self) -> GameInfo:
        return GameInfo(
            kind=self.kind,
            players=self.players,
            hand_id=self.hand_id,
            hand_number=self.number,
            assisted=self.assisted,
            hint_work=self.hint_work,
            has_undo=self.has_undo,
        )

    def finished_hand(self) -> FinishedHand:
        return FinishedHand(
            self.hand_id, self.hand, self.people[0], self.assisted, self.winner, self.players
        )

    def can_play_out(self, view: View) -> bool:
        return Command.PLAY_OUT in self.aids and is_settled(view)

    def choices(self, seat: Seat) -> tuple[Action, ...]:
        """What a person whose decision it is may do."""
        return self.hand.choices(seat)

    def think(self, view: View) -> Thinking[Action]:
        """The answer of the bot whose view this is."""
        level, _, face = self.players[view.seat]
        assert level is not PERSON
        seed = bot_seed(self.seed, self.number, self.hand)
        return levels.decide_at_table(view, level, seed, temper_of(face))

    def skip_ahead(self) -> bool:
        """Take any actions that are not to be shown, and say whether there were some."""
        return False

    def next_setup(self) -> Setup | None:
        """The hand that follows the finished one, or None if the players now leave the table."""
        return None

    def start_next(self, hand: Hand) -> None:
        self._earlier = self.results
        self.number += 1
        self.assisted = False
        self.take_up(hand)

    def take_up(self, hand: Hand) -> None:
        """Make this the hand in play."""
        if len(self.people) > 1:
            hand.ask_openly(self.people)
        self.hand = hand

    def decline_pair(self, seats: Iterable[Seat]) -> None:
        """Give again the answers that a record leaves out."""
        for seat in seats:
            if seat in self.hand.pair.may_answer():
                self.hand.apply(seat, NO_PAIR)

    def undo_point(self) -> UndoPoint | None:
        """Where the person last had a real choice."""
        if not self.has_undo or self.hand.outcome:
            return None
        person, point, hand = self.people[0], None, self.hand.rewound()
        for index, (seat, action) in enumerate(self.hand.turns):
            was_asked = hand.pair.declarer() is person
            if seat is person and action is not PAIR and len(hand.in_turn()) > 1:
                point = UndoPoint(index, after_no_pair=was_asked)
            elif was_asked:
                point = UndoPoint(index)
            hand.replay(action)
        return UndoPoint(len(hand.turns)) if person in self.hand.pair.declined else point

    def undo(self) -> None:
        if point := self.undo_point():
            self.take_up(self.hand.rewound(point.turns))
            if point.after_no_pair:
                self.hand.apply(self.people[0], NO_PAIR)
            self.assisted = True
