"""Leaving for good, and finishing a table so that the relays keep only a note of it."""

from itertools import permutations

from game.online import fair_deal
from game.online.guest import Guest
from game.online.host import Host
from game.online.messages import Notice, Progress, Table, Wish
from game.online.post import Post
from game.online.sealing import EVERYONE


def ending_for(private_key: str) -> str:
    """What a host promises, so that only its own note can finish the table for its guests."""
    return fair_deal.digest(_word(private_key))


def is_finished_by(notice: Notice, table: Table) -> bool:
    return notice.progress is Progress.FINISHED and fair_deal.digest(notice.word) == table.ending


def leave(post: Post, guest: Guest, host: Host | None, private_key: str) -> None:
    table = host.table if host else guest.table
    me = table.member(post.key) if table else None
    if table is None or me is None:
        return
    others = [member for member in table.members if member != me and not member.has_left]
    if not others or (host and (table.shuffle is None or guest.link.is_match_over)):
        for sender, to in permutations(table.members, 2):
            post.clear(sender.key, to.key)
        post.send(EVERYONE, Notice(Progress.FINISHED, word=_word(private_key)))
    elif host:
        host.dismiss(me)
        for member in others:
            post.send(member.key, host.table)
    else:
        post.send(table.host.key, Wish(is_leaving=True))


def _word(private_key: str) -> str:
    return fair_deal.digest("finished", private_key)
