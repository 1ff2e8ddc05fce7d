"""Release 43aeb67 printed and stored exactly this. Only a corrected wrong result may change it."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.released.transcript import transcript

DIGESTS = json.loads(Path(__file__).with_name("43aeb67.json").read_text())


@pytest.mark.parametrize(
    ("part", "seed"), [(part, seed) for part in DIGESTS for seed in range(len(DIGESTS[part]))]
)
def test_it_prints_and_stores_what_the_release_did(part, seed):
    assert sha256(transcript(part, seed).encode()).hexdigest()[:16] == DIGESTS[part][seed]
