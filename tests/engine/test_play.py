import pytest

from game.engine import IllegalActionError, RecordError, position
from game.engine.cards import CARDS, PACK, Suit, points_of
from game.engine.outlook import is_settled
from game.engine.view import view_of
from tests.hands import deal_of, hand

# West leads, and only North and East lack clubs.
EXAMPLE = deal_of(
    "9C AC 10C KC JS 9S JD 9D",
    "JC QC 8C 7C AS 10S AD 10D",
    "9H AH KS QS KD QD 8S 8D",
    "7H JH 10H KH QH 8H 7S 7D",
    dealer="South",
)
HEARTS = "16 pass pass pass trump:H "


def play(actions, rules="last-trick"):
    return hand(HEARTS + actions, rules, EXAMPLE)


def test_each_suit_ranks_j_9_a_10_k_q_8_7_for_28_points():
    assert [(card.name, card.points) for card in PACK[7::-1]] == [
        ("JS", 3), ("9S", 2), ("AS", 1), ("10S", 1), ("KS", 0), ("QS", 0), ("8S", 0), ("7S", 0),
    ]  # fmt: skip
    assert points_of(PACK) == 28
    assert points_of(CARDS[card] for card in ("JS", "9S", "AH", "10D")) == 7


def test_a_trump_thrown_before_the_call_wins_that_trick():
    assert position(play("JC 9H reveal 7H 9C"))["winners"] == ["North"]


def test_a_hidden_trump_has_no_power_and_finished_tricks_never_change():
    assert position(play("JC 9H 7H 9C QC reveal AH 8H AC"))["winners"] == ["West", "North"]


def test_the_bidder_may_choose_a_suit_not_held_and_may_lead_the_hidden_suit():
    assert Suit.HEARTS not in {card.suit for card in play("").cards_of(1)}
    assert position(hand("18 pass pass pass trump:S JS 10S QS 7S"))["revealed"] is False


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        ("AS 9H", "must follow suit .spades."),
        ("reveal", "leader can never call"),
        ("AS reveal", "only a player who cannot follow"),
        ("JC reveal 9H reveal", "already revealed"),
        ("JS", "card that they hold"),
        ("JC reveal KS", "caller must play a trump"),
        ("17", "a card must come next"),
        ("pair", "these rules have no pair"),
    ],
)
def test_an_illegal_action_names_its_rule_and_changes_nothing(actions, rule):
    *before, last = actions.split()
    current = play(" ".join(before))
    was = position(current), [view_of(current, seat) for seat in range(4)]
    with pytest.raises(IllegalActionError, match=rule):
        current.act(last)
    assert (position(current), [view_of(current, seat) for seat in range(4)]) == was


def test_only_the_caller_must_trump_and_only_in_that_trick():
    assert "7S" in play("JC reveal 9H").legal()
    assert set(play("JC 8S reveal 7H 9C 7D JD AD 8D AC 7C").legal()) == {
        "AH",
        "9H",
        "KS",
        "QS",
        "KD",
        "QD",
    }


def test_a_forced_reveal_is_the_only_action_and_a_free_caller_plays_anything():
    assert play("JC", "reveal=forced").legal() == ["reveal"]
    assert len(play("JC reveal", "caller=free").legal()) == 8


def test_an_overtrumping_caller_must_beat_an_opponent_if_able():
    assert play("JC 9H reveal", "caller=overtrump").legal() == ["JH"]
    assert len(play("JC 9H reveal", "caller=trump").legal()) == 6
    with pytest.raises(RecordError, match="must beat an opponent's trump"):
        play("JC 9H reveal 7H", "caller=overtrump")


def test_an_overtrumping_caller_need_not_beat_a_partner_or_what_cannot_be_beaten():
    swapped = EXAMPLE.replace("9H AH", "JH AH").replace("7H JH", "7H 9H")
    assert len(hand(HEARTS + "JC JH reveal", "caller=overtrump", swapped).legal()) == 6
    partners = deal_of(
        "9H 7H JS 9S AS 10S JD 9D",
        "JC 9C AC 10C KC QC 8C AD",
        "AH KS QS KD QD 8S 8D 10D",
        "7C JH 10H KH QH 8H 7S 7D",
        "South",
    )
    assert hand(HEARTS + "JC AH 7C reveal", "caller=overtrump", partners).legal() == ["7H", "9H"]


def test_an_opponents_trump_that_does_not_head_the_trick_need_not_be_beaten():
    deal = deal_of(
        "9H 7H JS 9S AS 10S JD 9D",
        "JC 9C AC 10C KC QC 8C 7C",
        "AH KS QS KD QD 8S 8D 10D",
        "AD JH 10H KH QH 8H 7S 7D",
        "South",
    )
    assert hand(HEARTS + "JC AH 8H reveal", "caller=overtrump", deal).legal() == ["7H", "9H"]
    assert hand(HEARTS + "JC 8S 8H reveal", "caller=overtrump", deal).legal() == ["9H"]


PAIR_WINS = "JC 8S reveal 7H 9C"  # East, who holds the pair, takes the trick
PAIR_LOSES = "JC 9H reveal 7H 9C"


def test_the_pair_stands_between_tricks_once_and_by_choice():
    rules = "pair=after-win"
    assert play(PAIR_WINS, rules).legal()[-1] == "pair"
    assert position(play(PAIR_WINS + " pair", rules))["contract"] == 12
    assert "pair" not in play(PAIR_WINS + " pair", rules).legal()
    assert "pair" not in play(PAIR_WINS + " JH", rules).legal()
    assert "pair" not in play("JC 8S 7S 9C", rules).legal()
    assert "pair" in play(PAIR_WINS + " JH JS 7C AH", rules).legal()
    assert "pair" not in play(PAIR_WINS + " JH JS 7C AH KH 9S 8C 9H", "pair=after-reveal").legal()


def test_after_win_needs_the_holders_side_to_win_and_after_reveal_does_not():
    with pytest.raises(RecordError, match="straight after a trick won by the holder's side"):
        play(PAIR_LOSES + " pair", "pair=after-win")
    waiting = position(play(PAIR_LOSES, "pair=after-reveal"))
    assert (waiting["phase"], waiting["to_act"], waiting["legal"][-1]) == ("play", "North", "pair")


@pytest.mark.parametrize(
    ("auction", "rules", "contract"),
    [
        ("20 pass pass pass", "royals", 16),
        ("pass 20 pass pass pass", "royals", 24),
        ("15 pass pass pass", "royals", 11),
        ("pass 28", "royals", 32),
        ("17 pass pass pass", "royals pair_limits=on", 15),
        ("pass 26 pass pass pass", "royals pair_limits=on", 28),
    ],
)
def test_the_pair_moves_the_contract_but_not_the_stake(auction, rules, contract):
    after = position(hand(f"{auction} trump:H JC reveal 8S 7H 9C pair", rules, EXAMPLE))
    assert (after["contract"], after["stake"]) == (contract, 1)


def test_a_result_is_settled_only_when_nothing_could_change_it():
    lost = "28 trump:H JC 9H reveal 7H 9C"

    def settled(rules, actions=lost):
        return is_settled(view_of(hand(actions, rules, EXAMPLE), 0, private=False))

    assert settled("last-trick")
    assert not settled("last-trick", "16 pass pass pass trump:H JC 9H reveal 7H 9C")
    assert not settled("under_half=on")
    assert not settled(
        "pair=after-reveal last_trick=on", "24 pass pass pass trump:H JC 9H reveal 7H 9C"
    )
    assert not settled("unrevealed=annul", "28 trump:H 7C 9H JH AC")
    assert settled("unrevealed=score", "28 trump:H 7C 9H JH AC")
