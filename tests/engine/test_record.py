"""The strict reader, for what programs wrote."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import game.engine
from game import ASSETS
from game.engine.errors import RecordError
from game.engine.record import Record, read_record, write_record
from tests.hands import finished, hand, random_rules

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = (SAMPLES / "record-1.txt").read_text()


def records_in(data):
    if isinstance(data, str) and data.startswith("Rules: "):
        yield data
    elif isinstance(data, list | dict):
        for item in data.values() if isinstance(data, dict) else data:
            yield from records_in(item)


def test_every_stored_record_and_lesson_reads_as_it_would_if_pasted():
    stored = [json.loads(path.read_bytes()) for path in SAMPLES.glob("*.json")]
    lessons = [path.read_text("utf-8") for path in (ASSETS / "lessons").glob("*.txt")]
    texts = [SAMPLE, *records_in(stored), *lessons]
    assert len(texts) > 15
    for text in texts:
        assert Record.of(read_record(text)) == Record.of(game.engine.read_record(text))


@pytest.mark.parametrize("read", [read_record, game.engine.read_record], ids=["strict", "pasted"])
def test_whatever_is_written_is_read_back(read):
    rng = Random(1)
    for seed in range(60):
        whole = finished(seed, random_rules(rng))
        current = whole.rewound(rng.randint(0, len(whole.turns)))
        if current.pending and seed % 2:
            current.apply(current.pending.seat, current.pending.actions[0], by_stand_in=True)
        if current.phase == "play" and seed % 3:
            current.play_out()
        assert Record.of(read(write_record(current))) == Record.of(current)


def test_the_two_comments_are_fields():
    text = write_record(hand("16 pass pass pass trump:S JS")) + (
        "  # The result was settled, and the game played the rest.\n"
        "  10S QS\n"
        "  # A bot stood in for an absent player at actions 2 6\n"
    )
    record = Record.of(read_record(text))
    assert (record.played_out, record.stood_in, len(record.actions)) == (6, (2, 6), 8)
    assert write_record(record.to_hand()) == text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Rules:", "A title\nRules:", "line 1: 'A title' is not a new field"),
        ("Score:", "score:", "line 2: .* is not a new field"),
        ("East:  8S", "West:  8S", "line 7: .* is not a new field"),
        ("Dealer: East\n", "", "no 'Dealer:' line"),
        ("Dealer: East", "Dealer: E", "the dealer must be"),
        ("Rules:", "Version: 2\nRules:", "reads version 1"),
        ("royals", "royal", "unknown preset"),
        ("NS 2", "NS - 2", "the score must look like"),
        ("NS 2", "NS 4", "already over"),
        ("JS 9S", "J♠ 9S", "'J♠' is not a card"),
        ("AD KD", "AD KH", "a deal is the 32 cards"),
        ("17 pass", "17 P", "'P' is not a bid"),
        ("trump:S", "trump:?", "is not a bid"),
        ("16 17", "16 16", "action 2: 16 is not legal for West"),
        pytest.param("South leads", "#" * 70_000, "over 64 KB", id="long"),
    ],
)
def test_nothing_is_guessed(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(SAMPLE.replace(old, new))


def test_the_engine_loads_neither_the_pasted_reader_nor_the_translations():
    check = (
        "import sys, game.engine.record, game.engine.opening, game.engine.outlook\n"
        "game.engine.record.read_record(sys.stdin.read())\n"
        "print([name for name in ('game.pasted', 'game.words') if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", check], input=SAMPLE.encode(), capture_output=True)
    assert done.stdout.strip() == b"[]"
