"""Synthesise assets/sounds: raw 16-bit mono at 22,050 Hz, which needs no decoder anywhere.

pip install '.[art]' && python assets/source/make_sounds.py
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 22_050
SA, RE, GA, PA, DHA = 392.0, 441.0, 490.0, 588.0, 653.3  # the notes of raga Bhupali
Wave = NDArray[np.float64]


def _times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def rustle(seconds: float, decay: float, softness: int) -> Wave:
    t = _times(seconds)
    noise = np.convolve(np.random.default_rng(29).normal(size=len(t)), np.hanning(softness), "same")
    return np.asarray(noise / abs(noise).max() * np.exp(-t * decay) * np.minimum(1, t * decay * 3))


def pluck(pitch: float, seconds: float = 0.4) -> Wave:
    """A santoor-like string."""
    t = _times(seconds)
    tones = np.sum(
        [np.sin(2 * np.pi * pitch * n * t) * np.exp(-t * (6 + 5 * n)) / n for n in range(1, 6)], 0
    )
    return np.asarray(0.35 * tones * np.minimum(1, t * 900) * (1 - t / seconds))


def drum(pitch: float, bend: float) -> Wave:
    """A tabla stroke."""
    t = _times(0.16)
    phase = 2 * np.pi * pitch * (t + bend * t * t)
    return (
        0.5 * (np.sin(phase) + 0.4 * np.sin(2 * phase)) * np.exp(-t * 32) * np.minimum(1, t * 1500)
    )


def phrase(gap: float, *parts: Wave) -> Wave:
    step = int(gap * RATE)
    wave = np.zeros(step * len(parts) + max(map(len, parts)))
    for index, part in enumerate(parts):
        wave[index * step : index * step + len(part)] += part
    return np.trim_zeros(wave, "b")


def main() -> None:
    sounds = {
        "card": rustle(0.07, 70, 7),
        "deal": phrase(0.07, *[0.6 * rustle(0.06, 80, 5)] * 4),
        "gather": 0.7 * rustle(0.2, 20, 15),
        "bid": drum(SA, 0),
        "refuse": drum(140, 1.5),
        "reveal": phrase(0.09, pluck(PA), pluck(2 * SA)),
        "won": phrase(0.09, *map(pluck, (SA, GA, PA, DHA, 2 * SA))),
        "lost": phrase(0.14, *map(pluck, (RE, SA, DHA / 2))),
    }
    for name, wave in sounds.items():
        # The lowest bits are dropped: nobody hears them, and the download halves.
        samples = np.round(wave.clip(-1, 1) * 1100) * 16
        (SOUNDS / f"{name}.pcm").write_bytes(samples.astype("<i2").tobytes())


if __name__ == "__main__":
    main()
