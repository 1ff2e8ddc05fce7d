"""One hand played again, from a link, a file or a review."""

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.store.players import alone_among_experts
from game.store.saves import GameKind
from game.table.games.game import Game, new_seed


class Practice(Game):
    kind = GameKind.PRACTICE

    @staticmethod
    def of(hand: Hand, seat: Seat, turns: int) -> "Practice":
        """The same cards, taken up after so many turns."""
        return Practice(hand.rewound(turns), alone_among_experts(seat), new_seed())
