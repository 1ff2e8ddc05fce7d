"""What a person can change about a room. Each change is one step of its log, or a wish."""

from collections.abc import Callable

from game.engine.seats import Seat
from game.online.room import changes
from game.online.room.changes import Wish
from game.online.room.state import Member, Room
from game.online.session import Choices, Guest, Status


class RoomSeating:
    """A `Seating`."""

    def __init__(
        self,
        wish: Wish,
        current: Callable[[], tuple[Room | None, Status]],
        write: Callable[[Room | None], object],  # with None, only the wish has changed
    ) -> None:
        self.wish, self._current, self._write = wish, current, write

    def _lobby(self, for_host: bool) -> Room | None:
        room, status = self._current()
        may_change = (status.is_host and not status.is_open) or not for_host
        return room if room and not room.is_playing and may_change else None

    def take_seat(self, seat: Seat) -> None:
        you = self._current()[1].you
        if (room := self._lobby(for_host=False)) and you:
            self._write(changes.swapping(room, Member(*you[:4]), seat))

    def sit(self) -> None:
        self.wish = self.wish._replace(wants_seat=True, claims=None)
        self._write(None)

    def claim(self, seat: Seat) -> None:
        self.wish = self.wish._replace(wants_seat=False, claims=seat)
        self._write(None)

    def admit(self, guest: Guest) -> None:
        room, status = self._current()
        if room and guest in status.guests and guest.claims is not None and not guest.is_you:
            claimant, absent = room.member(guest.key), room.member_at(guest.claims)
            if claimant and absent:
                self._write(changes.admitting(room, claimant, absent))

    def give_way(self) -> None:
        if room := self._lobby(for_host=False):
            here = [guest.key for guest in self._current()[1].guests if guest.is_here]
            self._write(changes.giving_way(room, here))

    def shuffle_partners(self) -> None:
        if room := self._lobby(for_host=True):
            self._write(changes.with_new_partners(room))

    def choose(self, choices: Choices) -> None:
        """New rules begin a new match, even where a score was carried over."""
        if room := self._lobby(for_host=True):
            name, rules, partner, opponents, seconds, has_count = choices
            match = room.match if rules == room.rules else changes.new_match()
            room = room._replace(name=name, rules_text=str(rules), match=match, has_count=has_count)
            self._write(room._replace(partner=partner, opponents=opponents, idle_seconds=seconds))

    def remove(self, guest: Guest) -> None:
        if (room := self._lobby(for_host=True)) and not guest.is_you:
            self._write(changes.removing(room, Member(*guest[:4])))

    def start(self) -> None:
        if (room := self._lobby(for_host=False)) and self._current()[1].has_a_player:
            self._write(room._replace(is_playing=True, losers=()))

    def unmet_wish(self, room: Room | None, key: bytes, last_seat: Seat | None) -> Wish | None:
        """What this device's heartbeats should still ask for."""
        wish = self.wish
        if not (room and (member := room.member(key))):  # or no longer, if our log lost to another
            return wish if last_seat is None else wish._replace(seat=last_seat)
        if wish.claims is not None and member.seat is wish.claims:
            wish = Wish("", "")  # admitted, under the name and portrait that the seat had
        elif wish.claims is not None or changes.granting(room, key, wish) != room:
            return wish
        self.wish = wish._replace(seat=None, wants_seat=False)
        return None
