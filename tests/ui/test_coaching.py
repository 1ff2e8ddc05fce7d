"""Hints and review, as they are shown."""

from string import Formatter

import pytest

from game.engine.seats import Seat
from game.table.games.match import Match
from game.ui.kit import text
from game.words import LANGUAGES, Words, catalogue, phrase
from tests.coach import claims
from tests.engine.test_play import EXAMPLE
from tests.hands import hand
from tests.ui.player import Player
from tests.ui.test_layout import faults
from tests.ui.tour import ALONE, TABLES

WIDEST = {
    **dict.fromkeys(("card", "kept", "other", "higher"), "10♦"),
    "cards": "J♦ 10♦ K♦ J♣",
    "rival": phrase("suit.D"),
    "suit": phrase("suit.D"),
    "who": phrase("who.right"),
    "move": phrase("action.redouble"),
}
ON_THE_CLOTH = {*claims.CALLS, *claims.DISCARDS, *claims.LEADS, *claims.FOLLOWS, *claims.ANY_CARD}


def longest_hints(language, on_the_cloth):
    """The few reasons that take most room, each with every remark that a hint can add."""
    words, reasons = Words(language), []
    for key in claims.CLAIMS:
        if (key.removeprefix("why.") in ON_THE_CLOTH) == on_the_cloth:
            blanks = (name for _, name, _, _ in Formatter().parse(catalogue("en")[key]) if name)
            reasons.append(phrase(key, **{name: WIDEST.get(name, 28) for name in blanks}))
    reasons.sort(key=lambda why: -text.width(words.say(why), 14))
    remarks = [key for key in catalogue("en") if key.startswith("hint.for_")]
    return [phrase(key, why=why) for why in reasons[:3] for key in remarks]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_the_longest_hints_fit_a_small_phone(size, language):
    player, found = Player(f"speed=instant&lang={language}", size), []
    for name in ("call", "bids", "double"):
        player.sit(Match(TABLES[name].replayed(TABLES[name].actions), ALONE, "fit"))
        for hint in longest_hints(language, on_the_cloth=name == "call"):
            player.app.stage.screen._question.say(hint)
            player.settle()
            assert Words(language).say(hint) in player.state["text"]
            found += faults(player)
    assert not found, "\n".join(found)


def test_a_missed_pair_has_its_own_stop_in_the_review():
    played = hand("20 pass pass pass trump:H JC 8S reveal 7H 9C", "pair=after-reveal", EXAMPLE)
    holder = played.pending.seat
    while played.to_act is not None:
        played.act(played.legal()[0])
    player = Player(opened=(played, Seat(holder)))
    player.press("review", "step-on", "trick-1", "step-on")
    assert "No pair" in player.text and "Declare the pair" in player.text
    player.press("step-on")
    assert "No pair" not in player.text
    player.press("step-back")
    player.press(*(["show-me"] if "show-me" in player.ids else []), "try-again")
    assert {"pair", "no-pair"} <= set(player.ids)
