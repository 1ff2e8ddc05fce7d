"""One hand at an online table, where each person has a screen of their own."""

from game.bots import levels
from game.bots.cast import temper_of
from game.bots.level import Level
from game.bots.search import pair_moves_contract
from game.bots.thinking import Thinking
from game.engine.actions import NO_PAIR, PAIR, Action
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
        hand.pair.always_asked = frozenset(self.people)
        self.stand_ins: dict[Seat, Level] = {}

    @property
    def hand_id(self) -> str:
        return self.id

    def is_for_bot(self, seat: Seat) -> bool:
        return seat not in self.people or seat in self.stand_ins

    def choices_of(self, seat: Seat) -> tuple[Action, ...]:
        """All who might hold the pair are asked at once, and the lead waits for them."""
        asked = self.hand.pair.to_ask()
        is_waiting = asked and (seat not in asked or asked[0] not in self.people)
        return () if is_waiting else self.hand.choices(seat)

    def apply(self, seat: Seat, action: Action) -> None:
        """One of that seat's choices. Only one seat can hold the pair, so answers need no order."""
        if action is NO_PAIR:
            self.hand.pair.declined.append(seat)
            return
        if action is PAIR:
            self.hand.replay(action)
        else:
            self.hand.apply(seat, action)
        if seat in self.stand_ins:
            self.hand.stood_in.append(len(self.hand.turns))

    def decline_for_bots(self) -> None:
        """At once and without a search, since a pause would show that a bot holds the pair."""
        pair = self.hand.pair
        for seat in filter(self.is_for_bot, pair.to_ask()):
            holds_it = PAIR in pair.answers(seat)
            if not (holds_it and pair_moves_contract(view_of(self.hand, seat))):
                pair.declined.append(seat)

    def think(self, view: View) -> Thinking[Action]:
        level, _, face = self.players[view.seat]
        level = Level.EASY if PAIR in view.legal else self.stand_ins.get(view.seat, level)
        assert level is not PERSON
        return levels.decide(view, level, self._dice(), self.budget(), temper_of(face))
