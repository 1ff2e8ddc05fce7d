"""The invitation: a table's code, and the link that carries it with the relays to use."""

import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Final, NamedTuple

from game.store.settings import tidy_name

DEFAULT_RELAYS: Final = ("wss://test.mosquitto.org:8081", "wss://broker.emqx.io:8084/mqtt")
TABLE_MARK: Final = "#table="
MOST_RELAYS: Final = 4
# I and O look like digits, and B, G, N, V and Z are heard as other letters.
ALPHABET: Final = "ACDEFHJKLMPQRSTUWXY"
CODE_LENGTH: Final = 12
_GROUP: Final = 4
_LONGEST_RELAY: Final = 200
_LOGIN: Final = r"[\w.~%-]+(?::[\w.~%-]*)?@"
_HOST: Final = r"[a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\]"
_RELAY: Final = rf"wss?://(?:{_LOGIN})?(?:{_HOST})(?::(\d{{1,5}}))?(?:/[!-\"$-~]*)?"
_PORTS: Final = range(1, 65536)


class Flaw(StrEnum):
    EMPTY = "empty"
    SHORT = "short"
    LONG = "long"
    LETTER = "letter"
    NO_TABLE = "no_table"  # a link, but not an invitation
    RELAY = "relay"


class InvitationError(ValueError):
    """`flaw` and `detail`, the letter or address at fault, are for a translated message."""

    def __init__(self, flaw: Flaw, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.flaw, self.detail = flaw, detail


class Invitation(NamedTuple):
    code: str
    relays: tuple[str, ...]  # empty unless a link names some
    sender: str = ""  # who is asking, if the link says


def new_code() -> str:
    digits, letters = int.from_bytes(os.urandom(32), "big"), ""
    for _ in range(CODE_LENGTH):
        digits, index = divmod(digits, len(ALPHABET))
        letters += ALPHABET[index]
    return _grouped(letters)


def read_code(text: str) -> str:
    """The code as it is shown, from one typed in any way or from a pasted link."""
    if found := re.search(r"[#&]table=([\w%-]*)", text, re.IGNORECASE):
        text = _unescaped(found[1])
    elif "://" in text:
        raise InvitationError(Flaw.NO_TABLE, "this link is not an invitation to a table")
    letters = "".join(filter(str.isalnum, text)).upper()
    if not letters:
        raise InvitationError(Flaw.EMPTY, "there is no code here")
    for letter in letters:
        if letter not in ALPHABET:
            raise InvitationError(Flaw.LETTER, f"a code never has {letter} in it", letter)
    if len(letters) != CODE_LENGTH:
        flaw = Flaw.SHORT if len(letters) < CODE_LENGTH else Flaw.LONG
        raise InvitationError(flaw, f"a code has {CODE_LENGTH} letters, not {len(letters)}")
    return _grouped(letters)


def read_invitation(text: str) -> Invitation:
    """From a code or a link."""
    return Invitation(read_code(text), relays_in(text), _sender_in(text))


def link_to(site: str, code: str, relays: Sequence[str]) -> str:
    """The code is in the fragment, which a browser sends to no server."""
    named = () if tuple(relays) == DEFAULT_RELAYS else relays
    query = "&".join(f"relay={_escaped(relay)}" for relay in named)
    return f"{re.split('[?#]', site)[0]}{'?' if query else ''}{query}{TABLE_MARK}{code}"


def from_sender(link: str, name: str) -> str:
    packed = urlsafe_b64encode(name.encode()).decode().rstrip("=")
    return f"{link}&from={packed}" if name else link


def _sender_in(text: str) -> str:
    found = re.search(r"&from=([A-Za-z0-9_-]{2,400})", text)
    try:
        return tidy_name(urlsafe_b64decode(found[1] + "===").decode()) if found else ""
    except ValueError:  # a link that is cut short there still leads to its table
        return ""


def relays_in(address: str) -> tuple[str, ...]:
    """Those that an address names with `relay=`."""
    return read_relays(map(_unescaped, re.findall(r"[?&]relay=([^&#\s]*)", address)))


def read_relays(addresses: Iterable[str]) -> tuple[str, ...]:
    relays = tuple(dict.fromkeys(address.strip() for address in addresses))
    for relay in relays:
        found = re.fullmatch(_RELAY, relay, re.IGNORECASE | re.ASCII)
        if not found or len(relay) > _LONGEST_RELAY or int(found[1] or 1) not in _PORTS:
            message = f"a relay is a ws:// or wss:// address, not {relay[:60]!r}"
            raise InvitationError(Flaw.RELAY, message, relay[:60])
    if len(relays) > MOST_RELAYS:
        raise InvitationError(Flaw.RELAY, f"a table uses at most {MOST_RELAYS} relays", relays[-1])
    return relays


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + _GROUP] for start in range(0, CODE_LENGTH, _GROUP))


# urllib would do these, and add 40 KB to every first visit. Both codes and relays are ASCII.


def _escaped(text: str) -> str:
    return re.sub(r"[^\w.:/~-]", lambda found: f"%{ord(found[0]):02X}", text)


def _unescaped(text: str) -> str:
    return re.sub("%([0-9a-fA-F]{2})", lambda found: chr(int(found[1], 16)), text)
