"""The choice of trump: a suit from the panel, or a card from the hand. Reverse stands back."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.engine.actions import REVERSE_NO_TRUMP, Action, LayTrump, NameTrump
from game.engine.cards import SUITS, Suit
from game.engine.rules import TrumpCard
from game.engine.view import View
from game.ui.kit import widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.parts.naming import action_name
from game.ui.table.asking import prompts
from game.ui.table.asking.offer import Offer, choice
from game.ui.table.drawing.picture import TablePicture

_GAP: Final = 5


def draw(picture: TablePicture, offer: Offer, message: str) -> Area:
    """Draw the choices of trump, and return the panel's place."""
    scene, view = picture.scene, picture.view
    of_suits = _of_suits(view, offer)
    reverses = [each for each in of_suits if each.reverse]
    suits = [each for each in of_suits if isinstance(each, NameTrump) and not each.reverse]
    others = [each for each in offer.actions if each not in of_suits]
    is_laid = view.rules.trump_card is TrumpCard.HELD
    if is_laid:
        cards = [card for card in view.hand if LayTrump(card) in of_suits]
        prompts.hand_of_choices(picture, offer, {card: LayTrump(card) for card in cards})
    else:
        picture.hand()

    # Two rows at most: with suits and their reverses, the other choices stand at the side.
    is_crowded = bool(suits and reverses and others)
    rows = [row for row in (suits, reverses, [] if is_crowded else others) if row]
    title = message or _title(scene, is_laid, bool(reverses), REVERSE_NO_TRUMP in others)
    body = max(0, len(rows) * (prompts.button_height(scene) + _GAP) - _GAP)
    place, grid = prompts.frame(picture, title, body, is_narrow=not is_crowded)
    grid = grid.inset(6, 0)
    if is_crowded:
        side, grid = grid.cut_right(grid.w * 0.24, _GAP)
        _buttons(scene, side.rows(len(others), _GAP), others, offer, widgets.OUTLINE)
    for row, line in zip(rows, grid.rows(len(rows) or 1, _GAP), strict=False):
        if row is reverses:
            _reverses(scene, line, reverses, offer)
        else:
            style = widgets.LIGHT if row is suits else widgets.OUTLINE
            _buttons(scene, line.columns(len(row), _GAP), row, offer, style)
    return place


def _of_suits(view: View, offer: Offer) -> list[NameTrump | LayTrump]:
    """The choices that make a suit trump, with cards in the order that they are held."""
    ways: list[NameTrump | LayTrump] = []
    for reverse in (False, True):
        ways += [NameTrump(suit, reverse) for suit in SUITS]
        ways += [LayTrump(card, reverse) for card in view.sorted_hand]
    return [way for way in ways if way in offer.actions]


def _title(scene: Scene, is_laid: bool, has_reverses: bool, has_all_reversed: bool) -> str:
    key = "ask.lay" if is_laid else "ask.trump"
    if has_reverses or has_all_reversed:
        key += ".reverse_suit" if has_reverses else ".reverse_all"
    return scene.words(key)


def _buttons(
    scene: Scene, cells: list[Area], actions: Sequence[Action], offer: Offer, usual: widgets.Style
) -> None:
    for action, cell in zip(actions, cells, strict=True):
        style = widgets.PRIMARY if action == offer.advised else usual
        choice(scene, cell, action, offer, style, action == (offer.advised or offer.actions[0]))


def _reverses(scene: Scene, line: Area, actions: list[NameTrump | LayTrump], offer: Offer) -> None:
    words = scene.words
    row = line.inset(-_GAP / 2, 0)
    for action, cell in zip(actions, row.columns(len(actions)), strict=True):
        assert isinstance(action.trump, Suit)
        is_advised = action == offer.advised
        style = widgets.PRIMARY if is_advised else widgets.OUTLINE
        face, ink = widgets.button_face(scene, cell.inset(_GAP / 2, 0), style), style.ink
        below, above = face.inset(0, 2).cut_bottom(15)
        name = action.card.pretty if isinstance(action, LayTrump) else action.trump.sign
        caption = words("trump.reverse_tag")
        if action in offer.chances:
            name, caption = f"{name}↶", words.percent(offer.chances[action])
        scene.text(name, above, 14 if offer.chances else 17, ink, read=False)
        scene.text(caption, below, 11, ink, read=False)
        label = offer.with_chance(scene, action_name(words, action, spoken=True), action)
        answer = partial(offer.answer, action)
        scene.controls.append(Control(str(action), label, cell, answer, is_advised))
