"""The version of each stored format, and the steps up from its earlier ones."""

from collections.abc import Callable
from typing import Final

from game.codec import Data, decode


class NewerError(ValueError):
    """A later release wrote it."""


def _recent_hands_gain_players(statistics: Data) -> Data:
    return {**statistics, "recent": [{**hand, "players": []} for hand in statistics["recent"]]}


def _gains_only_defaults(data: Data) -> Data:
    return data


# For each format that has changed: the step from version 1 to 2, then from 2 to 3, and so on.
_STEPS: Final[dict[str, list[Callable[[Data], Data]]]] = {
    "statistics": [_recent_hands_gain_players],
    **{name: [_gains_only_defaults] for name in ("settings", "match", "daily", "practice")},
}


def version_of(name: str) -> int:
    return 1 + len(_STEPS.get(name, []))


def current(name: str, data: Data) -> Data:
    version = decode(int, data["version"])
    if version > version_of(name):
        raise NewerError
    for step in _STEPS.get(name, [])[max(0, version - 1) :]:
        data = step(data)
    return data
