"""The bidding panel: Pass and the next few bids, with the high ones a step away."""

from collections.abc import Callable
from math import ceil
from typing import Final

from game.engine.actions import PASS, Action, Bid
from game.engine.rules import MAX_BID
from game.engine.view import View
from game.ui.kit import widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.widgets import TOUCH
from game.ui.table.asking.offer import Offer, choice

_NEAR_JUMPS: Final = 3  # beside the next bid. The last gives way if there are more.
_ROW, _GAP = 54, 5
_LARGE_SHARE: Final = 0.54  # of the row


def height(scene: Scene, offer: Offer) -> float:
    return _ROW + len(_high_rows(scene, offer)) * (_high_row(scene) + _GAP)


def draw(scene: Scene, area: Area, view: View, offer: Offer) -> None:
    large, jumps = _large(offer), _jumps(offer)
    row, above = area.inset(4, 0).cut_bottom(_ROW)
    main, rest = row.cut_left(row.w * _LARGE_SHARE if jumps else row.w)
    for action, cell in zip(large, main.columns(len(large)), strict=True):
        name, style = "", widgets.LIGHT
        if isinstance(action, Bid):
            is_hold = view.auction.may_hold and action.points == view.auction.bid
            name = scene.words("bid.hold" if is_hold else "action.bid", bid=action.points)
            style = widgets.LIGHT if offer.advised or view.auction.is_second else widgets.PRIMARY
        style = widgets.PRIMARY if action == offer.advised else style
        is_first = action == (offer.advised or large[0])
        choice(scene, cell, action, offer, style, is_first, name, 21, _GAP)
    cells = rest.columns(min(_NEAR_JUMPS, len(jumps)) or 1)
    if _is_folded(offer):
        _more(scene, cells.pop(), jumps[len(cells)], offer.unfold)
    for line in _high_rows(scene, offer):
        place, above = above.cut_bottom(_high_row(scene), _GAP)
        cells += place.columns(len(line))
    for action, cell in zip(jumps, cells, strict=False):
        is_advised = action == offer.advised
        style = widgets.PRIMARY if is_advised else widgets.LIGHT
        choice(scene, cell, action, offer, style, is_advised, size=21, gap=_GAP)


def _more(scene: Scene, cell: Area, first: Action, unfold: Callable[[], object]) -> None:
    face = widgets.button_face(scene, cell.inset(_GAP / 2, 0), widgets.OUTLINE)
    bid = scene.words.digits(str(first))
    scene.text(f"{bid}–{scene.words.say(MAX_BID)}", face.inset(4, 2), 15, read=False)
    scene.controls.append(Control("more-bids", scene.words("bid.more", bid=bid), cell, unfold))


def _large(offer: Offer) -> tuple[Action, ...]:
    return offer.actions[:2] if PASS in offer.actions else offer.actions[:1]


def _jumps(offer: Offer) -> tuple[Action, ...]:
    return offer.actions[len(_large(offer)) :]


def _is_folded(offer: Offer) -> bool:
    jumps = _jumps(offer)
    is_wanted = offer.is_unfolded or offer.advised in jumps[_NEAR_JUMPS - 1 :]
    return len(jumps) > _NEAR_JUMPS and not is_wanted


def _high_rows(scene: Scene, offer: Offer) -> list[tuple[Action, ...]]:
    high = () if _is_folded(offer) else _jumps(offer)[_NEAR_JUMPS:]
    across = ceil(len(high) / 2) if scene.upright and len(high) > 6 else len(high)
    return [row for row in (high[:across], high[across:]) if row]


def _high_row(scene: Scene) -> float:
    return TOUCH + 6 if scene.is_shrunk else TOUCH  # so that a finger still fits
