"""What can be known of the sounds without ears."""

from itertools import combinations, pairwise

import numpy as np
import pygame
import pytest

from game import ASSETS
from game.host import base
from game.host.base import SOUND_RATE as RATE
from game.host.native import window

CARDS = [f"card-{n}" for n in range(1, 5)]
BIDS = [f"bid-{n}" for n in range(14, 29)]
ROLES = {
    -31: ["gather", "point"],
    -26: [*CARDS, "shuffle", "deal", "pass", "turn", "refuse"],
    -22: [*BIDS, "ruff", "call", "lost", "match-lost"],
    -18: ["reveal", "pair", "double", "won", "tihai"],
}
DECIBELS = {name: level for level, names in ROLES.items() for name in names}


def wave(name):
    return np.fromfile(ASSETS / f"sounds/{name}.pcm", "<i2") / 32768


def spectrum(samples):
    """Power at each whole number of hertz."""
    return abs(np.fft.rfft(samples[:RATE], RATE)) ** 2


def likeness(first, second):
    """The correlation at the best lag."""
    best = abs(np.correlate(first, second, "full")).max()
    return best / np.linalg.norm(first) / np.linalg.norm(second)


def test_these_are_all_the_sounds():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == set(DECIBELS)


@pytest.mark.parametrize("name", DECIBELS)
def test_a_sound_is_clean_prompt_and_as_loud_on_a_phone_as_its_role(name):
    samples = wave(name)
    peak = abs(samples).max()
    assert peak < 0.9 and abs(samples.mean()) < 1e-4
    assert abs(samples[:20]).max() < 0.001 and abs(samples[-20:]).max() < 0.001
    assert np.argmax(abs(samples) > peak / 20) < 0.025 * RATE

    hertz, parts = np.fft.rfftfreq(len(samples), 1 / RATE), np.fft.rfft(samples)
    share = abs(parts) ** 2 / (abs(parts) ** 2).sum()
    assert share[(hertz > 400) & (hertz < 6000)].sum() > 0.3
    assert share[hertz > 9000].sum() < 0.005, "a click or a hiss"

    on_a_phone = np.fft.irfft(parts * hertz**2 / np.hypot(hertz**2, 400**2))
    loudest = np.convolve(on_a_phone**2, np.ones(RATE // 10)).max() / (RATE // 10)
    assert 10 * np.log10(loudest) == pytest.approx(DECIBELS[name], abs=1.5)


def test_each_bid_is_at_least_a_semitone_above_the_last():
    def pitch(name):
        power = spectrum(wave(name))
        return max(range(200, 1500), key=lambda hz: power[hz] * power[2 * hz] * power[3 * hz])

    assert all(1.05 < high / low < 1.14 for low, high in pairwise(map(pitch, BIDS)))


def test_the_slaps_differ_and_a_ruff_is_deeper_than_any():
    assert all(likeness(wave(a), wave(b)) < 0.6 for a, b in combinations(CARDS, 2))
    depth = {n: spectrum(wave(n))[:300].sum() / spectrum(wave(n)).sum() for n in [*CARDS, "ruff"]}
    assert depth.pop("ruff") > 1.5 * max(depth.values())


def test_a_missing_sound_is_silent_and_plays_once_it_is_there(tmp_path, monkeypatch):
    for module in (base, window):
        monkeypatch.setattr(module, "ASSETS", tmp_path)
    (tmp_path / "art").symlink_to(ASSETS / "art")
    pygame.mixer.quit()
    host = window.Window()
    host.sound("tihai")
    base.Host.sound(host, "tihai")
    assert not pygame.mixer.get_init()
    (tmp_path / "sounds").symlink_to(ASSETS / "sounds")
    host.sound("tihai")
    assert pygame.mixer.get_busy()
    host.window.destroy()
