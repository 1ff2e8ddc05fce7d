"""A player's portrait, in a ring."""

from enum import StrEnum

from pygame import Surface

from game.bots.cast import CAST
from game.store.players import PERSON, Player
from game.store.settings import PORTRAITS
from game.ui.kit import paint, theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.theme import CLEAR, Colour


class Mood(StrEnum):
    CALM = "calm"
    GLAD = "glad"
    SAD = "sad"
    STARTLED = "startled"


def bot(face: str) -> Player:
    return Player(CAST[face].level, face=face)


def draw_portrait(
    scene: Scene, area: Area, player: Player, mood: Mood = Mood.CALM, ring: Colour = theme.GOLD
) -> None:
    art = _art_for(player, mood)
    scene.picture(area, _portrait, art, ring)
    expression = f"later/person-{mood}"
    if mood is not Mood.CALM and art.startswith("later/person") and paint.has_art(expression):
        scene.picture(area, _laid_over, expression)


def _laid_over(w: int, _: int, name: str) -> Surface:
    return paint.picture(name, w, w)


def _art_for(player: Player, mood: Mood) -> str:
    """A portrait's picture. A face comes from outside, so only known ones name a file."""
    usual, wanted = "faces/person", ""
    if player.level is PERSON:
        wanted = player.face if player.face in PORTRAITS else ""
    elif player.face in CAST:
        usual = f"faces/{player.face}"
        wanted = "" if mood is Mood.CALM else f"{player.face}-{mood}"
    return f"later/{wanted}" if wanted and paint.has_art(f"later/{wanted}") else usual


def _portrait(w: int, _: int, name: str, ring: Colour) -> Surface:
    w -= w % 2
    line = max(2, round(w * 0.04))
    portrait = paint.box(w, w, w, theme.NIGHT)
    paint.lay(portrait, paint.picture(name, w - line, w - line), (line // 2, line // 2))
    paint.lay(portrait, paint.box(w, w, w, CLEAR, ring, line), (0, 0))
    return portrait
