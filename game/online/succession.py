"""Which of two devices is the host, when both say so. Every device ranks them alike."""

from game.online.messages import Table
from game.online.validation import MOST_HOSTS


def is_same_table(known: Table, other: Table) -> bool:
    """Once a match has started, no host can change who plays it or by what rules."""
    return other.shuffle is not None and _fixed_part(known) == _fixed_part(other)


def outranks(claim: Table, known: Table) -> bool:
    """The later change of host wins, and of two made at once, the one from the earlier seat."""
    return known.shuffle is not None and is_same_table(known, claim) and _rank(claim) > _rank(known)


def may_overrule(ours: Table, claim: Table) -> bool:
    """A host may overrule one who claims to follow it, but never the other way, so this ends."""
    is_heir = ours.host.seat in claim.hosts and claim.host.seat not in ours.hosts
    return is_heir and len(claim.hosts) < MOST_HOSTS


def overruling(ours: Table, claim: Table) -> Table:
    terms = len(claim.hosts) + 1 - len(ours.hosts)
    return ours._replace(hosts=ours.hosts + (ours.host.seat,) * terms)


def _rank(table: Table) -> tuple[int, int]:
    return len(table.hosts), -table.host.seat


def _fixed_part(table: Table) -> object:
    return table.hosts[0], table.rules, [(each.key, each.name, each.seat) for each in table.members]
