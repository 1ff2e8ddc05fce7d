"""What a scene is made of. Places and sizes here are in canvas pixels."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, ParamSpec

from pygame import Surface

P = ParamSpec("P")


class Sprite(NamedTuple):
    """A picture as the call that paints it, so that it can be its own key in a cache."""

    painter: Callable[..., Surface]
    arguments: tuple[object, ...]


def sprite(painter: Callable[P, Surface], *arguments: P.args, **named: P.kwargs) -> Sprite:
    assert not named
    return Sprite(painter, arguments)


class Transform(NamedTuple):
    x: float  # of the top left corner, before any turning
    y: float
    scale: float = 1.0
    angle: float = 0.0  # in degrees, clockwise about the middle


class Offstage(NamedTuple):
    """Where a node comes from as it enters, or goes to as it leaves."""

    transform: Transform
    opacity: float = 1.0


class Node(NamedTuple):
    sprite: Sprite
    transform: Transform
    depth: int = 0  # a higher one is drawn later; at one depth, nodes keep their order
    opacity: float = 1.0
    # The rest is for a node with a key, which moves smoothly from one scene to the next.
    key: Hashable = None
    width: int = 1  # the sprite's, so that it can grow into a larger one
    back: Sprite | None = None  # given while it lies face up; gaining or losing one flips it
    enters: Offstage | None = None
    delay: float = 0.0  # before it enters
    leaves: Offstage | None = None
    slowness: float = 1.0  # how much longer than usual it takes to get to its place


class Placed(NamedTuple):
    """A sprite exactly as one frame draws it."""

    sprite: Sprite
    x: int
    y: int
    scale: tuple[float, float] = (1.0, 1.0)
    angle: float = 0.0
    opacity: float = 1.0
    may_move: bool = False


def at_rest(node: Node) -> Placed:
    x, y, scale, angle = node.transform
    may_move = node.key is not None
    return Placed(node.sprite, round(x), round(y), (scale, scale), angle, node.opacity, may_move)
