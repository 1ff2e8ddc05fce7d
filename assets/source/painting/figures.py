"""Human heads and shoulders. The origin is between the eyes, and a head is 68 wide."""

from enum import Enum, auto

from painting.colours import GOLD, INK, IVORY, RED, deeper, mix
from painting.strokes import (
    at,
    brush,
    cord,
    dot,
    flat,
    form,
    line,
    mirrored,
    moved,
    oval,
    whole,
)

FAIR, WHEAT, HONEY, BROWN, DARK = "#f8d2a2", "#f0bc7c", "#dfa060", "#c0804a", "#9c6238"
HAIR, GREY = "#2c1c1c", "#eeeae2"


class Pose(Enum):
    """Those that turn look to the left."""

    FRONT = auto()
    TURNED = auto()
    PROFILE = auto()


def _eye(tall: float, kohl: bool, gaze: float, brows: float, hair: str) -> str:
    top = f"M-11 2C-6 {-9 * tall} 6 {-9 * tall} 16-1"
    iris = dot(gaze + 0.6, -1, 5.4, INK) + dot(gaze + 1.8, -2.6, 1.3, IVORY)
    ball = form(f"{top}C7 {7 * tall} -5 {7 * tall} -11 2Z", IVORY, iris, wash=0, ink=1.2)
    lash = brush(top + "Q19-1 22-4", 3.6) if kohl else brush(top, 3)
    return ball + lash + brush("M-11-10Q1-18 15-10", brows, hair)


def _lips(painted: bool, skin: str, smile: float) -> str:
    colour = RED if painted else mix(skin, "#96302a", 0.55)
    lips = flat(whole(f"M0-2Q4-5 10 {-smile}Q6 6 0 6"), colour)
    return lips + brush(f"M-12 {-smile - 1}Q0 {smile + 2} 12 {-smile - 1}", 2)


def head(
    skin: str,
    pose: Pose = Pose.FRONT,
    jaw: float = 22,
    woman: bool = False,
    eyes: float = 1,
    smile: float = 1.5,
    brows: float = 3,
    hair: str = INK,
    beard: str = "",
) -> str:
    """A beard goes under the lips and nose."""
    shade, lips = mix(skin, "#8f3414", 0.36), _lips(woman, skin, smile)
    eye = _eye(eyes, woman, -1 if pose is Pose.FRONT else 2, brows, hair)
    cheek = flat(oval(21, 17, 8, 6), mix(skin, RED, 0.22)) if woman else ""
    ear = form(oval(0, 0, 6, 10), skin, brush("M-1-5Q4-2 0 5", 1.6), wash=0, ink=1.8)
    if pose is Pose.PROFILE:
        outline = (
            "M-22-40C-28-28-30-14-29-7Q-34 4-41 13Q-39 18-31 18L-33 25L-30 28L-32 32"
            "Q-28 34-29 38C-28 49-8 48 8 40C24 32 34 14 32-10C30-44-6-52-22-40Z"
        )
        lip = flat("M-34 22L-19 26L-32 34Z", RED if woman else shade)
        face = form(outline, skin, at(-26, 0, cheek), lip, shade=shade, wash=4, ink=2.2)
        return (
            face
            + beard
            + at(-12, -2, _eye(eyes, woman, -3, brows, hair))
            + brush("M-31 28Q-23 29-17 24M-34 14Q-27 16-27 10", 2)
        )
    if pose is Pose.TURNED:
        outline = f"M0-42C-22-42-33-28-32-6C-35 20 {-jaw - 4} 44-8 45"
        outline += f"C{jaw - 6} 46 34 24 34-6C34-30 22-42 0-42Z"
        far = moved("translate(-21 0) scale(-.74 1)", eye)
        face = form(outline, skin, at(-5, 0, cheek), far, shade=shade, wash=4.5, ink=2.2)
        near = at(10, 0, _eye(eyes, woman, -3, brows, hair))
        nose = brush("M-12-9Q-8 2-17 15Q-14 21-5 18", 2.4)
        return at(35, 6, ear) + face + beard + near + nose + at(-8, 30, lips, size=0.92)
    outline = whole(f"M0-42C22-42 34-30 34-6C35 22 {jaw} 45 0 45")
    face = form(outline, skin, mirrored(cheek), shade=shade, wash=4.5, ink=2.2)
    nose = brush("M-5-7Q-1 4-6 14", 2, shade) + brush("M-7 14Q-6 19 0 19Q6 19 7 14", 2.2)
    return (
        mirrored(at(35, 6, ear)) + face + beard + mirrored(at(16, 0, eye)) + nose + at(0, 30, lips)
    )


def bust(skin: str, cloth: str, *marks: str, broad: float = 76) -> str:
    neck = form(
        whole("M0 20L15 20L16 52L28 60L0 84"),
        skin,
        flat(oval(0, 36, 22, 17), deeper(skin)),
        wash=0,
        ink=2,
    )
    body = whole(f"M0 72Q16 70 20 53C46 58 {broad} 62 {broad + 4} 110L0 110")
    return neck + form(body, cloth, *marks, wash=5, ink=2.2)


def moustache(curl: float, width: float = 8, colour: str = HAIR) -> str:
    return mirrored(
        brush(f"M-1 22C9 19 16 {31 - curl / 6} {22 + curl / 2} {26 - curl}", width, colour)
    )


def beard(colour: str, length: float) -> str:
    outline = whole(f"M0 22Q16 18 22 23Q32 18 34 2C42 34 22 {length - 6} 0 {length}")
    combed = mirrored(
        brush(
            f"M8 42Q8 50 4 {length - 7}M20 34Q20 42 14 {length - 12}",
            1.8,
            mix(colour, "#8a7c7c", 0.6),
        )
    )
    return form(outline, colour, combed, wash=0, ink=2)


def parted(colour: str = HAIR) -> str:
    """Hair parted in the middle."""
    shine = brush("M6-39Q16-26 31-22", 1.8, "#8a7c7c")
    return mirrored(form("M0-33Q10-16 35-8C44-36 22-50 0-48Z", colour, shine, wash=0, ink=1.8))


def fist(x: float, y: float, skin: str, sleeve: str) -> str:
    """Closed round an upright handle."""
    fingers = line("M-10-4H1M-10 1H1M-9 6H0", INK, 1.4)
    hand = form("M-9-9Q2-13 9-6Q14 4 8 12H-7Q-12 2-9-9Z", skin, fingers, wash=0, ink=1.8)
    return at(x, y, cord("M3 14L8 40", sleeve, 17), hand, cord("M-5 14L10 12", GOLD, 3.5, 1.5))
