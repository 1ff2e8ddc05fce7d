"""Card backs, about the centre of 240 by 350. Each has one large figure, to read when tiny."""

from collections.abc import Callable

from painting.colours import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    IVORY,
    MADDER,
    RED,
    SAFFRON,
    SKY,
    TEAL,
    WINE,
)
from painting.ornaments import eyespot
from painting.strokes import (
    at,
    beads,
    brush,
    dot,
    flat,
    line,
    mirrored,
    moved,
    path,
    petal,
    ring,
    scalloped,
    stitched,
    whole,
    within,
)


def _frame(inset: float, r: float = 6) -> str:
    x, y = 120 - inset, 175 - inset
    return whole(f"M0 {-y}L{x - r} {-y}Q{x} {-y} {x} {r - y}L{x} {y - r}Q{x} {y} {x - r} {y}L0 {y}")


def _both_ends(*parts: str) -> str:
    return "".join(parts) + moved("rotate(180)", *parts)


def _back(ground: str, *parts: str) -> str:
    return at(120, 175, within(_frame(0, 14), flat(_frame(-2), ground), *parts))


def madder() -> str:
    """A lotus medallion on a printed quilt."""
    sprig = ring(4, flat(petal(1, 9, 6), "#d0563a"))
    field = (at(x * 16, y * 16, sprig) for x in range(-6, 7) for y in range(-10, 11) if (x + y) % 2)
    corner = at(101, -156, dot(0, 0, 40, WINE, GOLD, 3), ring(12, flat(petal(8, 34, 9), GOLD)))
    bud = at(
        0,
        -84,
        *(
            at(0, 0, path(petal(0, 48 - abs(a) / 3, 19), GOLD, MADDER, 2.5), turn=a)
            for a in (-60, 60, -30, 30, 0)
        ),
    )
    return _back(
        MADDER,
        within(_frame(19), *field, _both_ends(mirrored(corner), bud)),
        line(_frame(19), GOLD, 3.5),
        _both_ends(beads("M-108-165H110", IVORY, 5.5, 12), beads("M110-156V160", IVORY, 5.5, 12)),
        dot(0, 0, 80, WINE, GOLD, 4),
        ring(12, path(petal(20, 75, 22), GOLD, WINE, 2), turn=0.5),
        ring(12, path(petal(10, 56, 17), IVORY, WINE, 2)),
        dot(0, 0, 20, MADDER, WINE),
        dot(0, 0, 10, GOLD),
    )


def indigo() -> str:
    """A jamdani: stepped diamonds in white thread."""

    def diamond(steps: int, colour: str) -> str:
        rows = ((9 * (i + 0.5), 13 * (steps - i - 0.5)) for i in range(steps))
        return "".join(flat(f"M{-x} {-y}H{x}V{y}H{-x}Z", colour) for x, y in rows)

    star = ring(8, flat("M0 0L-4-7L0-15L4-7Z", IVORY))
    teeth = (at(120, y * 20, flat("M0-10L-15 0L0 10Z", SKY)) for y in range(-9, 10))
    bands = ((11, IVORY), (9, BLUE), (7, INDIGO), (6, SKY), (4, INDIGO))
    stars = (at(x, y, star) for x, y in ((78, -132), (42, -132), (78, -92)))
    return _back(
        INDIGO,
        mirrored(*teeth),
        _both_ends(mirrored(*stars), line("M-100-160H100", SKY, 4)),
        *(diamond(steps, colour) for steps, colour in bands),
        at(0, 0, ring(8, flat("M0 0L-4-7L0-15L4-7Z", GOLD)), size=1.6),
    )


def kantha() -> str:
    """Two fish in running stitch on an old white sari."""
    body = "M-26-104C30-128 92-70 66 22C56-16 30-44-4-56Q-30-72-26-104Z"

    def fish(colour: str) -> str:
        scales = (
            stitched(f"M{x} -124Q{x + 26} -84 {x - 14} -40", CREAM, 3) for x in (10, 26, 42, 58, 74)
        )
        return (
            flat("M64 6Q94 34 88 66Q72 52 62 46Q48 54 32 56Q40 26 64 6Z", colour)
            + flat("M46-102Q84-112 90-64L70-54ZM16-52Q8-28 22-16L38-34Z", SAFFRON)
            + flat(body, colour)
            + within(body, *scales, stitched("M40-26H90M46-10H90", CREAM, 3))
            + dot(-4, -90, 8, IVORY)
            + dot(-4, -90, 4, INK)
        )

    ripples = (stitched(f"M-100 {y}H100", "#dcc08c", 2) for y in range(-150, 151, 12))
    flower = at(72, -128, ring(8, flat(petal(3, 19, 8), GREEN)), dot(0, 0, 5, SAFFRON))
    return _back(
        RED,
        stitched(_frame(9), CREAM, 3.4, 8),
        flat(_frame(18), CREAM),
        within(_frame(18), *ripples),
        stitched(_frame(24), INDIGO, 3),
        _both_ends(mirrored(flower)),
        fish(RED),
        moved("rotate(180)", fish(INDIGO)),
        path(scalloped(8, 20, 11), GOLD, RED, 2.5),
        dot(0, 0, 9, GREEN),
    )


def peacock() -> str:
    """One great feather's eye in a train of small ones."""
    feather = dot(0, 0, 29, TEAL, GREEN, 2.5) + at(0, -8, eyespot(), size=0.72)
    train = (at(x * 56 + y % 2 * 28, y * 30, feather) for y in range(6) for x in range(-2, 3))
    vane = whole("M0-146C40-96 88-50 88 16C88 76 40 108 0 140")
    barbs = [brush(f"M0 {y}Q50 {y - 30} 92 {y - 104}", 6, "#b5dc5a") for y in range(-90, 150, 15)]
    half = within(
        "M-120 0H120V175H-120Z", *(moved("translate(0 175) scale(1 -1)", f) for f in train)
    )
    return _back(
        GOLD,
        within(_frame(12), flat(_frame(0), GREEN), _both_ends(half)),
        line(_frame(12), TEAL, 3),
        path(vane, GREEN, GOLD, 3),
        within(vane, mirrored(*barbs)),
        path(whole("M0-92C30-52 60-28 60 14C60 50 32 70 0 70"), GOLD, TEAL, 3),
        beads(whole("M0-78C26-44 52-24 52 14C52 44 28 62 0 62"), SAFFRON, 4.5, 10),
        flat(whole("M0-50C22-30 43-16 43 14C43 40 22 53 0 53"), "#22b5b0"),
        flat(whole("M0-12C22-24 32-2 31 14C30 32 14 41 0 41"), BLUE),
        flat(whole("M0-1C12-10 24 0 22 14C20 28 10 32 0 32"), INDIGO),
        line("M0 74V136", IVORY, 4),
    )


BACKS: dict[str, Callable[[], str]] = {
    "back": madder,
    "later/back-indigo": indigo,
    "later/back-kantha": kantha,
    "later/back-peacock": peacock,
}
