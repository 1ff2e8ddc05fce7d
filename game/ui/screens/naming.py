"""What seats, sides, cards and actions are called on screen and to a screen reader."""

from game.engine import actions as act
from game.engine.cards import CARDS, NO_TRUMP, RANKS, SUIT_SIGNS, SUITS, pretty
from game.engine.seats import SEATS, side_of
from game.table.sitting import PERSON, Player
from game.ui import text
from game.words import Words


class Names:
    def __init__(self, words: Words, players: list[Player]) -> None:
        self._words, self._players = words, players
        self._people = [seat for seat, player in enumerate(players) if player.level == PERSON]

    def seat(self, seat: int) -> str:
        name = self._players[seat].name
        if text.drawable(name).strip(text.MISSING + " "):
            return name
        return self._words("you" if self._people == [seat] else f"seat.{SEATS[seat]}")

    def sides(self) -> list[tuple[int, str]]:
        """Ours first."""
        first = side_of(self._people[0]) if self._people else 0
        return [(side, self.side(side)) for side in (first, 1 - first)]

    def side(self, side: int) -> str:
        sides = {side_of(seat) for seat in self._people}
        if len(sides) == 1:
            return self._words("us" if side in sides else "them")
        return self._words("side.EW" if side else "side.NS")


def trump_name(words: Words, trump: int) -> str:
    if trump == NO_TRUMP:
        return words("action.trump:none")
    return f"{SUIT_SIGNS[trump]} {words(f'suit.{SUITS[trump]}')}"


def spoken_card(words: Words, card: int) -> str:
    rank = RANKS[card & 7]
    name = words.say(int(rank)) if rank.isdigit() else words(f"rank.{rank}")
    return words("card", rank=name, suit=words(f"suit.{SUITS[card >> 3]}"))


def action_name(words: Words, action: str, spoken: bool = False) -> str:
    if action in CARDS:
        return spoken_card(words, CARDS[action]) if spoken else pretty(CARDS[action])
    if act.is_bid(action):
        return words("action.bid", bid=int(action)) if spoken else words.say(int(action))
    if action in act.TRUMP_SUITS:
        name = trump_name(words, act.TRUMP_SUITS.index(action))
        return name[2:] if spoken else name
    return words(f"action.{action}")
