"""The picture that goes with a challenge: the first four cards, and the result to beat."""

from pygame import Rect, Surface

from game.engine.cards import in_hand_order
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.ui.kit import backdrop, theme
from game.ui.kit.area import Area
from game.ui.kit.nodes import at_rest
from game.ui.kit.renderer import Renderer
from game.ui.kit.scene import Scene
from game.ui.parts.card_art import ASPECT
from game.ui.parts.cards import Look, draw_card
from game.ui.parts.verdict import gain_in
from game.words import Words

_SIZE, _RATIO = (960, 540), 1.5


def draw_postcard(scene: Scene, area: Area, hand: Hand, seat: Seat) -> None:
    """Draw the first four cards and the result, and nothing of the other cards or who bid."""
    words, w = scene.words, area.h * 0.4
    cards, text = area.inset(area.h * 0.07).cut_left(area.w * 0.54, area.h * 0.04)
    for index, card in enumerate(in_hand_order(hand.first_four(seat))):
        away = index - 1.5
        x, y = cards.cx + away * w * 0.5, cards.cy + (away**2 - 1.2) * w * 0.05
        draw_card(scene, card, Area.around(x, y, w, w * ASPECT), Look(away * 9))
    title, rest = text.cut_top(text.h * 0.22)
    label, figure = rest.cut_top(rest.h * 0.36)
    scene.text(words("title"), title, area.h * 0.125, theme.GOLD, heavy=True, read=False)
    if hand.outcome:
        scene.text(words("challenge.to_beat"), label, area.h * 0.1)
        gain = words.signed(gain_in(hand, seat))
        scene.text(gain, figure.inset(0, -4), area.h * 0.32, theme.PAPER, heavy=True)


def postcard(words: Words, hand: Hand, seat: Seat) -> Surface:
    scene, picture = Scene(_SIZE, _RATIO, words, theme.Theme(), False), Surface(_SIZE).convert()
    draw_postcard(scene, scene.whole, hand, seat)
    renderer, alpona = Renderer(picture), Rect(-20, -50, 640, 640)
    renderer.lay(backdrop.cloth(scene.theme.cloth, _SIZE, _RATIO, alpona))
    renderer.draw([at_rest(node) for node in scene.nodes])
    return picture
