"""The computer players. Each is drawn about the centre of a circle of radius 128."""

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
from painting.moods import TONGUE, Mood, brow, eye, mouth, muzzle, portrait, posed, tear
from painting.ornaments import bell, blossom, eyespot, jewel, sprigs
from painting.strokes import (
    at,
    beads,
    brush,
    cord,
    dot,
    flat,
    flipped,
    form,
    line,
    mirrored,
    oval,
    path,
    pearls,
    petal,
    ring,
    scalloped,
    whole,
    within,
)

SHOULDERS = whole("M0 56C40 56 88 70 104 136L0 136")


def _brow_mark(y: float, colour: str) -> str:
    """The sandal-paste sprig that is painted on a forehead for a festival."""
    leaves = (at(0, 0, flat(petal(1, 15 - abs(a) / 14, 6), colour), turn=a) for a in (-56, 0, 56))
    return at(0, y, *leaves, dot(0, 5, 2.6, colour))


def rabbit(mood: Mood) -> str:
    fur, shade = IVORY, "#d8b4c8"
    inner = flat("M0 0C-15-30-11-62 0-78C11-62 15-30 0 0Z", PINK)
    ear = form("M-11 10C-30-30-22-78 0-96C22-78 30-30 11 10Z", fur, inner, shade=shade, wash=4)
    folded = form(
        "M-11 10C-24-16-24-50-12-70L16-68C26-44 24-16 11 10Z", fur, inner, shade=shade, wash=4
    ) + form("M-12-70C4-92 40-72 48-38C22-38 2-52-12-70Z", fur, shade=shade, wash=4)
    turn = mood.pick(10, 20, 128, 3)
    x, y = mood.pick((23, -24), (23, -24), (40, -24), (21, -22))
    head = whole("M0-38C38-38 60-14 64 14C86 44 66 86 0 86")
    teeth = path("M-8 0V14H8V0ZM0 0V14", IVORY, INK, 2)
    return portrait(
        mood,
        "#4fa6d6",
        form(SHOULDERS, ROSE, sprigs(IVORY)),
        pearls("M-62 76Q0 130 62 76", GOLD, 9),
        posed(
            mood,
            at(x, y, folded if mood is Mood.CALM else ear, turn=turn),
            flipped(at(x, y, ear, turn=turn)),
            form(head, fur, mirrored(flat(oval(44, 46, 13, 9), PINK)), shade=shade),
            mirrored(at(29, 16, eye(mood, "#7a3b2a", tall=1.4))),
            mirrored(
                at(28, 12, brush("M-12-24Q2-17 16-17", 3.5) if mood is Mood.CALM else brow(mood, 4))
            ),
            at(
                0,
                55,
                path("M-6 3V14H6V3L0 0ZM0 0V14", IVORY, INK, 2) if mood is Mood.CALM else "",
                muzzle(mood, 18, teeth),
            ),
            _brow_mark(-16, ROSE),
            path("M-9 37Q0 32 9 37Q5 46 0 46Q-5 46-9 37Z", ROSE),
            mirrored(brush("M52 50Q72 44 92 48M52 58Q70 58 86 68", 2.4)),
            blossom(-36, -27, 14, GOLD, RED),
            tear(mood, 38, 42),
            lean=-4,
            size=1.02,
        ),
    )


def goat(mood: Mood) -> str:
    coat, patch = "#fbeed5", "#b5672f"
    ridges = line("M14-70L38-58M22-86L42-70M38-100L50-78M58-104L60-82", deeper(AMBER, 0.5), 2)
    horn = form("M12-52C14-104 62-116 88-78C62-92 42-80 38-46Z", "#d9a54a", ridges, wash=4)
    inner = flat("M8 0Q36-10 60 2Q36 14 8 0Z", PINK)
    ear = form("M-4-9C24-24 58-16 72 4C52 24 18 22-4 9Z", patch, inner, wash=4)
    head = whole("M0-66C38-66 60-46 60-14C60 14 42 28 40 48C40 68 22 78 0 78")
    patches = mirrored(flat("M20-70C10-30 10 4 38 34L70 30V-70Z", "#e3a057"))
    sprig = line("M16 54Q46 54 68 40", INK, 3.5) + "".join(
        at(x, y, path(petal(0, 27, 14), GREEN), turn=turn)
        for x, y, turn in ((44, 51, 140), (52, 48, 20), (66, 41, 70))
    )
    checks = "".join(
        line(f"M{i} 40V140M-110 {i + 100}H110", GOLD, 1.8) for i in range(-91, 100, 14)
    )
    gamchha = form("M-50 50Q0 96 50 50L84 80Q60 126 0 132Q-60 126-84 80Z", RED, checks, wash=5)
    return portrait(
        mood,
        "#8fc24a",
        form(whole("M0 10L38 10C44 60 84 70 96 136L0 136"), patch),
        gamchha,
        posed(
            mood,
            mirrored(horn, at(48, -32, ear, turn=mood.pick(22, 0, 66, -24))),
            form(
                "M-17 68C-22 90-6 98 4 114C6 100 22 90 17 68Z",
                IVORY,
                brush("M-5 76Q-6 88 0 98M7 76Q8 84 6 92", 2),
                wash=3,
                shade=CREAM,
            ),
            form(head, coat, patches, shade="#dfb377"),
            form(
                "M-18-62Q-4-82 4-70Q14-78 20-60Q14-44 8-50Q2-34-5-48Q-14-42-18-62Z",
                IVORY,
                wash=0,
                ink=2.2,
            ),
            mirrored(at(29, -12, eye(mood, WOOD, IVORY, tall=1.15), brow(mood))),
            at(0, 50, muzzle(mood, 23)),
            path(whole("M0 29Q9 25 15 28Q10 40 0 42"), "#c9707a"),
            sprig if mood is Mood.CALM else "",
            tear(mood, 36, 14),
            lean=4,
            size=1.05,
        ),
    )


def monkey(mood: Mood) -> str:
    fur, skin = "#83471f", "#fbd0a0"
    ear = form(
        oval(0, 0, 27, 29), fur, dot(0, 0, 17, "#f0a283"), brush("M-4-9Q12-4 2 10", 3), wash=3
    )
    head = whole("M0-70C44-70 70-42 70-6L76 8L68 12L72 28L62 28C56 62 34 80 0 80")
    mask = whole("M0-30C14-54 58-46 56-8C56 6 50 14 46 18C62 50 36 76 0 76")
    mango = form(
        "M27-8C20-26-16-24-27-6Q-30 0-35 3C-34 22 36 26 27-8Z",
        "#fb9a1e",
        brush("M-16-4Q-8-14 6-12", 4, CREAM),
        shade=RED,
        wash=6.5,
    )
    mango += at(24, -11, path(petal(0, 36, 15), GREEN), turn=100)
    smirk = (
        path("M4 9Q8 28 20 22Q27 16 21 3Z", TONGUE)
        + brush("M-26 2Q4 20 32-6", 5.5)
        + brush("M27-11Q35-8 36-1", 3)
    )
    teeth = path("M-40-8H40V5Q0 14-40 5Z", IVORY, INK, 1.5)
    cocked = brush("M-14-22Q2-38 20-24", 5) if mood is Mood.CALM else brow(mood, 5)
    return portrait(
        mood,
        "#f7bf2e",
        form(SHOULDERS, fur),
        pearls("M-30 84Q0 130 30 84", IVORY, 7),
        mirrored(
            form("M22 136L30 60Q88 70 106 136Z", BLUE, line("M28 136L36 60", GOLD, 9), sprigs(SKY))
        ),
        posed(
            mood,
            mirrored(at(80, mood.pick(-4, -8, 12, -18), ear)),
            form(head, fur),
            form(mask, skin, shade="#ea9a68", wash=7, ink=2),
            at(26, -8, eye(mood, WOOD, gaze=5, tall=1.2), cocked, size=0.92),
            flipped(at(26, -8, eye(mood, WOOD, gaze=-5), brow(mood, 5), size=0.92)),
            mirrored(brush("M3 25Q7 17 12 21", 5.5)),
            brush("M-10 14Q0 7 10 14", 2.4),
            at(0, 42, mouth(mood, 33, teeth if mood is Mood.GLAD else "", smirk)),
            at(
                *mood.pick((8, -86), (8, -86), (26, -82), (-6, -93)),
                mango,
                turn=mood.pick(4, 4, 24, -8),
            ),
            tear(mood, 36, 18),
            lean=-7,
            size=1.04,
        ),
    )


def tortoise(mood: Mood) -> str:
    skin, shade = "#c3d06a", "#6f9a3c"
    plate = path("M0-30L26-15V15L0 30L-26 15V-15Z", "#96551f", INK, 3) + flat(
        "M0-17L15-9V9L0 17L-15 9V-9Z", "#dda441"
    )
    plates = (
        at(x * 52 + y % 2 * 26, y * 45 - 28, plate) for y in range(-1, 3) for x in range(-3, 3)
    )
    shell = form(whole("M0-92C76-92 112-22 114 62L0 62"), WOOD, *plates, wash=0)
    rim = cord("M-124 62Q0 108 124 62", "#dda441", 20, 3) + mirrored(
        line("M74 66L78 88M100 60L106 80", INK, 2.6)
    )
    head = whole("M0-62C34-62 52-40 55-12C70 22 42 58 0 60")
    spots = dot(-15, -48, 5, shade) + dot(3, -52, 3.5, shade) + dot(17, -46, 4.5, shade)
    tuft = form("M-15-17C-12-36 24-36 36-4Q26-12 21-12L19-9Q2-20-15-17Z", IVORY, wash=0, ink=2)
    lift, turn = mood.pick((1, 0), (-2, -4), (0, 20), (-9, -8))
    beak = line("M-33 0Q-18 6-7 5L0 10L7 5Q18 6 33 0", INK, 3.2) + mirrored(
        brush("M31-7Q39-2 36 7", 2.6)
    )
    stripes = line("M-44 50V130M-16 50V130M16 50V130M44 50V130", PINK, 6)
    return portrait(
        mood,
        "#f6a878",
        shell,
        form(whole("M0 70L96 70Q100 110 80 136L0 136"), "#f3d58c", line("M0 80V136", WOOD, 2.5)),
        rim,
        form("M22 90L56 84L70 134L36 140Z", PLUM, line("M20 118L70 108", IVORY, 6), wash=4),
        form("M-50 54Q0 70 50 54Q66 72 58 90Q0 120-58 90Q-66 72-50 54Z", PLUM, stripes, wash=5),
        at(
            0,
            mood.pick(4, -2, 4, 22),
            posed(
                mood,
                form(head, skin, spots, shade=shade),
                mirrored(
                    at(
                        27,
                        -10,
                        eye(mood, WOOD, "#94b04e", tall=1.15),
                        at(0, lift, tuft, turn=turn),
                        size=0.95,
                    )
                ),
                mirrored(brush("M18 7Q32 13 44 4", 2), dot(4, 16, 2.2, INK)),
                at(0, 29, mouth(mood, 27, calm=beak)),
                tear(mood, 40, 18),
                size=1.14,
            ),
        ),
    )


def cat(mood: Mood) -> str:
    """The Kalighat cat, all innocence, with a stolen fish."""
    fur, black = "#fdf0cf", "#3a2c34"
    ear = form(
        "M-28 12Q-20-30 6-54Q30-22 26 18Z",
        black,
        flat("M-13 6Q-8-18 5-34Q17-14 14 10Z", PINK),
        wash=0,
    )
    head = whole("M0-58C42-58 68-36 72-4Q74 12 84 24L72 28C62 56 32 68 0 68")
    patches = mirrored(
        flat("M16-62C18-36 44-44 52-32Q62-22 80-26V-62Z", black),
        brush("M80 4Q66 8 54 16M76 30Q64 26 52 28", 8, black, True),
    )
    scales = line("M-14-12Q-8 0-14 12M0-12Q6 0 0 12M14-12Q20 0 14 12", BLUE, 2)
    fish = path("M34 0L60-16Q53 0 60 16Z", SAFFRON) + form(
        "M-52 0Q-14-26 40 0Q-14 26-52 0Z",
        SKY,
        scales,
        line("M-30-12Q-22 0-30 12"),
        dot(-38, -1, 2.6, INK),
        wash=0,
        ink=2.4,
    )
    spots = mirrored(flat(oval(66, 96, 15, 11), black), flat(oval(40, 122, 12, 9), black))
    return portrait(
        mood,
        "#c22b2b",
        form(whole("M0 40L48 40C60 70 88 84 96 136L0 136"), fur, spots, shade="#eab04e"),
        cord("M-50 62Q0 104 50 62", GREEN, 10),
        beads("M-44 67Q0 101 48 64", GOLD, 5, 10),
        bell(0, 102),
        posed(
            mood,
            mirrored(
                at(
                    mood.pick(44, 44, 56, 42),
                    mood.pick(-48, -48, -32, -54),
                    ear,
                    turn=mood.pick(14, 20, 70, 2),
                    size=0.9,
                )
            ),
            form(head, fur, patches, shade="#eab04e"),
            _brow_mark(-32, RED),
            mirrored(
                at(
                    32,
                    -2,
                    eye(mood, "#8fc340", "#e6bd76"),
                    "" if mood is Mood.CALM else brow(mood, 3.5),
                    turn=mood.pick(-9, 0, 0, 0),
                    size=1.14,
                )
            ),
            at(0, 52, fish, turn=-5) if mood is Mood.CALM else "",
            flat(oval(0, 34, 20, 9), fur) if mood is Mood.CALM else "",
            at(0, 38, muzzle(mood, 20)),
            path("M-9 20Q0 16 9 20Q5 29 0 30Q-5 29-9 20Z", ROSE),
            mirrored(brush("M30 32Q66 26 106 36M32 38Q64 40 98 56", 2.4)),
            tear(mood, 44, 26),
        ),
    )


def peacock(mood: Mood) -> str:
    blue, aqua = "#1767d2", "#3fd0d4"
    feather = form(
        "M0 0C-10-50-46-110 0-134C46-110 10-50 0 0Z",
        "#2f9a55",
        at(0, -106, eyespot()),
        wash=0,
        ink=2.2,
    )
    fan = [at(0, 0, feather, turn=i * 24) for i in (-6, 6, -5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0)]
    coverts = path(scalloped(15, 76, 13), GOLD if mood is Mood.GLAD else "#f9e08a", INK, 2) + ring(
        30, line("M0-30V-72", IVORY if mood is Mood.GLAD else GOLD, 2.4)
    )
    drop, size = mood.pick((4, 1), (0, 1.06), (66, 0.86), (4, 0.88))
    plumes = (
        line(f"M{x - 9} {y}Q{x} {y + 14} {x + 9} {y}", aqua, 2.4)
        for y in (88, 102, 116)
        for x in range(-81 + y % 4 * 9 // 2, 72, 18)
    )
    outline = (
        "M44-22C34-62-38-66-44-10C-46 24-20 44-36 70"
        "C-56 90-70 110-70 150L66 150C72 96 30 78 20 48C14 26 32 16 46 6Z"
    )
    cheek = flat("M42-10C24-44-14-42-36-20C-20 10 16 14 42-10Z", IVORY)
    quill = line("M0 0V-26", INK, 2.6) + path("M0-20L-9-34Q0-46 9-34Z", blue) + dot(0, -34, 3, aqua)
    angles = mood.pick((-44, -14, 16), (-48, -12, 24), (-112, -86, -60), (-46, -4, 38))
    gape = mood.pick(0, 38, 0, 48)
    upper = form("M0-16Q30-16 46 10Q22 2-6 4Z", SAFFRON, dot(13, -7, 1.8, INK), wash=0, ink=2.6)
    lower = at(-6, 2, form("M0 0L42 4Q22 16 2 13Z", SAFFRON, wash=0, ink=2.6), turn=gape)
    throat = flat("M-6 0L30 2L22 18L-4 12Z", WINE) if gape else ""
    return portrait(
        mood,
        "#45c4c0",
        at(0, drop, *fan, coverts, size=size),
        posed(
            mood,
            *(at(-8, -48, quill, turn=angle) for angle in angles),
            form(outline, blue, cheek, *plumes, shade=INDIGO),
            at(42, -4, throat, lower, upper, turn=mood.pick(-4, -26, 22, -16)),
            flipped(
                at(
                    -7,
                    -15,
                    eye(mood, WOOD, aqua, gaze=-3),
                    at(0, -3, brow(mood, 4)) if mood is not Mood.STARTLED else "",
                    size=1.08,
                )
            ),
            pearls("M-27 48Q-4 62 21 46", IVORY, 7),
            pearls("M-34 66Q0 90 30 62", GOLD, 7),
            jewel(0, 84, 10),
            flat(oval(4, 12, 11, 7), PINK) if mood is Mood.GLAD else "",
            tear(mood, -6, 12),
            lean=-7,
        ),
    )


def owl(mood: Mood) -> str:
    coat = "#d08432"
    tuft = "".join(
        at(-12, 14, form(petal(0, length, 19), colour, wash=0, ink=2.6), turn=turn)
        for length, colour, turn in ((48, WOOD, 78), (56, GOLD, 57), (62, WOOD, 36))
    )
    head = whole("M0-72C52-72 84-48 84-4C84 40 48 62 0 62")
    disc = whole("M0-30C20-64 76-50 74-4C72 36 34 50 0 44")
    marks = "".join(
        brush(f"M{x - 8} {y}Q{x} {y + 14} {x + 8} {y}", 3.4, WOOD)
        for y, row in ((68, (-22, 0, 22)), (82, (-11, 11)))
        for x in row
    )
    stare = (
        dot(0, 0, 21, GOLD, INK, 2.5)
        + dot(-1, 1, 12, INK)
        + dot(3, -1, 3.2, IVORY)
        + path("M-19-9A21 21 0 0 1 19-9Z", CREAM, INK, 3)
    )
    gaze = (
        stare if mood is Mood.CALM else at(-1, 2, eye(mood, GOLD), size=mood.pick(1, 1, 1.15, 1.35))
    )
    page = path("M0 102Q26 86 60 92L56 136H0Z", IVORY) + line(
        "M10 108Q28 99 48 102M10 118Q28 109 46 112", RED, 2
    )
    return portrait(
        mood,
        "#2b3784",
        form(whole("M0 30L66 30Q100 70 100 136L0 136"), CREAM, marks),
        mirrored(
            form(
                "M40 50L76 34Q106 70 108 136L52 136Q34 90 40 50Z",
                RED,
                line("M60 136Q42 90 48 50", GOLD, 7),
            )
        ),
        mirrored(page),
        posed(
            mood,
            mirrored(
                at(
                    mood.pick(52, 52, 66, 48),
                    mood.pick(-62, -62, -48, -70),
                    tuft,
                    turn=mood.pick(0, -6, 60, -24),
                )
            ),
            form(
                head,
                coat,
                _brow_mark(-50, CREAM),
                mirrored(beads("M22-62Q44-62 60-52", CREAM, 4.5, 10)),
            ),
            form(disc, IVORY, shade="#ecd09a", ink=2),
            mirrored(at(36, -4, gaze, dot(0, 0, 30, "none", MADDER, 3.6))),
            line("M-7-10Q0-16 7-10", MADDER, 3.6),
            mirrored(at(36, mood.pick(-18, -18, -20, -16), brow(mood, 7), size=1.1)),
            "" if mood in (Mood.CALM, Mood.SAD) else at(0, 30, mouth(mood, 17)),
            form("M0 8Q14 12 13 22Q8 34 0 42Q-8 34-13 22Q-14 12 0 8Z", SAFFRON, wash=3, ink=2.4),
            tear(mood, 46, 30),
        ),
    )


def elephant(mood: Mood) -> str:
    hide, shade = "#b4c2d6", "#6b7aa8"
    inner = flat("M8-24C30-50 56-40 54-8C52 16 38 24 28 46Q8 20 8-24Z", "#f3b9b8")
    ear = form(
        "M-6-34C24-68 72-58 68-10C66 12 56 16 54 32C44 40 42 58 26 68Q4 50-6 20Z",
        hide,
        inner,
        beads("M16-22C32-40 48-32 45-8Q42 10 30 26", ROSE, 4, 9),
        shade=shade,
        wash=5,
    )
    head = whole("M0-74C28-90 64-66 64-22C66 10 54 30 42 42Q34 74 0 76")
    hem = "M-64-54Q-22-56 0-26Q22-56 64-54"
    cloth = (
        flat(hem + "V-92H-64Z", RED)
        + cord(hem, GOLD, 7)
        + mirrored(beads("M20-70H60", IVORY, 4.5, 10))
    )
    trunk = mood.pick(
        "M-22-10C-24 50-20 98 14 102C44 104 58 80 48 62"
        "Q38 60 34 70C38 82 28 86 20 82C8 72 20 40 22-10",
        "M-22-10C-26 40 0 52 38 48C80 42 96 6 90-30Q78-36 68-26C72 4 58 22 38 22Q22 22 22-10",
        "M-22-10C-24 50-10 70-14 102Q-4 110 8 102C12 74 22 50 22-10",
        "M-22-10C-26 40 0 48 26 46C56 42 62 36 88 42Q98 28 90 14C60 14 50 22 34 22Q22 22 22-10",
    )
    creases = brush("M-15 20Q0 27 15 20M-13 31Q0 38 13 31", 2.6, shade)
    saddlecloth = path("M62 0Q76 70 62 140H120V0Z", GREEN) + cord("M62 0Q76 70 62 140", GOLD, 6)
    tusk = form(
        "M24 36Q30 72 62 74Q46 58 44 28Z", IVORY, line("M20 46L48 38", GOLD, 6), wash=0, ink=2.4
    )
    return portrait(
        mood,
        "#c22a6c",
        form(whole("M0 0L70 0Q104 50 96 136L0 136"), "#56638f", mirrored(saddlecloth), wash=0),
        cord("M-56 54Q0 132 56 54", RED, 8),
        beads("M-46 68Q0 124 50 62", GOLD, 4, 9),
        mirrored(at(40, 99, bell(0, 0), size=0.8)),
        posed(
            mood,
            mirrored(
                at(
                    52,
                    mood.pick(-16, -18, -4, -24),
                    ear,
                    turn=mood.pick(4, -4, 26, -14),
                    size=mood.pick(0.86, 0.86, 0.82, 0.9),
                )
            ),
            form(head, hide, cloth, shade=shade),
            "" if mood in (Mood.CALM, Mood.SAD) else at(-2, 46, mouth(mood, 26)),
            mirrored(tusk),
            # The trunk's root is cut away, so that no line crosses the face.
            within("M-30 10H66V-50H120V130H-30Z", form(trunk, hide, creases, shade=shade, wash=4)),
            jewel(0, -56, 12, GREEN),
            mirrored(at(33, -12, eye(mood, WOOD), brow(mood, 4), size=0.92)),
            tear(mood, 44, 14),
            size=1.04,
        ),
    )


def tiger(mood: Mood) -> str:
    coat = "#f58a1c"
    ear = form(oval(0, 0, 23, 24), INK, dot(-1, 3, 16, coat), dot(-2, 6, 9, IVORY), wash=0)
    ruff = whole("M0-30L70-30Q90-6 98 18L86 18L94 42L78 40L78 62L62 56Q40 84 0 86")
    head = whole("M0-68C44-68 72-46 76-10C80 24 56 50 30 58L0 58")
    stripes = mirrored(
        brush(
            "M80-22Q68-12 58-14M82 4Q66 16 48 12M70 34Q58 36 44 28M62-56Q56-44 44-42", 11, INK, True
        ),
        brush("M0-52Q14-50 28-60M0-39Q10-38 20-46", 7, INK, True),
        flat("M8-4C12-36 46-38 64-16C52 10 22 12 8-4Z", IVORY),
    )
    fangs = mirrored(path("M10 0L15 17L21-1Z", IVORY, INK, 1.8))
    snarl = form(whole("M0 0Q16 12 33-3Q28 14 16 14L0 11"), WINE, wash=0) + mirrored(
        path("M13 5L19 22L25 3Z", IVORY, INK, 2)
    )
    glare = brush("M-24-3Q-4-24 28-25", 9) if mood is Mood.CALM else brow(mood, 7)
    crown = form(
        whole("M0-42L11-22L22-33L27-18L38-24L30 2Q14-2 0-2"),
        GOLD,
        dot(0, -13, 5.5, RED),
        mirrored(dot(19, -10, 3, GREEN)),
        shade=AMBER,
        wash=3,
    )
    return portrait(
        mood,
        "#542578",
        form(SHOULDERS, MADDER, sprigs(GOLD)),
        pearls("M-60 76Q0 136 60 76", GOLD, 10),
        jewel(0, 108, 13, GREEN),
        posed(
            mood,
            mirrored(at(*mood.pick((58, -58), (58, -60), (74, -38), (54, -68)), ear)),
            form(
                ruff,
                IVORY,
                mirrored(brush("M92 26Q80 30 68 22M74 56Q64 52 58 42", 6)),
                shade="#e6cda6",
            ),
            form(head, coat, stripes, shade="#cf4a10"),
            mirrored(at(32, -10, eye(mood, GOLD, tall=1.1), glare, turn=mood.pick(-8, 0, 0, 0))),
            flat(whole("M0 16C20 10 42 24 40 44C38 64 20 72 0 72"), IVORY),
            mirrored(brush("M11-6Q10 8 17 18", 2.6), beads("M18 33L32 30", INK, 2.6, 6)),
            at(0, 46, line("M0-14V1", INK, 3), mouth(mood, 31, fangs, snarl)),
            path("M-16 18Q0 13 16 18Q10 31 0 34Q-10 31-16 18Z", "#b8423c", INK, 2.6),
            at(
                mood.pick(0, 0, 10, 0),
                mood.pick(-66, -66, -64, -78),
                crown,
                turn=mood.pick(0, 0, 14, -10),
            ),
            tear(mood, 44, 16),
            size=1.05,
        ),
    )


CAST: tuple[Callable[[Mood], str], ...] = (
    rabbit,
    goat,
    monkey,
    tortoise,
    cat,
    peacock,
    owl,
    elephant,
    tiger,
)
