"""What a table needs of the program around it."""

from collections.abc import Callable
from typing import NamedTuple

from game.host.network import Network
from game.store.profile import Profile
from game.table.scheduler import Scheduler


class Device(NamedTuple):
    network: Network
    profile: Profile
    scheduler: Scheduler
    changed: Callable[[], object]  # called when the status, a check, a remark or an update is new
