"""A lesson: a hand in which everyone, the learner too, plays as its script says."""

from game.bots.thinking import Thinking
from game.coach.lessons import Script
from game.engine.actions import NO_PAIR, Action
from game.engine.seats import Seat
from game.engine.view import View
from game.store.players import alone_among_experts
from game.store.saves import GameKind
from game.table.games.game import Game
from game.table.link import Command, GameInfo


class Lesson(Game):
    kind = GameKind.LESSON

    def __init__(self, script: Script) -> None:
        self.script, self._whole = script, script.hand
        super().__init__(self._whole.rewound(), alone_among_experts(Seat.SOUTH), "")

    @property
    def aids(self) -> frozenset[Command]:
        return frozenset()

    def info(self) -> GameInfo:
        return super().info()._replace(lesson=self.script.name)

    def choices(self, seat: Seat) -> tuple[Action, ...]:
        scripted = self._next_action()
        return (scripted if scripted in super().choices(seat) else NO_PAIR,)

    def think(self, view: View) -> Thinking[Action]:
        yield
        return self.choices(view.seat)[0]

    def skip_ahead(self) -> bool:
        turns = len(self.hand.turns)
        while (play := self.hand.play) and len(play.tricks) < self.script.skipped_tricks:
            self.hand.replay(self._next_action())
        return len(self.hand.turns) > turns

    def _next_action(self) -> Action:
        return self._whole.turns[len(self.hand.turns)].action
