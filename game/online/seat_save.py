"""Whether this device has a table to go back to. The menu asks, without loading the protocol."""

from typing import Final

from game.codec import Data, decode
from game.online.invitation import Invitation, read_code, read_relays
from game.store.profile import Profile

ITEM: Final = "online"


def stored_table(profile: Profile) -> Invitation | None:
    return profile.store.load(ITEM, read_stored_invitation)


def read_stored_invitation(data: Data) -> Invitation:
    code, relays = decode(Invitation, data)
    return Invitation(read_code(code), read_relays(relays))
