"""The arena's duplicate deals, and its sums."""

import pytest

from game.bots import arena
from game.bots.arena import ArenaHand, Entrant
from game.engine import Rules


def test_a_bot_against_itself_comes_out_exactly_level():
    same = (Entrant.parse("normal"),) * 2
    summary = arena.summary(list(arena.play_deals(same, Rules.parse("royals"), 20, 1, False, 2)))
    assert (summary["hands"], summary["share"]["mean"], summary["game_points"]["mean"]) == (
        40,
        0.5,
        0,
    )
    assert arena.play_deal(same, Rules(), True, "any") == ()


def test_the_arenas_interval_counts_deals_and_leaves_out_annulled_hands():
    won, lost = ArenaHand(1, "made", 0, 16, (1, 0)), ArenaHand(-2, "set", 0, 20, (1, 0))
    annulled = ArenaHand(0, "annulled", 1, 16, (1, 0))
    summary = arena.summary(
        [(won, won), (won, lost), (won, lost), (won, won), (annulled, annulled)]
    )
    assert (summary["scored"], summary["share"]["mean"], summary["seconds"]) == (8, 0.75, [0.5, 0])
    assert summary["share"]["high"] == pytest.approx(0.75 + 1.96 * 1.25**0.5 / 8)
    assert summary["contracts"][0] == {16: {"bid": 6, "made": 6}, 20: {"bid": 2, "made": 0}}
