"""Flowers, jewels and cloth that several pictures share."""

from painting.colours import AMBER, GOLD, GREEN, INK, IVORY, PINK, RED, ROSE, SAFFRON, paler
from painting.strokes import at, dot, flat, oval, path, petal, ring, scalloped, within


def marigold() -> str:
    """Of radius 30."""
    layers = ((14, 24, SAFFRON), (11, 17, "#f59a1e"), (8, 10, GOLD), (5, 4, "#ffd95e"))
    return "".join(
        at(0, 0, path(scalloped(count, radius, 7), colour, "#a8430c", 1), turn=radius * 5)
        for count, radius, colour in layers
    )


def tomato() -> str:
    """Of radius 30, as are the other things that are thrown."""
    splash = path(scalloped(9, 22, 9), "#f0654f", INK, 1.2)
    stalk = at(0, -10, path(scalloped(5, 3, 9), GREEN, INK, 1.2))
    return splash + dot(0, 2, 18, RED, INK) + stalk + dot(-8, 4, 3, PINK)


def egg() -> str:
    return (
        path(scalloped(7, 24, 7), IVORY, INK, 1.5)
        + dot(2, 1, 12, GOLD, AMBER)
        + dot(-2, -3, 3, IVORY)
    )


def heart() -> str:
    outline = "M0 27C-42-2-22-36 0-14C22-36 42-2 0 27Z"
    return path(outline, ROSE, INK, 1.8) + dot(-13, -9, 4, PINK)


def blossom(x: float, y: float, r: float, colour: str = IVORY, heart: str = GOLD) -> str:
    return at(x, y, path(scalloped(6, r * 0.6, r * 0.6), colour, INK, 1.5), dot(0, 0, r / 3, heart))


def lotus() -> str:
    petals = ((-72, ROSE), (72, ROSE), (-38, PINK), (38, PINK), (0, paler(PINK, 0.4)))
    return "".join(at(0, 0, path(petal(0, 32, 16), c, width=1.8), turn=a) for a, c in petals)


def jewel(x: float, y: float, r: float, stone: str = RED) -> str:
    return dot(x, y, r, GOLD, INK, 1.8) + dot(x, y, r * 0.52, stone)


def jhumka(x: float, y: float) -> str:
    """A bell earring."""
    bell = path("M-8 16Q-8 4 0 4Q8 4 8 16Z", GOLD, width=1.6)
    drops = (dot(across, 19, 2, IVORY) for across in (-6, 0, 6))
    return at(x, y, bell, *drops, dot(0, 1, 3.5, GOLD, INK))


def sprigs(colour: str, gap: int = 22) -> str:
    """The small woven flower of a jamdani, scattered widely enough for any robe."""
    sprig = ring(4, flat(petal(0, gap / 4.6, gap / 7), colour))
    return "".join(
        at((x + y % 2 / 2) * gap, y * gap * 0.7, sprig) for x in range(-6, 6) for y in range(-4, 10)
    )


def eyespot() -> str:
    """The eye of a peacock's feather."""
    return (
        flat("M0-19C18-8 16 15 0 15C-16 15-18-8 0-19Z", GOLD)
        + flat(oval(0, 2, 9, 10), "#22b5b0")
        + dot(0, 4, 5.5, "#232f6b")
    )


def bell(x: float, y: float) -> str:
    cup = path("M-12 12Q-9 8-9 0Q-8-10 0-10Q8-10 9 0Q9 8 12 12Z", GOLD, width=2.2)
    return at(x, y, dot(0, 14, 4, AMBER, INK), cup)


def roundel(ground: str, *parts: str, halo: str = "") -> str:
    """A portrait's circle, in a box of 256. Its halo is a pale lotus unless another is given."""
    lotus_halo = flat(scalloped(18, 103, 17), paler(ground, 0.17)) + ring(
        18, dot(117, 0, 2.6, paler(ground, 0.55))
    )
    return at(
        128, 128, within(oval(0, 0, 128, 128), dot(0, 0, 130, ground), halo or lotus_halo, *parts)
    )
