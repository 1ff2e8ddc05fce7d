"""python -m game.coach.making: finds the puzzles or a season of daily deals, or checks the deals.

It notes its progress in build/making/, so it can be stopped and run again. The same networks
and arguments give the same files.
"""

import argparse
import json
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

from game import ASSETS
from game.bots import levels
from game.coach import daily, puzzles
from game.coach.making.dailies import FACES, gain_in, place_for, played
from game.coach.making.puzzles import Quota, found_in
from game.coach.puzzles import Puzzle
from game.codec import decode, encode
from game.engine.rules import PRESETS

_HANDS: Final = len(FACES)  # a day has one for each dealer


class Checkpoint:
    """Answers that were worked out before with the same networks, one to a line."""

    def __init__(self, name: str) -> None:
        networks = b"".join(path.read_bytes() for path in sorted(ASSETS.glob("kernel/*.net")))
        self._path = Path(f"build/making/{name}-{sha256(networks).hexdigest()[:8]}.jsonl")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch()
        whole_lines = self._path.read_text("utf-8").split("\n")[:-1]
        self._known = dict(map(json.loads, whole_lines))

    def answer(self, key: str, work: Callable[..., object], *arguments: object) -> Any:
        if key not in self._known:
            self._known[key] = work(*arguments)
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        return self._known[key]


def make_puzzles(hands: int) -> None:
    checkpoint, quota = Checkpoint("puzzles"), Quota()
    found: list[Puzzle] = []

    def search(number: int) -> object:
        return encode(tuple(found_in(number, quota)))

    for number in range(hands):
        for data, key in checkpoint.answer(str(number), search, number):
            found.append(puzzle := decode(Puzzle, data))
            quota.count(puzzle.theme, key, puzzle.difficulty)
    _write(puzzles.FILE, "[]", (json.dumps(list(encode(each).values())) for each in found))
    print(f"{len(found)} puzzles")


def make_season(start: date, days: int) -> None:
    seasons = daily.seasons() if daily.TABLE.exists() else {}
    if seasons and start <= max(date.today(), date.fromisoformat(max(seasons))):
        raise SystemExit("A new season must start after today, and after the last one.")
    checkpoint = Checkpoint(f"dailies-{days}")

    def shuffles(preset: str) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in range(_HANDS)]
        shuffle = 0
        while wanted := [number for number in range(_HANDS) if len(found[number]) < days]:
            wanted.sort(key=lambda number: len(found[number]))
            number = checkpoint.answer(f"{preset}/{shuffle}", place_for, preset, shuffle, wanted)
            if number is not None:
                found[number].append(shuffle)
            shuffle += 1
        return found

    season = {preset: shuffles(preset) for preset in PRESETS}
    every = (seasons | {start.isoformat(): season}).items()
    _write(daily.TABLE, "{}", (f'"{day}": {json.dumps(each)}' for day, each in every))


def check_deals(start: date, days: int) -> None:
    """Play the script and the expert at the game's own table, and count the ties."""
    for preset in PRESETS:
        leads = []
        for day in ((start + timedelta(offset)).isoformat() for offset in range(days)):
            for number in range(_HANDS):
                table = daily.daily_hand(day, preset, number), f"daily/{preset}/{day}", number
                plays = (played(*table, levels.BUDGET, seat) for seat in (daily.SEAT, None))
                script, expert = map(gain_in, plays)
                leads.append(script - expert)
        ahead = sum(lead > 0 for lead in leads)
        print(f"{preset}: of {len(leads)} hands the script ties {leads.count(0)} and wins {ahead}")


def _write(path: Path, brackets: str, lines: Iterable[str]) -> None:
    path.write_text(f"{brackets[0]}\n" + ",\n".join(lines) + f"\n{brackets[1]}\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m game.coach.making")
    parser.add_argument("what", choices=("puzzles", "dailies", "check"))
    parser.add_argument("--hands", type=int, default=1450, help="to look for puzzles in")
    parser.add_argument("--start", type=date.fromisoformat, default=date.today() + timedelta(1))
    parser.add_argument("--days", type=int, default=91, help="to find deals for, or to check")
    args = parser.parse_args()
    if args.what == "puzzles":
        make_puzzles(args.hands)
    else:
        (make_season if args.what == "dailies" else check_deals)(args.start, args.days)
