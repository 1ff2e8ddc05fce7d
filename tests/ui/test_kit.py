import pygame
import pytest

from game.ui.frame_rate import FrameRateMonitor
from game.ui.kit.motion import GLIDE_SECONDS, Motion
from game.ui.kit.nodes import Node, Offstage, Transform, at_rest, sprite
from game.ui.kit.renderer import Renderer

pytestmark = pytest.mark.paints
RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


def bar(colour):
    surface = pygame.Surface((20, 4), pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def node(colour=RED, x=10, **fields):
    return Node(sprite(bar, colour), Transform(x, 18), width=20, **fields)


def shown(*scenes):
    """Each scene a second after the last. The final one begins at 0."""
    motion = Motion()
    for number, nodes in enumerate(scenes, 1 - len(scenes)):
        motion.placed(number)
        motion.show(nodes, number, 1)
    return motion


@pytest.fixture
def drawn():
    pygame.display.init()
    canvas = pygame.display.set_mode((40, 40))

    def drawn(placed, *places):
        renderer = Renderer(canvas)
        renderer.lay(pygame.Surface((40, 40)))
        renderer.draw(placed)
        return [canvas.get_at(place)[:3] for place in places]

    return drawn


def test_depth_decides_what_is_on_top_and_then_order_does(drawn):
    assert drawn(shown([node(RED, depth=1), node(BLUE)]).placed(0), (20, 20)) == [RED]
    assert drawn(shown([node(RED), node(BLUE)]).placed(0), (20, 20)) == [BLUE]


def test_a_node_is_turned_scaled_and_faded(drawn):
    upright = node()._replace(transform=Transform(10, 18, angle=90))
    (top, side), (red, *_) = drawn([at_rest(upright)], (20, 13), (13, 20)), RED
    assert top[0] > red - 5 and side == BLACK
    half = node()._replace(transform=Transform(10, 18, scale=0.5))
    assert drawn([at_rest(half)], (15, 19), (25, 19))[1] == BLACK
    assert drawn([at_rest(node(opacity=0.5))], (20, 20))[0][0] == pytest.approx(128, abs=3)


def test_a_keyed_node_glides_and_one_without_a_key_does_not():
    motion = shown([node(key="a"), node(BLUE)], [node(x=90, key="a"), node(BLUE, x=90)])
    assert [each.x for each in motion.placed(0)] == [10, 90]
    assert [each.x for each in motion.placed(GLIDE_SECONDS / 2)] == [80, 90]
    assert [each.x for each in motion.placed(1)] == [90, 90] and not motion.is_moving


def test_a_node_enters_after_its_delay_and_turns_face_up():
    entering = node(key="a", enters=Offstage(Transform(0, 0), 0), delay=1, back=sprite(bar, BLUE))
    motion = shown([entering])
    assert motion.placed(0.5) == []
    assert [(each.sprite.arguments, each.opacity) for each in motion.placed(1)] == [((BLUE,), 0)]
    assert motion.placed(2) == [at_rest(entering)]


def test_a_node_leaves_even_while_the_scene_is_laid_out_again():
    leaving = node(key="a", leaves=Offstage(Transform(10, 18), opacity=0))
    motion = shown([leaving, node(key="b")], [])
    motion.show([], GLIDE_SECONDS / 2, 1)
    assert [each.opacity for each in motion.placed(GLIDE_SECONDS / 2)] == [0.125]
    assert motion.placed(1) == [] and not motion.is_moving
    motion.show([leaving], 2, 0)
    motion.show([], 3, 0)
    assert motion.placed(3) == []


@pytest.mark.parametrize(("rate", "is_slow"), [(60, False), (30, False), (20, True)])
def test_only_a_device_that_falls_behind_is_reported_and_only_in_a_still_frame(rate, is_slow):
    monitor = FrameRateMonitor()
    assert not any(monitor.is_too_slow(frame / rate, True) for frame in range(20))
    assert (monitor.is_too_slow(5, False), monitor.is_too_slow(6, False)) == (is_slow, False)
