"""How to Play, for the rules in force."""

from functools import partial

from game.bots.bidding.meanings import Meaning, meanings_under
from game.engine.cards import Suit, in_hand_order, suit_cards
from game.engine.rules import GROUPS, PairRule, Rules, Scoring
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.parts.cards import card_row, draw_card
from game.ui.parts.naming import lines_in_force

_PAIR = ("pair", "pair_limits")
# Each topic is its own paragraph, then the lines of these options. Every option is in one.
TOPICS = {
    "aim": ("direction",),
    "order": ("last_trick",),
    "auction": GROUPS["bidding"],
    "bids": (),
    "trump": GROUPS["trump"],
    "reveal": GROUPS["reveal"],
    "pair": _PAIR,
    "scoring": (*(option for option in GROUPS["scoring"] if option != "last_trick"), "target"),
    "offers": tuple(option for option in GROUPS["extras"] if option not in _PAIR),
    "redeals": GROUPS["redeals"],
    "tips": (),
    "origin": (),
    "keys": (),
}
_ONLY_IF_ON = ("pair", "offers", "redeals")


def order_of_cards(scene: Scene, area: Area) -> None:
    """A suit from strongest to weakest, with each card's points beneath."""
    captions, row = area.cut_bottom(22)
    cards = in_hand_order(suit_cards(Suit.HEARTS))
    for card, place in zip(cards, card_row(row, len(cards), 44, 4), strict=True):
        draw_card(scene, card, place)
        ink = theme.MADDER if card.points else theme.FADED
        scene.text(
            scene.words.say(card.points),
            captions._replace(x=place.x, w=place.w),
            17,
            ink,
            read=False,
        )


def table_of_bids(scene: Scene, meanings: list[Meaning], area: Area) -> None:
    """The points that each bid shows, with a long suit and without."""
    words = scene.words

    def least(points: int | None) -> str:
        return "–" if points is None else words("how.bids.least", least=points)

    lines = [[words(f"how.bids.{column}") for column in Meaning._fields]]
    lines += [[words.say(bid), least(short), least(long)] for bid, short, long in meanings]
    for number, (line, row) in enumerate(zip(lines, area.rows(len(lines)), strict=True)):
        if number % 2:
            scene.box(row, theme.SAND, 4)
        bid, rest = row.cut_left(52)
        for text, cell in zip(line, [bid, *rest.columns(2)], strict=True):
            scene.text(text, cell, 14, theme.INK if number else theme.MADDER)


class HowToPlay(Screen):
    name = "how-to-play"

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell)
        self._rules = rules

    def lay_out(self, scene: Scene) -> None:
        words, rules = scene.words, self._rules
        sheet = self.sheet(scene, words("how"))
        for topic, options in TOPICS.items():
            lines = lines_in_force(words, rules, options)
            if topic == "pair" and rules.pair is PairRule.OFF:
                lines = [words("how.pair_off")]
            elif topic in _ONLY_IF_ON and not lines:
                continue
            form = ".tiers" if topic == "scoring" and rules.scoring is Scoring.TIERS else ""
            sheet.text(words(f"how.{topic}{form}"), heading=words(f"how.{topic}.title"))
            if topic == "order":
                sheet.row(80, lambda area: order_of_cards(scene, area))
            if topic == "bids":
                meanings = meanings_under(rules)
                sheet.row(24 * (len(meanings) + 1), partial(table_of_bids, scene, meanings))
            for line in lines:
                sheet.text(line, colour=theme.TEAL)
        sheet.finish()
