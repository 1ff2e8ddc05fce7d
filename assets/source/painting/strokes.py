"""Marks to draw with. Paths that are measured or mirrored use only absolute M, L, Q and C."""

import re
from cmath import exp
from collections.abc import Iterator
from itertools import pairwise
from math import comb, pi, sin
from zlib import crc32

from painting.colours import INK, deeper, mix


def path(d: str, fill: str = "none", stroke: str = INK, width: float = 2.2, more: str = "") -> str:
    return f'<path d="{d}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" {more}/>'


def flat(d: str, fill: str) -> str:
    return path(d, fill, "none")


def line(d: str, colour: str = INK, width: float = 2.2) -> str:
    return path(d, stroke=colour, width=width)


def cord(d: str, colour: str, width: float, edge: float = 2) -> str:
    """A thick line with an ink edge."""
    return line(d, INK, width + 2 * edge) + line(d, colour, width)


def dot(x: float, y: float, r: float, fill: str, stroke: str = "none", width: float = 1.6) -> str:
    return path(oval(x, y, r, r), fill, stroke, width)


def beads(d: str, colour: str, size: float, gap: float) -> str:
    return path(d, stroke=colour, width=size, more=f'stroke-dasharray="0 {gap}"')


def pearls(d: str, colour: str, size: float) -> str:
    """Beads that touch, each with an ink edge."""
    return beads(d, INK, size + 3, size + 1.2) + beads(d, colour, size, size + 1.2)


def stitched(d: str, colour: str, width: float = 2, length: float = 6) -> str:
    dashes = f'stroke-dasharray="{length} {length * 0.4 + width}"'
    return path(d, stroke=colour, width=width, more=dashes)


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def at(x: float, y: float, *parts: str, turn: float = 0, size: float = 1) -> str:
    return moved(f"translate({x} {y}) rotate({turn}) scale({size})", *parts)


def flipped(*parts: str) -> str:
    return moved("scale(-1 1)", *parts)


def mirrored(*parts: str) -> str:
    return "".join(parts) + flipped(*parts)


def ring(count: int, *parts: str, turn: float = 0) -> str:
    return "".join(moved(f"rotate({(i + turn) * 360 / count})", *parts) for i in range(count))


def within(d: str, *parts: str) -> str:
    name = f"c{crc32(d.encode())}"
    clip = f'<clipPath id="{name}"><path d="{d}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{"".join(parts)}</g>'


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"A{across} {down} 0 0 1"
    return f"M{x - across} {y}{arc} {x + across} {y}{arc} {x - across} {y}Z"


def petal(start: float, end: float, width: float) -> str:
    near, far = start + (end - start) * 0.3, start + (end - start) * 0.7
    side = f"{width} {-near} {width * 0.55} {-far} 0 {-end}"
    return f"M0 {-start}C{side}C{-width * 0.55} {-far} {-width} {-near} 0 {-start}Z"


def scalloped(count: int, radius: float, depth: float) -> str:
    def place(step: float, away: float) -> complex:
        return away * exp(2j * pi * step / count)

    lobes = (
        "C" + _written(place(i, radius + depth), place(i + 1, radius + depth), place(i + 1, radius))
        for i in range(count)
    )
    return f"M{radius} 0{''.join(lobes)}Z"


def _written(*points: complex) -> str:
    return " ".join(f"{point.real:.2f} {point.imag:.2f}" for point in points)


def _curves(d: str) -> Iterator[list[complex]]:
    """The control points of each segment of one unbroken path."""
    pen = 0j
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", d):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command != "M":
            yield [pen, *points]
        pen = points[-1]


def whole(half: str) -> str:
    """A symmetrical outline, from its right half."""
    right = [*_curves(half)]
    left = [[-point.conjugate() for point in curve[::-1]] for curve in right[::-1]]
    steps = ("LQC"[len(curve) - 2] + _written(*curve[1:]) for curve in left)
    return f"{half}L{_written(left[0][0])}{''.join(steps)}Z"


def _along(curve: list[complex], t: float) -> complex:
    n = len(curve) - 1
    return sum((comb(n, i) * t**i * (1 - t) ** (n - i) * p for i, p in enumerate(curve)), 0j)


def brush(d: str, width: float = 4, colour: str = INK, blunt: bool = False) -> str:
    """Strokes that swell and taper. A blunt one starts at its full width."""
    outlines = []
    for stroke in d.split("M")[1:]:
        points = [_along(c, i / 16) for c in _curves("M" + stroke) for i in range(17)]
        steps = [(a, b - a) for a, b in pairwise(points) if abs(b - a) > 1e-6]
        steps.append((points[-1], steps[-1][1]))
        near, far = [], []
        for i, (point, heading) in enumerate(steps):
            t = i / (len(steps) - 1)
            swell = abs(sin(pi * ((1 + t) / 2 if blunt else t))) ** 0.7
            aside = 1j * heading / abs(heading) * width * (0.06 + 0.44 * swell)
            near.append(point + aside)
            far.append(point - aside)
        outlines.append(flat(f"M{_written(*near, *far[::-1])}Z", colour))
    return "".join(outlines)


def form(d: str, fill: str, *marks: str, shade: str = "", wash: float = 8, ink: float = 3) -> str:
    """A shape rounded as at Kalighat, by a darker wash inside its outline, with marks upon it.

    The wash is a few flat steps, which weigh far less than a blur.
    """
    tone = shade or deeper(fill)
    steps = 3 if wash > 6 else 2
    bands = (line(d, mix(tone, fill, i / steps), wash * (i + 1)) for i in reversed(range(steps)))
    washes = at(-wash * 0.25, -wash * 0.25, *bands) if wash else ""
    weight = at(ink * 0.22, ink * 0.3, line(d, INK, ink))  # a brush presses harder underneath
    return weight + flat(d, fill) + within(d, washes, *marks) + line(d, INK, ink)
