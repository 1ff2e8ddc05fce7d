"""The portraits that people choose for themselves."""

from collections.abc import Callable

from painting.colours import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    IVORY,
    MADDER,
    PINK,
    PLUM,
    RED,
    ROSE,
    SAFFRON,
    SKY,
    WINE,
    WOOD,
    deeper,
)
from painting.figures import (
    BROWN,
    DARK,
    FAIR,
    GREY,
    HAIR,
    HONEY,
    WHEAT,
    beard,
    bust,
    head,
    moustache,
    parted,
)
from painting.moods import Mood, mouth, tear
from painting.ornaments import blossom, jhumka, roundel, sprigs
from painting.strokes import (
    at,
    beads,
    brush,
    cord,
    dot,
    flat,
    form,
    line,
    mirrored,
    oval,
    path,
    pearls,
    petal,
    ring,
    whole,
    within,
)

_TEETH = flat("M-30-8H30V6H-30Z", IVORY)


def _portrait(ground: str, *parts: str) -> str:
    return roundel(ground, at(0, -4, *parts, size=1.62))


def _spectacles(frame: str) -> str:
    lens = path(oval(17, 0, 14, 12), stroke=frame, width=2) + line("M31-2L37-4", frame, 2)
    return mirrored(lens) + line("M-3-2Q0-5 3-2", frame, 2)


def _wrinkles(skin: str) -> str:
    return mirrored(brush("M11 17Q18 22 18 31", 1.6, deeper(skin, 0.45)))


def expression(mood: Mood) -> str:
    """To lay over any of the portraits, whose eyes and mouths are all in one place."""
    wail = form("M-22 20Q-16-4 0-4Q16-4 22 20Q0 12-22 20Z", WINE, wash=0)
    lips = at(0, 26, wail if mood is Mood.SAD else mouth(mood, 29, _TEETH), size=0.62)
    wide_eye = dot(16, 0, 9.5, IVORY, INK, 2) + dot(16, 0, 3.2, INK)
    sparkle = at(54, -30, path("M0-15Q2-2 13 0Q2 2 0 15Q-2 2-13 0Q-2-2 0-15Z", IVORY, INK, 1.5))
    beside = mood.pick("", sparkle, at(23, 17, tear(mood, 0, 0), size=0.75), wide_eye)
    return at(128, 124, lips, mirrored(beside), size=1.62)


def lamp() -> str:
    """For someone who has not chosen."""
    glow = ring(16, flat(petal(58, 84, 9), GOLD)) + dot(0, 0, 52, "#b5452c")
    flame = form(
        "M0-74C8-48 30-34 28-8C26 22-26 22-28-8C-30-34-4-46 0-74Z",
        GOLD,
        flat("M0-32C18-10 14 12 0 12C-14 12-18-10 0-32Z", IVORY),
        shade=SAFFRON,
    )
    trim = line("M-84 34Q0 66 84 34", MADDER, 13) + beads("M-66 40Q0 61 70 39", IVORY, 6, 12)
    bowl = form(whole("M0 22Q50 26 84 10C80 60 42 80 0 80"), GOLD, trim, shade=AMBER)
    foot = form(whole("M0 70L22 70Q26 88 44 96L0 96"), AMBER, wash=3)
    return roundel("#7d1c26", at(0, -18, glow), flame, foot, bowl)


def _woman_in_sari() -> str:
    return _portrait(
        "#e9a92c",
        dot(30, 24, 20, HAIR),
        pearls("M44 2C62 16 54 44 32 46", IVORY, 5),
        bust(
            HONEY, RED, cord("M44 54Q14 84-30 98", IVORY, 20), line("M36 50Q8 78-34 90", MADDER, 5)
        ),
        pearls("M-16 52Q0 68 17 52", GOLD, 4),
        head(HONEY, jaw=18, woman=True, smile=3),
        parted(),
        dot(0, -15, 3.2, RED),
        mirrored(jhumka(36, 15)),
    )


def _young_man() -> str:
    hair = (
        "M-34 2C-46-22-40-44-22-50C-8-64 30-62 40-50L33-47"
        "C44-34 40-14 34 2L30-20Q4-20-14-32Q-20-22-30-20Z"
    )
    return _portrait(
        "#3fb3b0",
        bust(BROWN, INDIGO, line("M-22 52Q-16 73 0 73Q16 73 22 52M0 73V100", GOLD, 5)),
        head(BROWN, jaw=25, eyes=0.9, smile=3.5, brows=4.4),
        form(
            hair, HAIR, brush("M-14-44Q6-54 28-50M-4-36Q14-42 30-36", 1.8, "#8a7c7c"), wash=0, ink=2
        ),
    )


def _woman_in_hijab() -> str:
    cloth = "#1c8f8a"
    folds = brush(
        "M-40 30Q-20 68 40 52M-46 52Q-10 86 52 64M40 10Q36 46 4 58", 2.2, deeper(cloth, 0.6)
    )
    opening = whole("M0-34C22-34 33-16 33 2C33 26 18 46 0 46")
    return _portrait(
        "#f3b3ae",
        bust(FAIR, PLUM, sprigs(PINK, 14)),
        form(
            whole("M0-58C36-58 48-28 47 4C46 30 44 42 56 60Q34 84 0 86"),
            cloth,
            folds,
            wash=5,
            ink=2.2,
        ),
        line(opening, GOLD, 8),
        within(
            opening,
            head(FAIR, jaw=24, woman=True, smile=3),
            path("M-36-18Q0-34 36-18V-44H-36Z", CREAM, width=1.6),
        ),
        line(opening, INK, 2),
    )


def _man_in_topi() -> str:
    weave = (
        at(x * 14 + y % 2 * 7, y * 10, flat("M0-5L6 0L0 5L-6 0Z", (INK, RED, GREEN)[(x + y) % 3]))
        for x in range(-3, 4)
        for y in range(-7, -1)
    )
    return _portrait(
        "#3f86c9",
        bust(WHEAT, IVORY, mirrored(path("M22 52L80 60V110H6Z", "#463c48"))),
        head(WHEAT, jaw=28, eyes=0.75, smile=3, brows=4),
        mirrored(flat("M28-24L38-24Q39-8 33 2Z", HAIR)),
        moustache(-2, 6),
        form(
            "M-37-20L-33-52Q-12-56 6-68Q22-62 33-48L37-22Q0-30-37-20Z",
            "#f7c9b8",
            *weave,
            brush("M6-66Q8-52 20-44", 2),
            wash=0,
            ink=2.2,
        ),
    )


def _grandmother() -> str:
    hood = whole("M0-58C48-58 50 0 58 56L70 100L0 100")
    return _portrait(
        PLUM,
        form(hood, IVORY, shade="#dccdb8", wash=4, ink=2.2),
        path(whole("M0-49C42-49 42 0 46 60L0 60"), "#c9b8a4", RED, 6),
        bust(BROWN, IVORY, line("M48 50Q20 84-30 96", RED, 7)),
        beads("M-16 52Q0 72 17 52", WOOD, 4, 4.5),
        head(BROWN, jaw=26, eyes=0.8, smile=4, brows=2.6, hair="#5c4e4a"),
        parted("#d8d4d0"),
        _wrinkles(BROWN),
        _spectacles(GOLD),
        mirrored(dot(36, 16, 3, GOLD, INK, 1)),
    )


def _man_in_turban() -> str:
    turban = whole("M0-68C22-70 44-54 46-28Q46-6 36 6Q28-20 0-34")
    folds = brush(
        "M-36-4Q-14-42 28-62M-44-22Q-20-52 10-68M2-36"
        "Q30-32 44-14M12-46Q34-42 46-28M22-55Q36-52 44-42",
        2,
        deeper(SAFFRON, 0.6),
    )
    return _portrait(
        "#2c4590",
        bust(HONEY, CREAM, line("M0 72V100", AMBER, 4)),
        head(HONEY, jaw=28, eyes=0.85, smile=3, brows=4.4, beard=beard(HAIR, 62)),
        moustache(9, 7),
        flat("M-20-22Q0-28 20-22L0-40Z", MADDER),
        form(turban, SAFFRON, folds, wash=4, ink=2.2),
    )


def _student() -> str:
    fringe = "M-35 6C-46-34-24-52 2-51C30-52 46-30 35 6Q32-20 16-32Q-2-14-30-14Z"
    return _portrait(
        "#8cc05a",
        flat(whole("M0-50C44-52 48-6 48 20Q56 44 44 56L0 56"), HAIR),
        bust(DARK, GOLD, sprigs(RED, 14), mirrored(cord("M32 54L30 100", ROSE, 13))),
        head(DARK, jaw=18, woman=True, smile=3.5),
        form(fringe, HAIR, brush("M12-42Q-6-26-28-24", 1.8, "#8a7c7c"), wash=0, ink=2),
        _spectacles(WINE),
        mirrored(dot(36, 23, 7, "none", GOLD, 2.4)),
        blossom(33, -30, 10),
    )


def _grandfather() -> str:
    lace = beads("M-32-29Q0-38 34-29", BLUE, 3.4, 6.5) + beads("M-24-41Q0-49 26-41", SKY, 3.4, 8)
    return _portrait(
        "#c04a3c",
        bust(HONEY, SKY, mirrored(cord("M44 58L36 100", WOOD, 20))),
        head(HONEY, jaw=27, eyes=0.75, smile=3, brows=5, hair=GREY, beard=beard(GREY, 72)),
        mirrored(
            path("M0 21Q14 17 22 29Q10 28 0 25Z", IVORY, width=1.3),
            brush("M8 8Q18 12 28 6", 1.4, WOOD),
        ),
        form(
            whole("M0-56C24-56 37-44 36-20Q18-27 0-27"),
            IVORY,
            lace,
            shade="#dccdb8",
            wash=3,
            ink=2.2,
        ),
    )


PEOPLE: tuple[Callable[[], str], ...] = (
    _woman_in_sari,
    _young_man,
    _woman_in_hijab,
    _man_in_topi,
    _grandmother,
    _man_in_turban,
    _student,
    _grandfather,
)
