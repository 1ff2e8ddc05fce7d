"""One hand at an online table, where each person has a screen of their own."""

from game.bots.cast import Level
from game.bots.play.search import pair_moves_contract
from game.engine.actions import PAIR
from game.engine.hand import Hand
from game.engine.view import View, view_of
from game.store.saves import GameKind
from game.table.games.game import Game


class OnlineHand(Game):
    """A hand in which a pause can be seen. Its seed is for the bots, and not for the deal."""

    kind = GameKind.ONLINE
    aids = frozenset()

    @property
    def hand_id(self) -> str:
        return self.id

    def take_up(self, hand: Hand) -> None:
        hand.ask_openly(self.people)
        super().take_up(hand)

    def answer_at_once(self) -> None:
        """A bot lets a pair go without a search, since a pause would show that it holds one."""
        pair = self.hand.pair
        for seat in filter(self.is_for_bot, pair.to_ask()):
            holds_it = PAIR in pair.answers(seat)
            if not (holds_it and pair_moves_contract(view_of(self.hand, seat))):
                self.decline_pair([seat])

    def level_for(self, view: View) -> Level:
        """The easy bot declares a pair without a search, too."""
        return Level.EASY if PAIR in view.legal else super().level_for(view)
