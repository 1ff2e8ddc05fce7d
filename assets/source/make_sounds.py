"""Synthesise assets/sounds: raw 16-bit mono at 22,050 Hz, which needs no decoder anywhere.

pip install '.[art]' && python assets/source/make_sounds.py

A struck thing is the sum of its decaying modes, and friction is shaped noise. See
docs/code/sound.md.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 22_050
SA = 293.66  # D, to which the tabla and the santoor are both tuned
BILAWAL = (1, 9 / 8, 5 / 4, 4 / 3, 3 / 2, 5 / 3, 15 / 8)  # the major scale, in just intonation
RE, GA, PA, DHA, NI = (SA * BILAWAL[step] for step in (1, 2, 4, 5, 6))
KOMAL_RE, TIVRA_MA = SA * 16 / 15, SA * 45 / 32
# Loudness by role: decibels from full scale in the loudest tenth of a second, on a phone.
FAINT, SOFT, PLAIN, LOUD = -31, -26, -22, -18
PHONE_HZ = 400  # a phone's speaker gives little below this
Wave = NDArray[np.float64]
Mode = tuple[float, float, float]  # hertz, strength, and the seconds in which it falls to 1/e


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def _band(wave: Wave, low: float, high: float) -> Wave:
    """Second-order Butterworth edges. They are causal, so nothing is heard before a stroke."""
    size = len(wave) + RATE // 4
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    below, above = s / low, s / high
    gain = below**2 / (below**2 + 2**0.5 * below + 1) / (above**2 + 2**0.5 * above + 1)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain, size)[: len(wave)]


def _faded(wave: Wave, seconds: float) -> Wave:
    left = np.arange(len(wave))[::-1] / (seconds * RATE)
    return np.asarray(wave * np.sin(np.minimum(1, left) * np.pi / 2) ** 2)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each wave from its time in seconds."""
    placed = [(round(time * RATE), part) for time, part in parts]
    wave = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        wave[start : start + len(part)] += part
    return wave


def together(*parts: Wave) -> Wave:
    return mix(*((0, part) for part in parts))


def struck(modes: Iterable[Mode], contact: float, bend: float = 0, settle: float = 0.03) -> Wave:
    """A longer contact is softer. The pitch starts off by `bend`, as a stretched skin's does."""
    audible = [mode for mode in modes if mode[0] < 0.42 * RATE]
    t = _times(5 * max(decay for _, _, decay in audible))
    bent = t + bend * settle * (1 - np.exp(-t / settle))
    rings = [size * np.sin(2 * np.pi * hz * bent) * np.exp(-t / life) for hz, size, life in audible]
    blow = np.hanning(max(3, round(contact * RATE) + 2))
    return _faded(np.convolve(np.sum(rings, 0), blow / blow.sum()), t[-1] / 4)


def friction(low: float, high: float, rise: float, fall: float, seed: int) -> Wave:
    t = _times(2 * rise + 6 * fall)
    noise = _band(np.random.default_rng(seed).normal(size=len(t)), low, high)
    swell = np.sin(np.minimum(1, t / rise) * np.pi / 2) ** 2
    return _faded(noise / noise.std() * swell * np.exp(-np.maximum(0, t - rise) / fall), fall)


def wood(pitch: float, life: float = 0.02, contact: float = 0.0006) -> Wave:
    """A knock on a board, whose modes are not in tune with each other."""
    shape = ((1, 1), (1.58, 0.8), (2.31, 0.7), (3.19, 0.5), (4.47, 0.35), (6.1, 0.2))
    return struck([(pitch * n, size, life / n**0.6) for n, size in shape], contact)


def slap(pitch: float, lag: float, slide: float, seed: int) -> Wave:
    """A card's edge lands, its face follows on a puff of air, and it slides on the cloth."""
    card = struck([(pitch * n, 1 / n, 0.006) for n in (1, 1.7, 2.6)], 0.0003)
    return mix(
        (0, 0.22 * friction(1500, 4500, 0.0006, 0.003, seed)),
        (lag, 0.55 * friction(pitch * 0.6, pitch * 2.6, 0.001, 0.012, seed + 1)),
        (lag, together(0.5 * card, 0.35 * wood(pitch / 4.6, 0.022, 0.0015))),
        (lag, 0.07 * friction(1200, 3600, 0.012, slide, seed + 2)),
    )


def riffle() -> Wave:
    """Two halves of the pack flick past the thumbs, faster as they thin, and are squared."""
    chance = np.random.default_rng(32)
    flicks = []
    for card in range(32):
        along = card / 31
        time = 0.33 * along**0.8 + chance.uniform(0, 0.004)
        force = (0.45 + 0.55 * np.sin(np.pi * along)) * chance.uniform(0.6, 1)
        pitch = (900, 1150)[card % 2] * (1 + 0.4 * along)
        flicks.append((time, force * friction(pitch, pitch * 2.6, 0.0005, 0.0028, card)))
    air = 0.08 * friction(500, 2200, 0.16, 0.06, 40)
    return mix(*flicks, (0, air), (0.39, 0.8 * slap(820, 0.004, 0.008, 41)))


def dealing() -> Wave:
    """Eight cards are pulled from the pack, and land nearer or farther round the table."""
    cards = []
    for card in range(8):
        time, seat = 0.076 * card + 0.004 * (card % 3), card % 4
        landing = slap((1050, 1300, 1180, 900)[seat], 0.003, 0.012, 50 + 3 * card)
        cards.append((time, 0.1 * friction(1400, 4000, 0.018, 0.008, 80 + card)))
        cards.append((time + 0.034, (0.8, 0.6, 0.75, 1)[seat] * landing))
    return mix(*cards)


def gathering() -> Wave:
    """Four cards are swept over the cloth and meet."""
    meeting = [
        (0.12 + 0.017 * n, 0.3 * friction(900, 3000, 0.001, 0.004, 91 + n)) for n in range(3)
    ]
    sweep = 0.3 * friction(550, 2000, 0.09, 0.035, 90)
    return mix((0, sweep), *meeting, (0.18, 0.35 * wood(330, 0.014, 0.001)))


def santoor(pitch: float, life: float, contact: float = 0.0003) -> Wave:
    """Three stiff strings, not quite in unison, struck near the bridge over a wooden box."""
    modes = [
        (
            pitch * n * (1 + 0.00012 * n * n) * 2 ** (cents / 1200),
            size * np.sin(np.pi * n / 7.3) / n * min(1, pitch * n / 520),  # a small box has no bass
            life * lasting / (1 + 0.18 * (n - 1)),
        )
        for n in range(1, 13)
        for cents, size, lasting in ((-2, 0.6, 0.35), (0, 1.2, 1), (2.5, 0.4, 0.8))
    ]
    return together(0.6 * struck(modes, contact), 0.08 * wood(410, 0.012))


def tremolo(pitch: float, seconds: float, first: float, last: float) -> Wave:
    """The santoor sustains a note by both hammers in turn."""
    times = np.arange(0, seconds, 0.052)
    forces = np.geomspace(first, last, len(times)) * np.resize([1, 0.8], len(times))
    # Whole periods apart, or one stroke would cancel the last one's fundamental.
    times = np.round(times * pitch) / pitch
    stroke = santoor(pitch, 0.09)
    return mix(*((float(t), force * stroke) for t, force in zip(times, forces, strict=True)))


def na(pitch: float = SA, life: float = 0.13) -> Wave:
    """The treble drum's rim. Its loaded skin is harmonic, and a finger damps the lowest mode."""
    shape = ((1.07, 0.15, 0.25), (2, 1, 1), (2.008, 0.3, 0.8), (3, 0.9, 0.8), (4, 0.5, 0.55))
    shape_above = ((5.02, 0.35, 0.35), (6.1, 0.16, 0.15), (7.3, 0.1, 0.1))
    modes = [(pitch * n, size, life * lasting) for n, size, lasting in (*shape, *shape_above)]
    finger = friction(1400, 4500, 0.0004, 0.003, 7)
    return together(0.4 * struck(modes, 0.0003, 0.012), 0.14 * finger)


def ge(life: float = 0.13, bend: float = -0.24) -> Wave:
    """The bass drum, pressed up in pitch by the wrist. Its overtones carry it on a phone."""
    shape = ((1, 1, 1), (2, 0.5, 0.7), (2.95, 0.35, 0.5), (4.05, 0.28, 0.35), (5.2, 0.2, 0.2))
    modes = [(PA / 4 * n, size, life * lasting) for n, size, lasting in shape]
    return 0.4 * struck(modes, 0.0012, bend, 0.09)


def te(pitch: float, seed: int) -> Wave:
    """A closed stroke: the fingers stay on the skin."""
    return together(0.3 * wood(pitch, 0.016), 0.16 * friction(700, 3000, 0.0005, 0.006, seed))


def dha(life: float = 0.13) -> Wave:
    return together(na(SA, life), ge(life))


def tihai() -> Wave:
    """Dha tirakita dha, three times with a beat's rest between. The last dha is sam."""
    beat = 0.14
    tirakita = [te(pitch, seed) for seed, pitch in enumerate((520, 460, 300, 560))]
    quick = [(beat * (1 + n / 2), stroke) for n, stroke in enumerate(tirakita)]
    phrase = mix((0, 0.75 * dha(0.08)), *quick, (3 * beat, dha(0.1)))
    sam = together(0.2 * dha(0.22), *(0.13 * santoor(p, 0.4) for p in (SA, PA, 2 * SA, 2 * GA)))
    return mix(*((5 * beat * n, phrase) for n in range(3)), (13 * beat, sam))


def melody(gap: float, *pitches: float, last: float, contact: float = 0.0003) -> Wave:
    """On the santoor. The last note is left to ring."""
    lives = [0.16] * (len(pitches) - 1) + [last]
    notes = [santoor(pitch, life, contact) for pitch, life in zip(pitches, lives, strict=True)]
    return mix(*((gap * index, note) for index, note in enumerate(notes)))


def bid(step: int) -> Wave:
    pitch = SA * BILAWAL[step % 7] * 2 ** (step // 7)
    return together(santoor(pitch, 0.12), 0.3 * na(pitch / 2, 0.05))


def score() -> dict[str, tuple[Wave, float, int]]:
    """Each sound, with its length in seconds and its loudness."""
    cards = (760, 0.006, 0.02), (1000, 0.013, 0.03), (1300, 0.004, 0.014), (880, 0.02, 0.024)
    thump = together(slap(900, 0.002, 0.02, 20), 0.7 * wood(210, 0.045), ge(0.07, 0.35))
    # Ni and the sharp fourth both lean on a note that does not come.
    suspense = mix((0, tremolo(NI, 0.55, 0.25, 1)), (0.026, tremolo(TIVRA_MA, 0.52, 0.15, 0.6)))
    flourish = melody(0.035, PA, DHA, 2 * SA, 2 * GA, 2 * PA, last=0.3)
    king = together(santoor(PA, 0.2), 0.7 * santoor(NI, 0.2))
    queen = together(santoor(2 * SA, 0.2), 0.7 * santoor(2 * GA, 0.2))
    challenge = together(dha(0.14), 0.45 * santoor(2 * KOMAL_RE, 0.16))
    rising = melody(0.1, PA, DHA, 2 * SA, 2 * RE, 2 * GA, last=0.3)
    consoling = melody(0.25, 2 * SA, DHA, PA, GA, RE, SA, last=0.5, contact=0.0008)
    return {
        **{f"card-{n}": (slap(*card, 4 * n), 0.16, SOFT) for n, card in enumerate(cards, 1)},
        "ruff": (thump, 0.32, PLAIN),
        "shuffle": (riffle(), 0.49, SOFT),
        "deal": (dealing(), 0.7, SOFT),
        "gather": (gathering(), 0.28, FAINT),
        **{f"bid-{15 + step}": (bid(step), 0.36, PLAIN) for step in range(-1, 14)},
        "pass": (wood(425, 0.026, 0.0008), 0.16, SOFT),
        "turn": (melody(0.09, PA, 2 * SA, last=0.16, contact=0.0014), 0.5, SOFT),
        "call": (together(suspense, 0.5 * ge(0.25, -0.3)), 0.7, PLAIN),
        "reveal": (mix((0, 0.8 * dha()), (0, 0.7 * flourish)), 0.9, LOUD),
        "pair": (mix((0, king), (0.17, queen)), 0.85, LOUD),
        "double": (mix((0, 0.8 * dha(0.06)), (0.15, challenge)), 0.65, LOUD),
        "point": (wood(1180, 0.007, 0.0003), 0.06, FAINT),
        "won": (mix((0, 0.5 * na()), (0, rising), (0.4, 0.7 * dha())), 1.2, LOUD),
        "lost": (melody(0.19, PA, GA, RE, last=0.26, contact=0.0008), 1.1, PLAIN),
        "tihai": (tihai(), 2.6, LOUD),
        "match-lost": (mix((0, consoling), (1.25, 0.4 * santoor(PA, 0.45, 0.001))), 2.3, PLAIN),
        "refuse": (mix((0, te(290, 5)), (0.085, 0.8 * te(235, 6))), 0.2, SOFT),
    }


def finished(wave: Wave, seconds: float, decibels: int) -> NDArray[np.int16]:
    """In a small room, cut to length, and brought to its loudness."""
    echoes = friction(300, 3000, 0.012, 0.045, 29)
    room = mix((0, np.ones(1)), (0.007, 0.2 * echoes / np.linalg.norm(echoes)))
    heard = mix((0.002, np.convolve(wave, room)), (seconds, np.zeros(1)))[: round(seconds * RATE)]
    heard = _faded(_band(heard, 70, 7000), seconds / 5)
    power = np.convolve(_band(heard, PHONE_HZ, RATE) ** 2, np.full(RATE // 10, 10 / RATE))
    heard *= 10 ** (decibels / 20) / power.max() ** 0.5
    # The lowest four bits are dropped. They lie over 70 dB down, and would not compress.
    return np.asarray(np.round(heard.clip(-0.99, 0.99) * 2048) * 16, "<i2")


def main() -> None:
    for old in SOUNDS.glob("*.pcm"):
        old.unlink()
    for name, sound in score().items():
        (SOUNDS / f"{name}.pcm").write_bytes(finished(*sound).tobytes())


if __name__ == "__main__":
    main()
