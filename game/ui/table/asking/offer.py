"""The choices put to a person, and one of them as a button."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.engine.actions import PASS, REVEAL, Action, NameTrump
from game.engine.cards import Card, Suit
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.parts.naming import action_name, suit_name

_SHORTCUTS: Final[dict[Action, str]] = {PASS: "p", REVEAL: "r"}


class Offer(NamedTuple):
    actions: tuple[Action, ...]
    advised: Action | None  # by a hint or a lesson
    chances: dict[Action, float]
    chosen: Card | None  # a card that awaits its confirming tap
    asked_again: Action | None  # likewise, a costly choice
    answer: Callable[[Action], object]
    tap_card: Callable[[Card], object]
    is_unfolded: bool  # the person has asked for the high bids, or to discard
    unfold: Callable[[], object]

    def with_chance(self, scene: Scene, label: str, action: Action) -> str:
        is_known = action in self.chances
        return f"{label}, {scene.words.percent(self.chances[action])}" if is_known else label


def choice(
    scene: Scene,
    area: Area,
    action: Action,
    offer: Offer,
    style: widgets.Style,
    primary: bool,
    name: str = "",
    size: float = 17,
    gap: float = 0,  # to its neighbours, which a finger may still press
) -> None:
    if action == offer.asked_again:
        style = widgets.PRIMARY
        scene.box(area.inset(-2), theme.IVORY, 10)
    words, ink, spoken = scene.words, style.ink, name
    name = name or action_name(words, action)
    face = widgets.button_face(scene, area.inset(gap / 2, 0), style).inset(3, 1)
    suit = action.trump if isinstance(action, NameTrump) else None
    if isinstance(suit, Suit):
        name, size, ink = suit.sign, 26, scene.theme.inks[suit]
    if action in offer.chances:
        below, face = face.cut_bottom(15)
        star = "★" if action == offer.advised and face.w > 50 else ""
        scene.text(star + words.percent(offer.chances[action]), below, 13, style.ink, read=False)
    elif isinstance(suit, Suit):
        below, face = face.cut_bottom(15)
        scene.text(suit_name(words, suit), below, 13, ink, read=False)
    scene.text(name, face, size, ink, heavy=size > 20, read=False)
    label = offer.with_chance(scene, spoken or action_name(words, action, spoken=True), action)
    answer, shortcut = partial(offer.answer, action), _SHORTCUTS.get(action, "")
    scene.controls.append(Control(str(action), label, area, answer, primary, shortcut))
