"""One hand at an online table, where each person has a screen of their own."""

from game.bots import levels
from game.bots.cast import temper_of
from game.bots.level import Level
from game.bots.search import pair_moves_contract
from game.bots.thinking import Thinking
from game.engine.actions import PAIR, Action
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.engine.view import View, view_of
from game.store.players import PERSON, Players
from game.store.saves import GameKind
from game.table.games.game import Game


class OnlineHand(Game):
    """Its seed is only for the bots' dice, and has nothing to do with the deal."""

    kind = GameKind.ONLINE
    is_saved = False  # the table is saved as a whole, and each device counts for itself
    has_play_out = has_coach = False

    def __init__(self, hand: Hand, players: Players, seed: str) -> None:
        super().__init__(hand, players, seed)
        hand.ask_openly(self.people)
        self.stand_ins: dict[Seat, Level] = {}

    @property
    def hand_id(self) -> str:
        return self.id

    def is_for_bot(self, seat: Seat) -> bool:
        return seat not in self.people or seat in self.stand_ins

    def choices_of(self, seat: Seat) -> tuple[Action, ...]:
        return self.hand.choices(seat) if seat in self.hand.pending_seats else ()

    def apply(self, seat: Seat, action: Action) -> None:
        self.hand.apply(seat, action, by_stand_in=seat in self.stand_ins)

    def decline_for_bots(self) -> None:
        """At once and without a search, since a pause would show that a bot holds the pair."""
        pair = self.hand.pair
        for seat in filter(self.is_for_bot, pair.to_ask()):
            holds_it = PAIR in pair.answers(seat)
            if not (holds_it and pair_moves_contract(view_of(self.hand, seat))):
                self.decline_pair([seat])

    def think(self, view: View) -> Thinking[Action]:
        level, _, face = self.players[view.seat]
        level = Level.EASY if PAIR in view.legal else self.stand_ins.get(view.seat, level)
        assert level is not PERSON
        return levels.decide(view, level, self._dice(), self.budget(), temper_of(face))
