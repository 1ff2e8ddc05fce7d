"""Draw assets/art, after Bengal's pata painting. What is in later/ can wait for the first hand.

pip install '.[art]' && python assets/source/make_art.py
"""

from painting.animals import CAST
from painting.backs import BACKS
from painting.courts import COURTS, court
from painting.emblems import SIGNS, alpona, icon, wreath
from painting.moods import Mood
from painting.ornaments import egg, heart, marigold, tomato
from painting.people import PEOPLE, expression, lamp
from painting.press import save
from painting.strokes import at

PORTRAIT = (256, 256)


def main() -> None:
    for animal in CAST:
        for mood in Mood:
            name = animal.__name__
            name = f"faces/{name}" if mood is Mood.CALM else f"later/{name}-{mood}"
            save(name, animal(mood), PORTRAIT, 1, 48 if mood is Mood.CALM else 80)
    save("faces/person", lamp(), PORTRAIT, 1, 32)
    for number, person in enumerate(PEOPLE, 1):
        save(f"later/person-{number}", person(), PORTRAIT, 1, 64)
    for mood in (Mood.GLAD, Mood.SAD, Mood.STARTLED):
        save(f"later/person-{mood}", expression(mood), PORTRAIT, 1, 24)
    for thing in (tomato, egg, heart):
        save(f"later/{thing.__name__}", at(32, 32, thing()), (64, 64), 1.5, 24)
    for name in COURTS:
        save(name, court(name), (240, 180), 1.25, 48)
    for name, back in BACKS.items():
        save(name, back(), (240, 350), 1.25, 16 if name == "back" else 32)
    for letter, sign in SIGNS.items():
        save(f"sign-{letter}", at(50, 50, sign), (100, 100), 2, 6)
    save("wreath", wreath(), (240, 240), 1.5, 10)
    save("later/petal", at(32, 32, marigold()), (64, 64), 1, 24)
    save("alpona", alpona(), (480, 480), 1.5, 4)
    for size in (192, 512):
        save(f"icon-{size}", icon(), (240, 240), size / 240, 24)


if __name__ == "__main__":
    main()
