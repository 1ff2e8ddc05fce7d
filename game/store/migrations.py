"""The version of each stored format, and the steps up from its earlier ones."""

from collections.abc import Callable
from copy import deepcopy
from typing import Final

from game.codec import Data, decode


class NewerError(ValueError):
    """A later release wrote it."""


def _recent_hands_gain_players(statistics: Data) -> Data:
    return {**statistics, "recent": [{**hand, "players": []} for hand in statistics["recent"]]}


def _table_learns_of_twenty_eight(seat: Data) -> Data:
    """Its view gains fields. The prints of earlier views then fit none, and must accuse nobody."""
    seat = deepcopy(seat)
    audit, update = seat["place"]["audit"], seat["place"]["update"]
    for evidence in audit["evidence"].values():
        evidence["views"] = []
    if audit["stake"] and audit["stake"]["at_best"] == "fair":
        audit["stake"]["at_best"] = "unchecked"
    if update and (trump := update["view"]["trump"])["is_chosen"]:
        trump |= {"by_card": trump["by_seventh"], "chosen_by": update["view"]["auction"]["bidder"]}
        if trump["revealed"]:
            update["view"]["play"]["order"] = {"trump": trump["suit"]}
    return seat


def _gains_only_defaults(data: Data) -> Data:
    return data


# For each format that has changed: the step from version 1 to 2, then from 2 to 3, and so on.
_STEPS: Final[dict[str, list[Callable[[Data], Data]]]] = {
    "statistics": [_recent_hands_gain_players],
    "online": [_table_learns_of_twenty_eight],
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
