"""How to Play, for the rules in force."""

from typing import TYPE_CHECKING

from game.engine.cards import POINTS
from game.engine.rules import Rules
from game.ui import palette, widgets
from game.ui.area import Area
from game.ui.scene import Scene
from game.ui.screens.house_rules import rule_line
from game.ui.screens.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

# Each topic is its own paragraph, then the lines of these options. Every option is in one.
TOPICS = {
    "aim": ("direction",),
    "order": ("last_trick",),
    "auction": ("min_bid", "auction", "no_bid"),
    "trump": ("seventh_card", "no_trump"),
    "reveal": ("reveal", "caller", "unrevealed"),
    "pair": ("pair", "pair_limits"),
    "scoring": ("double_from", "under_half", "all_tricks", "target"),
    "offers": ("doubling", "single_hand"),
    "redeals": ("redeal_pointless", "redeal_jacks", "redeal_trumpless"),
    "tips": (),
    "origin": (),
    "keys": (),
}
_ONLY_IF_ON = ("pair", "offers", "redeals")


def order_of_cards(scene: Scene, area: Area) -> None:
    """A suit from strongest to weakest, with each card's points beneath."""
    captions, row = area.cut_bottom(22)
    for card, place in zip(range(15, 7, -1), widgets.card_row(row, 8, 44, 4), strict=True):
        scene.card(card, place)
        ink = palette.MADDER if POINTS[card] else palette.FADED
        scene.text(
            scene.words.say(POINTS[card]),
            captions._replace(x=place.x, w=place.w),
            17,
            ink,
            read=False,
        )


class HowToPlay(Screen):
    name = "how-to-play"

    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def lay_out(self, scene: Scene) -> None:
        words, rules = scene.words, self._rules
        sheet = self.sheet(scene, words("how"))
        for topic, options in TOPICS.items():
            in_force = [option for option in options if rules.word(option) != "off"]
            lines = [rule_line(words, rules, option) for option in in_force]
            if topic == "pair" and rules.pair == "off":
                lines = [words("how.pair_off")]
            elif topic in _ONLY_IF_ON and not lines:
                continue
            sheet.text(words(f"how.{topic}"), heading=words(f"how.{topic}.title"))
            if topic == "order":
                sheet.row(80, lambda area: order_of_cards(scene, area))
            for line in lines:
                sheet.text(line, colour=palette.TEAL)
        sheet.finish()
