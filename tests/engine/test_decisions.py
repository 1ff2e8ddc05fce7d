"""Whose decision it is, a pair included."""

import copy
import json
from random import Random

import pytest

from game.codec import decode, encode
from game.engine import IllegalActionError, Rules, position, read_record, write_record
from game.engine.actions import NO_PAIR, PAIR, SECRET_TRUMP, Action, NameTrump, Play
from game.engine.cards import CARDS, Suit
from game.engine.seats import SEATS, Seat
from game.engine.view import View, view_of
from tests.engine.test_play import EXAMPLE, PAIR_LOSES, PAIR_WINS, play
from tests.hands import hand, positions

SPLIT = EXAMPLE.replace("9H AH", "KH AH").replace("10H KH", "10H 9H")


def asked(current):
    """Each seat in turn lets the pair go."""
    seats = []
    while NO_PAIR in current.pending.actions:
        seats.append(current.pending.seat)
        current.apply(seats[-1], NO_PAIR)
    return seats


def test_only_the_pending_seat_can_act_and_a_refusal_changes_nothing():
    rng = Random(1)
    for current in positions(1, 30):
        was, (seat, actions) = position(current), current.pending
        other = seat.clockwise(rng.randint(1, 3))
        with pytest.raises(IllegalActionError, match="not that seat's decision"):
            current.apply(other, rng.choice([*actions, *current.in_turn()]))
        assert (position(current), current.pending) == (was, (seat, actions))


def test_with_the_pair_open_no_card_can_be_played():
    current, lead = play(PAIR_LOSES, "pair=after-reveal"), Play(CARDS["QS"])
    assert (current.pending, current.to_act) == ((Seat.EAST, (PAIR, NO_PAIR)), Seat.NORTH)
    with pytest.raises(IllegalActionError, match="not that seat's decision"):
        current.apply(Seat.NORTH, lead)
    with pytest.raises(IllegalActionError, match="first be answered with pair or no-pair"):
        current.apply(Seat.EAST, lead)
    current.apply(Seat.EAST, NO_PAIR)
    current.apply(Seat.NORTH, lead)
    assert current.actions[-2:] == ["9C", "QS"]


def test_a_declined_pair_shows_in_no_record_and_no_other_view():
    current = play(PAIR_LOSES, "pair=after-reveal")
    before = write_record(current), [view_of(current, seat) for seat in SEATS[:3]]
    current.apply(Seat.EAST, NO_PAIR)
    assert (write_record(current), [view_of(current, seat) for seat in SEATS[:3]]) == before
    with pytest.raises(ValueError, match="'no-pair' is not a bid, a card or another action"):
        read_record(write_record(current) + " no-pair")


def test_seats_that_can_be_seen_are_asked_alike_whoever_holds_the_pair():
    for deal in (EXAMPLE, SPLIT):
        current = hand(f"16 pass pass pass trump:H {PAIR_WINS}", "pair=after-reveal", deal)
        assert asked(copy.deepcopy(current)) == ([Seat.EAST] if deal == EXAMPLE else [])
        current.ask_openly(SEATS)
        assert asked(current) == [Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST]


def test_a_named_trump_is_secret_in_every_other_seats_turns():
    current = play(PAIR_WINS)
    seen = [view_of(current, seat).turns[4].action for seat in SEATS]
    assert seen == [SECRET_TRUMP, NameTrump(Suit.HEARTS), SECRET_TRUMP, SECRET_TRUMP]
    assert {view_of(current, seat).trump.suit for seat in SEATS} == {Suit.HEARTS}


def test_every_view_and_action_goes_to_text_and_back():
    for current in positions(3, 25):
        view = view_of(current, current.to_act)
        again = decode(View, json.loads(json.dumps(encode(view))))
        assert repr(again.turns) == repr(view.turns) and again == view
        assert [Action.parse(str(action)) for action in view.legal] == list(view.legal)


@pytest.mark.parametrize(
    "damage",
    [{"seat": 4}, {"seat": True}, {"hand": [32]}, {"legal": ["jump"]}, {"score": [0]}, {"play": 1}],
    ids=str,
)
def test_a_damaged_view_is_refused(damage):
    with pytest.raises(ValueError, match=r"\w"):
        decode(View, encode(view_of(hand(), Seat.SOUTH)) | damage)


def test_options_can_still_be_given_and_compared_as_words():
    rules = Rules(auction="open", pair="after-win")
    assert rules == Rules.parse("auction=open pair=after-win") and rules.auction == "open"
    assert hand("pass 16 pass pass", "no_bid=dealer auction=open").phase == "auction"
