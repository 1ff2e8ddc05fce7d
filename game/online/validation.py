"""What must be true of a message beyond its types, which the codec has checked."""

from typing import Final

from game.engine.record import read_record
from game.engine.seats import SEATS
from game.engine.view import View
from game.online.messages import Knock, Message, Notice, Pulse, Shuffle, Sight, Table, Wish
from game.online.session import Problem

_KEY_BYTES: Final = 65
_LONGEST_HASH: Final = 64
_LONGEST_NAME: Final = 200  # in code points
_LONGEST_FACE: Final = 20
MOST_HOSTS: Final = 200


def validate(message: Message) -> None:
    """Raises ValueError."""
    match message:
        case Table():
            _table(message)
        case Notice():
            if message.table:
                _table(message.table)
            if message.founder:
                _key(message.founder)
            _hashes(message.word)
        case Sight(update):
            _view(update.view)
            _hashes(update.game.hand_id)
            _require(update.choices == update.view.legal, "the choices are the view's")
            if update.record or update.view.outcome:
                _finished(update.record)
        case Pulse():
            _require(len(message.presence) == len(SEATS), "a table has four seats")
        case Knock():
            if message.key:
                _key(message.key)
            _name(message.name, message.face)
        case Wish():
            _hashes(message.hand_id, message.shuffle_id, message.pledge, message.share)
        case _:
            _require(message.problem in (Problem.FULL, Problem.STARTED), "no reason to refuse")


def _table(table: Table) -> None:
    seats, keys = {each.seat for each in table.members}, {each.key for each in table.members}
    _require(len(seats) == len(keys) == len(table.members), "each member has a seat and a key")
    _require(0 < len(table.hosts) <= MOST_HOSTS, "a table has had a host")
    _require(set(table.hosts) <= seats, "a host is a member")
    for member in table.members:
        _key(member.key)
        _name(member.name, member.face)
    if table.shuffle:
        _shuffle(table.shuffle)
    if table.last:
        _shuffle(table.last.shuffle)
        _hashes(table.last.secret, *table.last.shares)
        _require(len(table.last.shares) == len(SEATS), "a table has four seats")
        _finished(table.last.record)


def _shuffle(shuffle: Shuffle) -> None:
    _require(len(shuffle.pledges) in (0, len(SEATS)), "a table has four seats")
    _require(0 <= shuffle.number <= shuffle.serial, "each hand has had a shuffle")
    _hashes(shuffle.after, shuffle.commitment, *shuffle.pledges)


def _view(view: View) -> None:
    _require(len(view.counts) == len(view.play.lacks) == len(SEATS), "a table has four seats")


def _finished(record: str) -> None:
    _require(read_record(record).outcome is not None, "the hand is not over")


def _key(key: str) -> None:
    raw = bytes.fromhex(key)
    _require(len(raw) == _KEY_BYTES and raw.hex() == key, "not a public key")


def _hashes(*texts: str) -> None:
    for text in texts:
        _require(len(text) <= _LONGEST_HASH and bytes.fromhex(text).hex() == text, "not a hash")


def _name(name: str, face: str) -> None:
    """It is tidied where it is shown, since releases may differ over what is printable."""
    _require(len(name) <= _LONGEST_NAME, "the name is too long")
    _require(len(face) <= _LONGEST_FACE, "not a portrait")


def _require(is_true: bool, rule: str) -> None:
    if not is_true:
        raise ValueError(rule)
