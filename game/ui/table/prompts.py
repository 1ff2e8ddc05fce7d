"""What the table asks of the person whose turn it is: the bidding panel, offers, and cards."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from game.engine.actions import (
    NO_PAIR,
    PAIR,
    PASS,
    REVEAL,
    SINGLE,
    Action,
    Bid,
    NameTrump,
    Play,
    Raise,
)
from game.engine.cards import Card, Suit
from game.engine.phases import Phase
from game.engine.rules import MAX_BID
from game.engine.view import View
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.widgets import TOUCH
from game.ui.parts.naming import action_name, spoken_card, suit_name
from game.ui.table.picture import TablePicture

_PAD, _GAP = 5, 2
_MOST_CALLS = 15  # a pass, and every bid
_SHORTCUTS: dict[Action, str] = {PASS: "p", REVEAL: "r"}


class Offer(NamedTuple):
    """The choices put to a person, and what answering them does."""

    actions: tuple[Action, ...]
    advised: Action | None  # by a hint or a lesson
    chances: dict[Action, float]
    chosen: Card | None  # a card that awaits its confirming tap
    answer: Callable[[Action], object]
    tap_card: Callable[[Card], object]


def note(scene: Scene, area: Area, words: str) -> None:
    """A slip of paper that grows upward from the foot of the area."""
    if words:
        tallest = 66 if scene.upright else 88
        height = min(tallest, max(34, scene.height_of(words, area.w - 16, 14) + 10))
        width = min(area.w, scene.width_of(words, 14) + 28)
        slip = Area(area.cx - width / 2, area.bottom - height, width, height)
        scene.box(slip, theme.PAPER)
        scene.text(words, slip.inset(8, 3), 14, theme.INK)


def cards(picture: TablePicture, offer: Offer) -> None:
    scene, view, words = picture.scene, picture.view, picture.scene.words
    dim = frozenset(card for card in view.hand if Play(card) not in offer.actions)
    advised = offer.advised.card if isinstance(offer.advised, Play) else None
    lifted = advised if offer.chosen is None else offer.chosen
    first = True
    for card, area in picture.hand(dim, lifted).items():
        action, tap = Play(card), partial(offer.tap_card, card)
        label = words("card.points", card=spoken_card(words, card), n=card.points)
        if card in dim:
            scene.controls.append(
                Control(f"why-{card.name}", words("card.barred", card=label), area, tap, drop=tap)
            )
            continue
        primary = card == lifted or (first and lifted is None)
        drop, first = partial(offer.answer, action), False
        scene.controls.append(
            Control(
                card.name,
                _with_chance(scene, label, action, offer),
                area,
                tap,
                primary,
                drags=card,
                drop=drop,
            )
        )
        if action in offer.chances:
            chip = Area(area.x + 1, area.y + area.h * 0.5, min(area.w - 2, 42), 19)
            scene.box(chip, theme.GOLD if card == advised else theme.NIGHT, 9)
            ink = theme.INK if card == advised else theme.PAPER
            scene.text(words.percent(offer.chances[action]), chip, 13, ink, read=False)
    if REVEAL in offer.actions:
        _choice(scene, picture.layout.action, REVEAL, offer, widgets.PRIMARY, primary=first)


def _with_chance(scene: Scene, label: str, action: Action, offer: Offer) -> str:
    return (
        f"{label}, {scene.words.percent(offer.chances[action])}"
        if action in offer.chances
        else label
    )


def _title(picture: TablePicture, offer: Offer) -> str:
    view, words = picture.view, picture.scene.words
    if NO_PAIR in offer.actions:
        return words("ask.pair" if PAIR in offer.actions else "ask.no_pair")
    if view.phase is Phase.AUCTION:
        if view.auction.may_hold:
            key = "ask.hold_highest" if view.auction.bid == MAX_BID else "ask.hold"
            return words(key, bid=view.auction.bid)
        if view.legal == (PASS,):
            return words("ask.only_pass", bid=view.auction.bid)
        if PASS not in view.legal:
            return words("ask.must_bid")
        doubled = view.rules.double_from
        return words("ask.bid_double", bid=doubled) if doubled else words("ask.bid")
    if view.phase is Phase.TRUMP:
        return words("ask.trump")
    if len(view.legal) == 1:
        return words("ask.cannot_single")
    return words(f"ask.{view.legal[1]}", bid=view.auction.bid, stake=view.stake)


def panel(picture: TablePicture, offer: Offer, message: str) -> None:
    """The bidding panel, the trump picker, or an offer with its two answers."""
    scene, room = picture.scene, picture.layout.prompt
    rows = _rows(picture.view, offer.actions, picture.layout.bid_rows)
    title = message or _title(picture, offer)
    tall = TOUCH if scene.whole.h < 480 and not scene.is_shrunk else TOUCH + 6
    heading = min(62, scene.height_of(title, room.w - 4 * _PAD, 15) + 8)
    height = 2 * _PAD + heading + len(rows) * (tall + _GAP) - _GAP
    place = room.cut_bottom(height)[0]
    if not scene.upright:
        place = place._replace(y=min(place.y, room.cy - height / 2 + 20))
    scene.box(place, theme.NIGHT, 14, theme.DARK_GOLD, 1)
    top, grid = place.inset(_PAD).cut_top(heading)
    scene.text(title, top.inset(_PAD, 0).moved(0, -2), 15)
    for row, line in zip(rows, grid.rows(len(rows), _GAP), strict=True):
        wide = PASS in row and len(row) > 4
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


def _rows(view: View, actions: tuple[Action, ...], most: int) -> list[tuple[Action, ...]]:
    if view.phase is Phase.TRUMP and len(actions) > 4:
        return [actions[:4], actions[4:]]
    count = min(most, ceil(len(actions) / (_MOST_CALLS // most)))
    cuts = [len(actions) * row // count for row in range(count + 1)]
    return [actions[start:end] for start, end in pairwise(cuts)]


def _style(action: Action, offer: Offer) -> widgets.Style:
    if action == offer.advised or (action == PAIR and not offer.advised):
        return widgets.PRIMARY
    if action is SINGLE or isinstance(action, Raise):
        return widgets.BOLD
    return widgets.PLAIN if action in (PASS, NO_PAIR) else widgets.LIGHT


def _choice(
    scene: Scene, area: Area, action: Action, offer: Offer, style: widgets.Style, primary: bool
) -> None:
    words, name, ink = scene.words, action_name(scene.words, action), style.ink
    face = widgets.button_face(scene, area, style).inset(3, 1)
    size, is_bid = (21, True) if isinstance(action, Bid) else (17, False)
    suit = action.trump if isinstance(action, NameTrump) else None
    if isinstance(suit, Suit):
        ink = scene.theme.inks[suit]
    if action in offer.chances:
        below, face = face.cut_bottom(15)
        star = "★" * (action == offer.advised and face.w > 50)
        scene.text(star + words.percent(offer.chances[action]), below, 12, style.ink, read=False)
    elif isinstance(suit, Suit):
        below, face = face.cut_bottom(15)
        scene.text(suit_name(words, suit), below, 13, ink, read=False)
        name, size = suit.sign, 26
    scene.text(name, face, size, ink, heavy=is_bid, read=False)
    label = _with_chance(scene, action_name(words, action, spoken=True), action, offer)
    answer, shortcut = partial(offer.answer, action), _SHORTCUTS.get(action, "")
    scene.controls.append(Control(str(action), label, area, answer, primary, shortcut))
