"""The pair: when it can be declared, and who is asked about it before the next lead."""

from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.cards import HAND_SIZE, NO_TRUMP, Cards, pair_of
from game.engine.holdings import Holdings
from game.engine.play import CardPlay
from game.engine.rules import PairRule, Rules
from game.engine.seats import SEATS, Seat


class PairOffer:
    """The offer to declare the King and Queen of trumps, which is made between tricks.

    Usually only their holder is asked, in secret. A seat whose being asked can be seen is asked
    *openly*: whenever it might hold them, so that the asking tells nothing.
    """

    def __init__(self, rules: Rules, holdings: Holdings) -> None:
        self._rule, self._holdings = rules.pair, holdings
        self.play: CardPlay | None = None  # once it has begun
        self.declared_by: Seat | None = None
        self.declined: tuple[Seat, ...] = ()  # since the last card
        self.asked_openly = frozenset(() if holdings.is_whole else SEATS)

    @property
    def cards(self) -> Cards:
        """The King and Queen of trumps, or none while no trump is in force."""
        return pair_of(self.play.order.trump if self.play else NO_TRUMP)

    def bar(self, seat: Seat) -> str | None:
        """The rule that stops `seat` declaring now, whatever cards it holds."""
        play = self.play
        if self._rule is PairRule.OFF:
            return "these rules have no pair"
        if self.declared_by is not None:
            return "a pair is declared only once a hand"
        if not play or not play.revealed or play.to_act is None:
            return "a pair can be declared only after the trump is revealed"
        if play.order.trump is NO_TRUMP:
            return "there is no pair without a trump"
        if play.trick:
            return "a pair is declared between tricks"
        if self._rule is PairRule.AFTER_WIN and play.to_act.side is not seat.side:
            return "a pair can be declared only straight after a trick won by the holder's side"
        return None

    def objection(self, to_act: Seat) -> str:
        """Why nobody can declare now."""
        holder = self._holder()
        bar = self.bar(to_act if holder is None else holder)
        return bar or "a pair needs the King and Queen of trumps still in one hand"

    def declarer(self) -> Seat | None:
        """Who is known to be able to declare now."""
        holder = self._holder()
        return holder if holder is not None and self.bar(holder) is None else None

    def allows(self, seat: Seat) -> bool:
        """Whether a seat may declare now, for all that is known of its cards."""
        if not self.play or self.bar(seat):
            return False
        return self.play.could_hold(seat, self.cards)

    def may_come(self) -> bool:
        """Whether someone might yet declare, for all that an onlooker knows."""
        play = self.play
        if self._rule is PairRule.OFF or self.declared_by is not None:
            return False
        if play is None:
            return True
        is_unplayed = bool(self.cards) and not self.cards & self._holdings.played
        return len(play.tricks) < HAND_SIZE - 1 and (is_unplayed or not play.revealed)

    def to_ask(self) -> list[Seat]:
        """All who have yet to answer. The next leader is last, so as to lead on."""
        play = self.play
        if play is None or play.trick or not play.revealed:
            return []
        asked = []
        declarer = self.declarer()
        if declarer is not None and declarer not in self.asked_openly:
            asked.append(declarer)
        if self.asked_openly and self.may_come():
            able = [seat for seat in self.asked_openly if self._might_declare(play, seat)]
            asked += sorted(able, key=lambda seat: (seat is play.to_act, seat))
        return [seat for seat in asked if seat not in self.declined]

    def may_answer(self) -> list[Seat]:
        """The seats that may answer now. A holder who is asked in secret answers first."""
        asked = self.to_ask()
        return asked[:1] if asked and asked[0] not in self.asked_openly else asked

    def answers(self, seat: Seat) -> tuple[Action, ...]:
        return (PAIR, NO_PAIR) if seat is self.declarer() else (NO_PAIR,)

    def declare(self, seat: Seat) -> None:
        self.declared_by = seat
        self._holdings.give(seat, self.cards)

    def _might_declare(self, play: CardPlay, seat: Seat) -> bool:
        # A card that lay face down may have been one of the two.
        might_hold = play.by_card or not play.lacks[seat] & self.cards
        return might_hold and self.bar(seat) is None

    def _holder(self) -> Seat | None:
        if self._rule is PairRule.OFF:
            return None
        both, holdings = self.cards, self._holdings
        if not both or both & holdings.played:
            return None
        return next((seat for seat in SEATS if both <= holdings.dealt[seat]), None)
