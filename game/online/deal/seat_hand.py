"""The hand as one seat knows it: the public moves, and its own cards and trump."""

from game.engine.errors import IllegalActionError
from game.engine.events import Dealt
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.online.deal.entries import slot_of
from game.online.deal.moves import PublicHand, is_secret, secret_choice, take
from game.online.deal.shuffle import Seed


class SeatHand:
    def __init__(self, public: PublicHand, seat: Seat, seed: Seed | None) -> None:
        """`seed` is that of the device that holds the seat's cards. With none, it only watches."""
        self.public, self.seat, self._seed = public, seat, seed
        rules, _, dealer, score = public.setup
        self.hand = Hand(rules, dealer, None, score)
        self.moves_taken = 0

    @property
    def is_dealt(self) -> bool:
        """Whether it has all the cards that it will get for now."""
        return self._seed is None or self.hand.holdings.knows(self.seat, self.hand.dealt_so_far)

    def advance(self) -> bool:
        """Take the next cards or move, if there are any. A contradiction raises ValueError."""
        public = self.public
        has_moves = self.moves_taken < len(public.moves)
        if self._seed and not self.is_dealt and (has_moves or public.is_dealt):
            self._turn_up(self._seed)
        elif has_moves:
            move = public.moves[self.moves_taken]
            deed = move.deed
            if self._seed and move.seat is self.seat and is_secret(move):
                deed = secret_choice(move, self._seed) or deed
            take(self.hand, move.seat, deed)
            self.moves_taken += 1
        else:
            return False
        return True

    def _turn_up(self, seed: Seed) -> None:
        slots = [slot_of(self.seat, place) for place in range(self.hand.dealt_so_far)]
        cards = tuple(self.public.pack.open(slot, seed.slot_keys[slot]) for slot in slots)
        if None in cards:
            raise IllegalActionError("the keys to a slot turn up no card")
        self.hand.observe(Dealt(self.seat, cards))
