"""The ways to a table. Each gives a session at once, and connects on the asyncio loop."""

import time
from collections.abc import Sequence

from game.engine.seats import Seat
from game.online import ending, fair_deal
from game.online.device import Device
from game.online.guest import Place
from game.online.host import Hosting
from game.online.invitation import code_for, read_code, read_relays
from game.online.keeping import SavedSeat, read_saved_seat
from game.online.messages import Member, Table
from game.online.seat_save import ITEM, stored_table
from game.online.session import Session
from game.online.table_session import TableSession
from game.store.settings import Settings, own_seat, tidy_name

__all__ = ["Device", "host_table", "join_table", "resume_table"]


def host_table(
    device: Device, relays: Sequence[str], name: str, settings: Settings, seed: str | None = None
) -> Session:
    """The seed is for the bots alone, since nobody may choose a deal.

    The status has no code until it reaches the lobby, which needs no relay.
    """

    async def found(relays: tuple[str, ...]) -> SavedSeat:
        seat = await _new_seat(device, relays, name)
        table = Table(
            hosts=(Seat.SOUTH,),
            members=(Member(seat.public, seat.name, Seat.SOUTH, face=seat.face),),
            rules=settings.rules,
            partner=settings.partner,
            opponents=settings.opponents,
            ending=ending.ending_for(seat.private),
        )
        hosting = Hosting(table, None, seed or fair_deal.new_secret(), frozenset(), {})
        return seat._replace(code=code_for(seat.keys.public), hosting=hosting)

    session = TableSession(device, "")
    session.begin_after(found(read_relays(relays)))
    return session


def join_table(device: Device, relays: Sequence[str], code: str, name: str) -> Session:
    """A device that has a seat at this table goes back to it. A bad code raises InvitationError."""
    code, stored = read_code(code), stored_table(device.profile)
    if stored and stored.code == code and (resumed := resume_table(device)):
        return resumed
    session = TableSession(device, code)
    session.begin_after(_new_seat(device, read_relays(relays), name, code))
    return session


def resume_table(device: Device) -> Session | None:
    """None if no table is stored, or it cannot be read."""
    saved = device.profile.store.load(ITEM, read_saved_seat)
    if saved is None:
        return None
    session = TableSession(device, saved.code)
    # The time keeps this rising even if storage is full, and the last run was never saved.
    session.begin(saved._replace(run=max(saved.run + 1, int(time.time()))))
    return session


async def _new_seat(
    device: Device, relays: tuple[str, ...], name: str, code: str = ""
) -> SavedSeat:
    private, public = await device.network.cipher.new_key_pair()
    name, settings = tidy_name(name).strip(), device.profile.settings
    face = settings.faces[own_seat(settings)]
    return SavedSeat(code, relays, name, private.hex(), public.hex(), 0, {}, Place(), None, face)
