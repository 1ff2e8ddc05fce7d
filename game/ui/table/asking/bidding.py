"""The bidding panel: Pass and the next bid are large, and the jumps stand back."""

from math import ceil
from typing import Final

from game.engine.actions import PASS, Action, Bid
from game.engine.view import View
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import TOUCH
from game.ui.table.asking.offer import Offer, choice

_MOST_ACROSS: Final = 7
_LARGE, _GAP = 56, 6
_JUMP: Final = widgets.Style(theme.CLEAR, None, theme.MIST)


def height(scene: Scene, offer: Offer) -> float:
    rows = len(_jump_rows(offer)) * _row_height(scene)
    return rows + _GAP + _LARGE if rows and scene.upright else max(rows, _LARGE)


def draw(scene: Scene, area: Area, view: View, offer: Offer) -> None:
    large, rows = _large(offer), _jump_rows(offer)
    if not rows:
        main, rest = area.inset(_GAP, 0), area
    elif scene.upright:
        main, rest = area.cut_bottom(_LARGE, _GAP)
        main = main.inset(_GAP, 0)
    else:
        rest, main = area.cut_right(_MOST_ACROSS * 41, 0)
        main = main.inset(_GAP, 0)
    for action, cell in zip(large, main.columns(len(large), _GAP), strict=True):
        name, style = "", widgets.PLAIN
        if isinstance(action, Bid):
            is_hold = view.auction.may_hold and action.points == view.auction.bid
            name = scene.words("bid.hold" if is_hold else "action.bid", bid=action.points)
            style = widgets.LIGHT if offer.advised or view.auction.is_second else widgets.PRIMARY
        style = widgets.PRIMARY if action == offer.advised else style
        choice(scene, cell, action, offer, style, action == (offer.advised or large[0]), name, 23)
    for row, line in zip(rows, rest.rows(len(rows) or 1), strict=False):
        wide = line.w / max(len(rows[0]), _MOST_ACROSS - 1)
        for action, cell in zip(
            row, line.centred(wide * len(row), line.h).columns(len(row)), strict=True
        ):
            is_advised = action == offer.advised
            if not is_advised:
                scene.box(cell.inset(4, 1 if offer.chances else 5), theme.GLOW, 17)
            choice(scene, cell, action, offer, widgets.PRIMARY if is_advised else _JUMP, is_advised)


def _large(offer: Offer) -> tuple[Action, ...]:
    return offer.actions[:2] if PASS in offer.actions else offer.actions[:1]


def _jump_rows(offer: Offer) -> list[tuple[Action, ...]]:
    jumps = offer.actions[len(_large(offer)) :]
    across = len(jumps) if len(jumps) <= _MOST_ACROSS else ceil(len(jumps) / 2)
    return [row for row in (jumps[:across], jumps[across:]) if row]


def _row_height(scene: Scene) -> float:
    return TOUCH + 6 if scene.is_shrunk and scene.upright else TOUCH  # so that a finger still fits
