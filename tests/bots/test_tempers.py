"""A temper tilts a bot's bids."""

import pytest

from game.bots import levels
from game.bots.cast import Level, Temper
from game.bots.thinking import finish
from game.engine.actions import PASS
from game.engine.dealing import first_hand
from game.engine.rules import PRESETS
from game.engine.view import view_of


@pytest.mark.parametrize("level", Level)
def test_the_bolder_the_temper_the_more_it_bids_on_the_same_cards(level):
    bids = dict.fromkeys(Temper, 0)
    for seed in range(150):
        hand = first_hand(PRESETS["last-trick"], str(seed))
        hand.act("16")
        view = view_of(hand, hand.to_act)
        dares = [finish(levels.decide(view, level, seed, temper=t)) is not PASS for t in Temper]
        assert dares == sorted(dares)
        for temper, does in zip(Temper, dares, strict=True):
            bids[temper] += does
    assert bids[Temper.CAREFUL] + 8 < bids[Temper.STEADY] < bids[Temper.BOLD] - 8
