"""Who sits where, before the match starts. Each function gives the table as it then stands."""

from game.engine.seats import Seat
from game.online.messages import Member, Table


def free_seat(table: Table) -> Seat | None:
    """The host's partner first."""
    host, taken = table.host.seat, {member.seat for member in table.members}
    return next((seat for seat in (host.partner, *host.opponents) if seat not in taken), None)


def seated(table: Table, member: Member) -> Table:
    return table._replace(members=(*table.members, member))


def moved(table: Table, member: Member, seat: Seat) -> Table:
    """Nobody is moved out of their seat."""
    if any(other.seat is seat for other in table.members):
        return table
    hosts = (seat,) if member == table.host else table.hosts
    return with_member(table, member._replace(seat=seat))._replace(hosts=hosts)


def without(table: Table, member: Member) -> Table:
    return table._replace(members=tuple(other for other in table.members if other != member))


def with_member(table: Table, changed: Member) -> Table:
    members = tuple(changed if each.key == changed.key else each for each in table.members)
    return table._replace(members=members)
