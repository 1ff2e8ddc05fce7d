"""python tests/released/transcript.py PART FIRST LAST: what the game prints and stores.

It prints a line of JSON for each seed. It uses only what every release has, so run from another
checkout with PYTHONPATH=. it gives that release's transcript, to compare with this one's.
"""

import io
import json
import os
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.cli import main
from game.engine import Hand, IllegalActionError, Rules, position, write_record
from game.host.window import Window
from game.ui import loop

SWITCH = "off on"
OPTIONS = {
    "target": "2 3 6 12",
    "direction": "clockwise counter",
    "min_bid": "15 16 17",
    "auction": "rounds open duel",
    "no_bid": "opener dealer redeal",
    "double_from": "off 20 21",
    "reveal": "optional forced",
    "caller": "free trump overtrump",
    "unrevealed": "score annul",
    "pair": "off after-win after-reveal",
    "doubling": "off redouble set",
    **dict.fromkeys(("last_trick", "pair_limits", "seventh_card", "no_trump"), SWITCH),
    **dict.fromkeys(("single_hand", "under_half", "all_tricks"), SWITCH),
    **dict.fromkeys(("redeal_pointless", "redeal_jacks", "redeal_trumpless"), SWITCH),
}
CARDS = [rank + suit for suit in "SHDC" for rank in ("7", "8", "Q", "K", "10", "A", "9", "J")]
WORDS = ["pass", "reveal", "pair", "no-pair", "double", "redouble", "set", "single"]
TRUMPS = ["trump:S", "trump:H", "trump:D", "trump:C", "trump:7th", "trump:none"]
MOVES = [*CARDS, *WORDS, *TRUMPS, *map(str, range(14, 30))]
PUBLISHED = ("screen", "controls", "hand", "score", "text", "focus", "language")
ADDED = {
    *("records", "expert_records", "scoresheets", "rating", "climbed", "faces", "rule_sets"),
    *("auto_play", "long_shots", "vibration", "cloth", "card_back"),
}
ADDED_TO_REVIEW = {"loss_of"}
ADDED_TO_POSITION = ("loss", "trump_card", "reverse")
LEVELS = ("easy", "normal", "expert")


def any_rules(rng):
    return " ".join(f"{name}={rng.choice(values.split())}" for name, values in OPTIONS.items())


def any_move(legal, rng):
    """Not so often a wild bid or a single hand."""
    if legal[-1].isdigit() and rng.random() < 0.95:
        legal = legal[:2]
    return "pass" if legal[-1] == "single" and rng.random() < 0.9 else rng.choice(legal)


def random_hand(rng):
    """Yields one Hand, before each of its actions and after the last."""
    pack = rng.sample(range(32), 32)
    deal, score = [pack[seat::4] for seat in range(4)], (rng.randint(-1, 1), rng.randint(-1, 1))
    hand = Hand(Rules.parse(any_rules(rng)), rng.randrange(4), deal, score)
    yield hand
    while hand.legal():
        hand.act(any_move(hand.legal(), rng))
        yield hand


def command(*arguments, record=""):
    out, stdin = io.StringIO(), io.TextIOWrapper(io.BytesIO(record.encode()))
    with redirect_stdout(out), redirect_stderr(out), patch("sys.stdin", stdin):
        status = main(list(arguments))
    return status, out.getvalue()


def rules(rng):
    """Each position, record and story, and the refusal of a few wrong actions."""
    for hand in random_hand(rng):
        record = write_record(hand)
        known = {k: v for k, v in position(hand).items() if k not in ADDED_TO_POSITION}
        yield known, record, command("replay", "-", record=record)
        for wrong in ("pair", rng.choice(WORDS), *rng.sample([*MOVES, "trump:?", "", "js"], 3)):
            if wrong not in hand.legal():
                try:
                    hand.act(wrong)
                except IllegalActionError as error:
                    yield str(error)


def advice(rng):
    """The keys of what `suggest`, `review` and `arena` print. The bots' opinions may change."""
    for hand in random_hand(rng):
        record = write_record(hand)
        options = ("--level", rng.choice(LEVELS), "--seed", "5", "--json")
        status, printed = command("suggest", "-", *options, record=record)
        yield status, printed if status else sorted(json.loads(printed))
    status, printed = command("review", "-", "--seat", rng.choice("SWNE"), "--json", record=record)
    keys = {key for each in json.loads(printed)["decisions"] for key in each}
    yield status, sorted(keys - ADDED_TO_REVIEW)
    entrants = rng.sample(["easy", "normal:no-double", "expert:100", "yardstick:10"], 2)
    options = ("--rules", any_rules(rng), "--deals", "2", "--jobs", "1", "--json")
    yield sorted(json.loads(command("arena", *entrants, *options)[1].splitlines()[-1]))


def played(rng, people, aids):
    """Two hands in the window: what it shows and what it has stored, whenever it waits."""
    folder = Path(os.environ["TWENTYNINE_DATA"])
    settings = {"version": 1, "people": people, "rules": any_rules(rng), "welcomed": True}
    (folder / "settings.json").write_text(json.dumps(settings))
    host = Window((640, 360))
    pygame.event.clear()
    host.address = f"?speed=instant&seed={rng.random()}&level={rng.choice(LEVELS)}"
    app, now, hands = loop.start(host), 0, 0
    while hands < 2:
        while app.frame(now := now + 1) is not None:
            pass
        shown, ids = host.published, [control["id"] for control in host.published["controls"]]
        stored = {path.stem: path.read_text() for path in sorted(folder.iterdir())}
        del stored["settings"]
        stored = {name: as_version_1(json.loads(text)) for name, text in stored.items()}
        yield {key: shown[key] for key in PUBLISHED}, stored
        hands += shown["screen"] == "hand-summary"
        moves = [name for name in ids if name in MOVES]
        tools = [name for name in ids if name in aids]
        if tools and rng.random() < 0.12:
            chosen = rng.choice(tools)
        elif moves:
            chosen = any_move(moves, rng)
        else:
            chosen = next(name for name in ("play", "rematch", "continue") if name in ids)
        control = shown["controls"][ids.index(chosen)]
        place = control["x"] + control["w"] / 2, control["y"] + control["h"] / 2
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.event.Event(kind, pos=place, button=1))


def as_version_1(item):
    """Without what later versions have added."""
    item = {key: value for key, value in item.items() if key not in ADDED} | {"version": 1}
    if "recent" in item:
        item["recent"] = [{k: v for k, v in h.items() if k != "players"} for h in item["recent"]]
    if "players" in item:
        item["players"] = [{"level": p["level"], "name": p["name"]} for p in item["players"]]
    return json.dumps({"version": 1, **item})


def window(rng):
    seats = rng.sample(range(4), rng.choice([1, 1, 2, 3, 4]))
    return played(rng, [seat in seats for seat in range(4)], ("hint", "undo", "play-out"))


def saves(rng):
    """With four people, so that it outlasts any change to the bots or the words."""
    return (stored for _, stored in played(rng, [True] * 4, ("hint",)))


def transcript(part, seed):
    dice = Random(seed)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, TWENTYNINE_DATA=folder, SDL_VIDEODRIVER="dummy", LANGUAGE="en"),
        patch("os.urandom", dice.randbytes),
        patch("game.bots.levels.WORK", 150),
    ):
        steps = {"rules": rules, "advice": advice, "window": window, "saves": saves}[part]
        return json.dumps(list(steps(Random(f"{part}/{seed}"))))


if __name__ == "__main__":
    for number in range(int(sys.argv[2]), int(sys.argv[3])):
        print(transcript(sys.argv[1], number), flush=True)
