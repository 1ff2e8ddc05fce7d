"""The tally of matches by name, including those that part of a family played on its own."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from game.engine.seats import Side
from game.online.room.changes import back_to_lobby
from game.online.room.log import LogStep
from game.online.room.state import MOST_MARKS, MOST_TALLIED, MatchMark, Member, Room
from game.online.session import TallyRow

_NIGHT_SECONDS: Final = 8 * 3600  # between two matches, past which they are on different nights


class MatchResult(NamedTuple):
    mark: MatchMark
    winners: tuple[Member, ...]
    losers: tuple[Member, ...]


def tally_at(room: Room, now: float) -> tuple[TallyRow, ...]:
    if room.tallied and now - room.tallied[0].at > _NIGHT_SECONDS:
        return tuple(row._replace(night=(0, 0)) for row in room.tally)
    return room.tally


def after_match(room: Room, players: Collection[bytes], now: int) -> Room:
    """Back in the lobby, with the match in the tally of each who was there for any of it."""
    assert room.ending and room.winner is not None
    # It comes after the others, whatever this device's clock says.
    mark = MatchMark(max([now, *(each.at + 1 for each in room.tallied)]), room.ending.plan.id)
    counted = counting(room, _result_of(room, mark, players))
    return back_to_lobby(counted)._replace(losers=room.winner.other.seats)


def counting(room: Room, result: MatchResult) -> Room:
    """With that match in the tally, unless it is there, or is too old for anyone to tell."""
    marks = tuple(sorted((result.mark, *room.tallied), reverse=True)[:MOST_MARKS])
    if result.mark not in marks or result.mark.pack in (each.pack for each in room.tallied):
        return room
    is_tonight = marks[0].at - result.mark.at <= _NIGHT_SECONDS
    rows = {row.name or row.face: row for row in tally_at(room, result.mark.at)}
    played = []
    for member in (*result.winners, *result.losers):
        _, _, name, face = member
        row = rows.pop(name or face, TallyRow(name, face, (0, 0), (0, 0)))
        has_won = member in result.winners
        night = _one_more(row.night, has_won) if is_tonight else row.night
        played.append(TallyRow(name, face, night, _one_more(row.ever, has_won)))
    return room._replace(tally=(*played, *rows.values())[:MOST_TALLIED], tallied=marks)


def results_in(steps: Sequence[LogStep]) -> Iterator[MatchResult]:
    """Of the matches that both begin and end in these steps."""
    players: set[bytes] | None = None
    for before, after in pairwise(step.room for step in steps):
        if not before.is_playing:
            players = set()
        if players is None:
            continue
        if after.pack:
            players.update(after.pack.devices)
        if before.winner is not None and after.tallied != before.tallied and after.tallied:
            yield _result_of(before, after.tallied[0], players)


def _result_of(final: Room, mark: MatchMark, players: Collection[bytes]) -> MatchResult:
    def members_on(side: Side) -> tuple[Member, ...]:
        seated = (each for each in final.members if each.seat in side.seats)
        return tuple(each for each in seated if each.key in players)

    assert final.winner is not None
    return MatchResult(mark, members_on(final.winner), members_on(final.winner.other))


def _one_more(record: tuple[int, int], has_won: bool) -> tuple[int, int]:
    won, played = record
    return won + 1 if has_won else won, played + 1
