"""What the table asks of the person whose turn it is: the bidding panel, offers, and cards."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.hints import NO_PAIR
from game.engine import actions as act
from game.engine.cards import NAMES, POINTS, SUIT_SIGNS, cards_in
from game.engine.hand import AUCTION, TRUMP
from game.engine.view import View
from game.ui import palette, widgets
from game.ui.area import Area
from game.ui.scene import Control, Scene
from game.ui.screens.naming import action_name, spoken_card
from game.ui.screens.table_picture import TablePicture
from game.ui.widgets import TOUCH

_PAD, _GAP = 5, 2


class Offer(NamedTuple):
    """The choices put to a person, and what answering them does."""

    actions: tuple[str, ...]
    about_pair: bool
    advised: str | None  # by a hint or a lesson
    chances: dict[str, float]
    chosen: int | None  # a card that awaits its confirming tap
    answer: Callable[[str], object]
    tap_card: Callable[[int], object]


def note(scene: Scene, area: Area, words: str) -> None:
    """A slip of paper that grows upward from the foot of the area."""
    if words:
        tallest = 66 if scene.upright else 88
        height = min(tallest, max(34, scene.height_of(words, area.w - 16, 14) + 10))
        width = min(area.w, scene.width_of(words, 14) + 28)
        slip = Area(area.cx - width / 2, area.bottom - height, width, height)
        scene.box(slip, palette.PAPER)
        scene.text(words, slip.inset(8, 3), 14, palette.INK)


def cards(picture: TablePicture, offer: Offer) -> None:
    scene, view, words = picture.scene, picture.view, picture.scene.words
    dim = {card for card in cards_in(view.hand) if NAMES[card] not in offer.actions}
    advised = next((card for card in cards_in(view.hand) if NAMES[card] == offer.advised), None)
    lifted = advised if offer.chosen is None else offer.chosen
    first = True
    for card, area in picture.hand(dim, lifted):
        name, tap = NAMES[card], partial(offer.tap_card, card)
        label = words("card.points", card=spoken_card(words, card), n=POINTS[card])
        if card in dim:
            scene.controls.append(
                Control(f"why-{name}", words("card.barred", card=label), area, tap)
            )
            continue
        primary = card == lifted or (first and lifted is None)
        drop, first = partial(offer.answer, name), False
        scene.controls.append(
            Control(
                name,
                _with_chance(scene, label, name, offer),
                area,
                tap,
                primary,
                drags=card,
                drop=drop,
            )
        )
        if name in offer.chances:
            chip = Area(area.x + 1, area.y + area.h * 0.5, min(area.w - 2, 42), 19)
            scene.box(chip, palette.GOLD if card == advised else palette.NIGHT, 9)
            ink = palette.INK if card == advised else palette.PAPER
            scene.text(words.percent(offer.chances[name]), chip, 13, ink, read=False)
    if act.REVEAL in offer.actions:
        _choice(scene, picture.layout.action, act.REVEAL, offer, widgets.PRIMARY, primary=first)


def _with_chance(scene: Scene, label: str, action: str, offer: Offer) -> str:
    return (
        f"{label}, {scene.words.percent(offer.chances[action])}"
        if action in offer.chances
        else label
    )


def _title(picture: TablePicture, offer: Offer) -> str:
    view, words = picture.view, picture.scene.words
    if offer.about_pair:
        return words("ask.pair" if act.PAIR in offer.actions else "ask.no_pair")
    if view.phase == AUCTION:
        if view.may_hold:
            return words("ask.hold", bid=view.bid)
        if act.PASS not in view.legal:
            return words("ask.must_bid")
        doubled = view.rules.double_from
        return words("ask.bid_double", bid=doubled) if doubled else words("ask.bid")
    if view.phase == TRUMP:
        return words("ask.trump")
    if len(view.legal) == 1:
        return words("ask.cannot_single")
    return words(f"ask.{view.legal[1]}", bid=view.bid, stake=view.stake)


def panel(picture: TablePicture, offer: Offer, message: str) -> None:
    """The bidding panel, the trump picker, or an offer with its two answers."""
    scene, room = picture.scene, picture.layout.prompt
    rows = _rows(picture.view, offer.actions)
    title = message or _title(picture, offer)
    tall = TOUCH if scene.whole.h < 480 else TOUCH + 6
    heading = min(62, scene.height_of(title, room.w - 4 * _PAD, 15) + 8)
    height = 2 * _PAD + heading + len(rows) * (tall + _GAP) - _GAP
    place = room.cut_bottom(height)[0]
    if not scene.upright:
        place = place._replace(y=min(place.y, room.cy - height / 2 + 20))
    scene.box(place, palette.NIGHT, 14, palette.DARK_GOLD, 1)
    top, grid = place.inset(_PAD).cut_top(heading)
    scene.text(title, top.inset(_PAD, 0).moved(0, -2), 15)
    for row, line in zip(rows, grid.rows(len(rows), _GAP), strict=True):
        wide = act.PASS in row and len(row) > 4
        cells = line.columns(len(row) + wide, _GAP if len(row) > 4 else 5)
        if wide:
            cells[:2] = [cells[0]._replace(w=cells[1].right - cells[0].x)]
        if row == (NO_PAIR,):  # where a holder's is, so that a tap shows an onlooker nothing
            cells = line.columns(2, 5)[1:]
        for action, cell in zip(row, cells, strict=True):
            _choice(
                scene,
                cell,
                action,
                offer,
                _style(action, offer),
                action == (offer.advised or row[0]),
            )


def _rows(view: View, actions: tuple[str, ...]) -> list[tuple[str, ...]]:
    if view.phase == TRUMP and len(actions) > 4:
        return [actions[:4], actions[4:]]
    if len(actions) > 7:
        first = len(actions) // 2
        return [actions[:first], actions[first:]]
    return [actions]


def _style(action: str, offer: Offer) -> widgets.Style:
    if action == offer.advised or (action == act.PAIR and not offer.advised):
        return widgets.PRIMARY
    if action in (*act.DOUBLES, act.SINGLE):
        return widgets.BOLD
    return widgets.PLAIN if action in (act.PASS, NO_PAIR) else widgets.LIGHT


def _choice(
    scene: Scene, area: Area, action: str, offer: Offer, style: widgets.Style, primary: bool
) -> None:
    words = scene.words
    face, name, ink = (
        widgets.button_face(scene, area, style).inset(3, 1),
        action_name(words, action),
        style.ink,
    )
    if action in act.TRUMP_SUITS:
        ink = palette.SUIT_INKS[scene.four_colour][act.TRUMP_SUITS.index(action)]
    if action in offer.chances:
        below, face = face.cut_bottom(15)
        star = "★" * (action == offer.advised and face.w > 50)
        scene.text(star + words.percent(offer.chances[action]), below, 12, style.ink, read=False)
    elif action in act.TRUMP_SUITS:
        below, face = face.cut_bottom(15)
        scene.text(name[2:], below, 13, ink, read=False)
        name = name[0]
    size = 26 if name in SUIT_SIGNS else 21 if act.is_bid(action) else 17
    scene.text(name, face, size, ink, heavy=act.is_bid(action), read=False)
    label = _with_chance(scene, action_name(words, action, spoken=True), action, offer)
    shortcut = {act.PASS: "p", act.REVEAL: "r"}.get(action, "")
    scene.controls.append(
        Control(action, label, area, partial(offer.answer, action), primary, shortcut=shortcut)
    )
