"""Eyes and mouths in each mood, exaggerated so that they read on a portrait of 52 pixels."""

from enum import StrEnum
from typing import TypeVar

from painting.colours import INDIGO, INK, IVORY, SKY, WINE, mix, paler
from painting.ornaments import roundel
from painting.strokes import at, brush, dot, flat, form, line, moved, oval, path, ring, whole

T = TypeVar("T")
TONGUE = "#ee6f7b"


class Mood(StrEnum):
    CALM = "calm"
    GLAD = "glad"
    SAD = "sad"
    STARTLED = "startled"

    def pick(self, calm: T, glad: T, sad: T, startled: T) -> T:
        return (calm, glad, sad, startled)[[*Mood].index(self)]


def _eyeball(outline: str, x: float, y: float, r: float, iris: str, lid: str = "") -> str:
    pupil = dot(x, y, r, iris, INK, 1.5) + dot(x, y, r * 0.62, INK)
    return form(outline, IVORY, pupil, dot(x + 3, y - 3, r / 4, IVORY), lid, wash=0, ink=2)


def eye(mood: Mood, iris: str = INK, lid: str = "", gaze: float = 0, tall: float = 1) -> str:
    """The one on the right, 40 long. Given a colour for its lid, it is half shut when calm."""
    if mood is Mood.GLAD:
        return brush("M-18 6C-10-13 10-13 21 5", 8) + brush("M16 0Q22 2 27-2", 3.5)
    if mood is Mood.STARTLED:
        return form(oval(1, -2, 16, 18), IVORY, dot(0, -2, 5.5, INK), wash=0, ink=3.2)
    if mood is Mood.SAD:
        ball = _eyeball("M-16 4Q-14-9-7-10Q6-3 22 4Q2 20-16 4Z", -1, 3, 10, iris)
        return ball + brush("M-14-10Q4-5 26 7", 6)
    half_shut = path("M-20 2Q0-7 30-3V-20H-20Z", lid, INK, 4) if lid else ""
    ball = _eyeball("M-19 5C-10-15 10-15 28-3C14 13-8 13-19 5Z", gaze, 0, 10.5, iris, half_shut)
    lash = brush("M-21 7C-10-16 10-15 28-3Q32-3 36-7", 3.5 if lid else 6)
    return ball + lash if tall == 1 else moved(f"scale(1 {tall})", ball, lash)


def brow(mood: Mood, width: float = 4.5, colour: str = INK) -> str:
    shapes = ("M-14-18Q4-28 22-16", "M-13-20Q3-31 19-19", "M-16-28Q-2-15 22-12")
    return brush(mood.pick(*shapes, "M-13-27Q1-39 17-26"), width, colour)


def tear(mood: Mood, x: float, y: float) -> str:
    drop = path("M0-12C4-4 9 1 9 7C9 18-9 18-9 7C-9 1-4-4 0-12Z", SKY, INK, 2)
    return at(x, y, drop, brush("M-3 2Q-6 7-2 11", 3, IVORY)) if mood is Mood.SAD else ""


def mouth(mood: Mood, wide: float, teeth: str = "", calm: str = "") -> str:
    """Centred on the upper lip. Teeth show when it opens."""
    if mood is Mood.GLAD:
        grin = whole(f"M0 1Q{wide / 2} 1 {wide} -6C{wide} 16 {wide / 2} 25 0 25")
        return form(grin, WINE, flat(oval(0, 25, wide * 0.6, 11), TONGUE), teeth, wash=0)
    if mood is Mood.STARTLED:
        gape = oval(0, 11, 5 + wide * 0.3, 14)
        return form(gape, WINE, flat(oval(0, 26, 10, 8), TONGUE), teeth, wash=0)
    if mood is Mood.SAD:
        return brush(f"M{-wide * 0.85} 14Q0-10 {wide * 0.85} 14", 6)
    return calm or brush(f"M{-wide} -2Q0 14 {wide} -2", 5)


def muzzle(mood: Mood, wide: float, teeth: str = "") -> str:
    """A mouth under a cleft lip."""
    lips = f"M{-wide} -2Q{-wide / 2} 12 0 0Q{wide / 2} 12 {wide} -2"
    return line("M0-10V1", INK, 3) + mouth(mood, wide, teeth, line(lips, INK, 3.2))


def posed(mood: Mood, *head: str, lean: float = 0, size: float = 1.08) -> str:
    """The head is thrown back, hung or jerked up."""
    drop, turn = mood.pick((0, lean), (-2, -8), (8, 7), (-3, 0))
    return moved(f"translate(0 {drop}) rotate({turn} 0 40) scale({size})", *head)


def portrait(mood: Mood, ground: str, *parts: str) -> str:
    """The ground shines, clouds over or bursts, which shows from further off than a face does."""
    rays = ring(14, flat("M0 0L-16-132H16Z", paler(ground, 0.42)))
    burst = ring(16, flat("M-22-84L0-127L22-84L0 0Z", paler(ground, 0.6)))
    ground = mix(ground, mix(INDIGO, "#606878", 0.5), 0.42) if mood is Mood.SAD else ground
    return roundel(ground, *parts, halo=mood.pick("", rays, "", burst))
