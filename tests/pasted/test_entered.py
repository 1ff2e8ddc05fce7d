"""A real table's hand, entered a tap at a time."""

from random import Random

import pytest

from game.engine import Rules, write_record
from game.engine.actions import NO_PAIR, Turn
from game.engine.dealing import first_hand
from game.engine.errors import RecordError
from game.engine.events import Shown
from game.engine.seats import Seat
from game.engine.view import view_of
from game.pasted.entered import EnteredHand
from tests.hands import hand, random_action, random_rules


def tap(entered, entry):
    assert entry in entered.options(), (entry, write_record(entered.truth))
    assert entered.enter(entry)


def catch_up(entered, truth):
    """Enter the cards that South has been dealt, and any trump that was shown."""
    while entered.cards_wanted:
        tap(entered, truth.deal[Seat.SOUTH][len(entered.cards)])
    if entered.hand.awaits_trump:
        tap(entered, Shown(truth.trump.action))


@pytest.mark.parametrize("seed", range(14))
def test_any_hand_can_be_tapped_in_and_gives_south_the_view_that_it_had(seed):
    rng = Random(seed)
    truth = first_hand(random_rules(rng), str(seed))
    entered = EnteredHand(truth.rules, truth.dealer)
    entered.truth = truth
    while truth.to_act is not None:
        catch_up(entered, truth)
        word = random_action(truth, rng)
        if word != "pair" and (holder := truth.pair.declarer()) is not None:
            truth.apply(holder, NO_PAIR)
            if holder is Seat.SOUTH:
                tap(entered, Turn(holder, NO_PAIR))
        if truth.pending_seats == [Seat.SOUTH]:
            assert entered.is_askers_turn
            assert view_of(entered.hand, Seat.SOUTH) == view_of(truth, Seat.SOUTH)
        truth.act(word)
        seat, action = truth.turns[-1]
        if len(entered.hand.turns) < len(truth.turns):
            tap(entered, Turn(seat, action if seat is Seat.SOUTH else action.seen_by_others))
    assert entered.hand.outcome == truth.outcome or not truth.outcome.game_points


def test_a_record_is_read_from_one_line_and_played_on_and_undone():
    record = "Rules: royals Dealer: East West: JS 9S AH 10D Actions: 16"
    entered = EnteredHand(Rules(), Seat.SOUTH, record)
    assert (entered.seat, entered.hand.rules.preset) == (Seat.WEST, "royals")
    assert entered.enter(entered.options()[1]) and entered.hand.actions == ["16", "17"]
    entered.undo()
    assert entered.is_askers_turn
    flat = " ".join(write_record(hand("16 17")).split())
    assert EnteredHand(Rules(), Seat.SOUTH, flat).seat is Seat.NORTH
    with pytest.raises(RecordError, match="'xs' is not a card"):
        EnteredHand(Rules(), Seat.SOUTH, record.replace("9S", "XS"))
