"""The version of each stored format, and the steps up from its earlier ones."""

from collections.abc import Callable
from copy import deepcopy
from typing import Final

from game.codec import Data, decode
from game.engine.dealing import next_setup
from game.engine.record import read_record
from game.store.counts import Counts


class NewerError(ValueError):
    """A later release wrote it."""


def _recent_hands_gain_players(statistics: Data) -> Data:
    return {**statistics, "recent": [{**hand, "players": []} for hand in statistics["recent"]]}


def _totals_become_a_share(statistics: Data) -> Data:
    """Scoresheets also gain each hand's bid and id."""
    records = {hand["id"]: hand["record"] for hand in statistics["recent"]}
    counts = {name: statistics[name] for name in Counts._fields}
    sheets = deepcopy(statistics.get("scoresheets", []))
    for sheet in sheets:
        for line in sheet["lines"]:
            line["id"] = f"{sheet['match']}/{line['number']}"
            record = records.get(line["id"], "")
            has_pair = line["needed"] and "pair" in record.partition("Actions")[2]
            line["bid"] = read_record(record).auction.bid if has_pair else line["needed"]
    return {
        **statistics,
        "by_device": {},
        "old": [{"counts": counts, "hand_ids": list(records)}] if counts["hands"] else [],
        "scoresheets": sheets,
        "last_hands": [sheet["last_hand"] for sheet in sheets],
    }


def _seat_becomes_a_room(seat: Data) -> Data:
    """Its names, rules and score carry over. Its keys, and any unfinished hand, cannot."""
    found = {"rooms": [{"code": seat["code"], "relays": seat["relays"]}]}
    table = (seat["hosting"] or seat["place"])["table"]
    members = [each for each in table["members"] if not each["has_left"]] if table else []
    if not (ours := [each for each in members if each["key"] == seat["public"]]):
        return found
    number, dealer, score = 0, 0, [0, 0]
    if table["last"] and table["shuffle"]["number"]:
        last = read_record(table["last"]["record"])
        setup = next_setup(last, table["shuffle"]["number"] - 1)
        number, dealer, score = (
            (setup.number, int(setup.dealer), list(setup.score)) if setup else (0, 0, score)
        )
    old_table = {
        **{name: table[name] for name in ("rules", "partner", "opponents")},
        "seat": ours[0]["seat"],
        "people": [[each["seat"], each["name"], each["face"]] for each in members],
        "number": number,
        "dealer": dealer,
        "score": score,
    }
    return {**found, "old_table": old_table}


def _gains_only_defaults(data: Data) -> Data:
    return data


# For each format that has changed: the step from version 1 to 2, then from 2 to 3, and so on.
_STEPS: Final[dict[str, list[Callable[[Data], Data]]]] = {
    "settings": [_gains_only_defaults, _gains_only_defaults],
    "match": [_gains_only_defaults],
    "daily": [_gains_only_defaults, _gains_only_defaults],
    "dailies": [_gains_only_defaults],
    "practice": [_gains_only_defaults, _gains_only_defaults],
    "statistics": [_recent_hands_gain_players, _totals_become_a_share],
    "rules": [_gains_only_defaults],
    "online": [_gains_only_defaults, _seat_becomes_a_room],  # no release wrote version 1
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
