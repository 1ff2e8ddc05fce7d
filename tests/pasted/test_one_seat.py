"""A record of what one seat knows gives that seat the view that the whole record does."""

from random import Random

import pytest

from game.engine import RecordError, read_record
from game.engine.actions import PAIR, REVEAL, LayTrump, NameTrump
from game.engine.view import view_of
from game.pasted.one_seat import read_one_seat_record
from tests.hands import DEAL, hand, positions

OWN = "Dealer: East\nSouth: JS 9S AH 10D | 7C 8C QD KH\n"
WEST_BIDS = "16 17 pass pass pass"


def as_known(whole, rng):
    """By the seat to act, written in one of the ways allowed."""
    seat, trump, words = whole.to_act, whole.trump, []
    for who, action in whole.turns:
        is_secret = isinstance(action, NameTrump | LayTrump) and who != seat
        if is_secret and (isinstance(action, LayTrump) or whole.rules.trump_card == "named"):
            words += rng.choice([["trump:?"], []])
        elif action is REVEAL:
            shown = NameTrump(trump.suit, trump.reverse)
            words += [action, shown if trump.card is None else LayTrump(trump.card, trump.reverse)]
        else:
            words += [action, who.title] if action is PAIR else [action]
    cards = [card.name for card in whole.deal[seat][: 8 if whole.fully_dealt else 4]]
    lines = [f"Rules: {whole.rules}", f"Dealer: {whole.dealer.title}"]
    lines += [f"{seat.title}: {' '.join(cards)}", *[f"{seat.partner.title}: ?"] * rng.randrange(2)]
    return "\n".join([*lines, f"Actions: {' '.join(map(str, words))}"])


def test_the_seat_to_act_sees_what_it_would_with_every_card_given():
    rng, compared = Random(4), 0
    for whole in positions(4, 40):
        is_last_card = whole.play and len(whole.play.tricks) == 7
        if rng.random() < 0.07 and not is_last_card:
            text, seat = as_known(whole, rng), whole.to_act
            assert view_of(read_one_seat_record(text), seat) == view_of(whole, seat), text
            compared += 1
    assert compared > 70


@pytest.mark.parametrize(
    "text",
    [
        "Dealer: East\nSouth: JS 9S AH 10D",
        "Dealer: East\nS: ♠J9 ♥A ♦10\nW: ?\nN: ????\nE:\nActions:",
        "Dealer: East\nSouth: JS 9S AH 10D | ? ? ? ?\nWest: ? ? ? ? | ? ? ? ?",
        "Dealer: East\nSouth: JS 9S AH 10D ?\nWest: ? | ?",
    ],
)
def test_four_cards_are_enough_for_a_bid(text):
    assert view_of(read_one_seat_record(text), 0) == view_of(hand(), 0)


@pytest.mark.parametrize("cards", [OWN, DEAL])
@pytest.mark.parametrize("trump", ["trump:?", "trump ?", "?", "trump:H"])
def test_a_hidden_trump_may_be_unknown(cards, trump):
    known = read_one_seat_record(f"{cards}Actions: {WEST_BIDS} {trump}")
    assert view_of(known, 0) == view_of(hand(f"{WEST_BIDS} trump:C"), 0)


@pytest.mark.parametrize(
    "shown", ["reveal trump:H", "reveal hearts", "reveal (♥)", "reveal trump ♥"]
)
def test_a_reveal_says_what_it_showed(shown):
    known = read_one_seat_record(f"{OWN}Actions: {WEST_BIDS} JS 10S QS {shown} 7H AD")
    assert known.trump.suit.letter == "H" and known.play.tricks[0].winner == 3


PAIRED = f"{WEST_BIDS} JS 10S QS reveal trump:D 7D pair"


@pytest.mark.parametrize(
    ("rules", "actions", "cause"),
    [
        ("", "16", "West is to act, so give the 4 cards"),
        ("", "16 pass pass pass JS 10S QS 7S", "South is to act, so give the trump"),
        ("", f"{WEST_BIDS} JS 9S", "action 7: 9S is South's, and not West's"),
        ("", f"{WEST_BIDS} JH", "can only play a card that they hold"),
        ("", f"{WEST_BIDS} JS 10S 10S", "10S has been played already"),
        ("", f"{WEST_BIDS} JS 7H QS 7S 9S AS", "West cannot hold AS after action 8 \\(7H\\)"),
        ("", f"{WEST_BIDS} JS 7H 8H QH", "nobody is left who could hold 7S"),
        (
            "",
            f"{WEST_BIDS} JS 10S QS reveal 7H",
            "say what the reveal showed, as in 'reveal trump:S'",
        ),
        ("", f"{WEST_BIDS} trump:C JS 10S QS reveal trump:H", "cannot have shown trump:H"),
        ("", f"{WEST_BIDS} JS ? QS 7S", "only a hidden trump may be written as"),
        ("", f"{WEST_BIDS} JS 10S QS 7S 7C JC QC KC JH 9H 7H 8C", "must follow suit \\(hearts\\)"),
        ("reveal=forced", f"{WEST_BIDS} JS 7H", "must call for the reveal"),
        ("seventh_card=on", f"{WEST_BIDS} trump:7th JS 10S QS reveal hearts", "'reveal trump:9S'"),
        ("trump_card=held", f"{WEST_BIDS} JS 10S QS reveal trump:KH", "KH is South's"),
        ("trump_card=held", f"{WEST_BIDS} JS 10S QS reveal hearts", "'reveal trump:9S'"),
        ("pair=after-reveal", PAIRED, "King and Queen of trumps still in one hand"),
    ],
)
def test_what_cannot_be_so_is_refused_with_its_cause(rules, actions, cause):
    with pytest.raises(RecordError, match=f"^line \\d.*{cause}"):
        read_one_seat_record(f"Rules: last-trick {rules}\n{OWN}Actions: {actions}")


def test_a_pair_needs_its_holder_only_where_that_is_in_doubt():
    start = f"Rules: pair=after-reveal\n{OWN}Actions: {WEST_BIDS} JS 10S QS reveal clubs 9C pair"
    with pytest.raises(RecordError, match="say who declared the pair, as in 'pair West'"):
        read_one_seat_record(f"{start} JH")
    assert read_one_seat_record(f"{start} North JH").contract.points == 21
    assert read_one_seat_record(f"{start} KC").contract.points == 13


@pytest.mark.parametrize(
    "text", [OWN, DEAL.replace("AS 10S", "? ?"), f"{DEAL}Actions: {WEST_BIDS} trump:?"]
)
def test_a_whole_record_is_still_needed_for_anything_else(text):
    with pytest.raises(RecordError, match="only 'suggest' works from what one seat knows"):
        read_record(text)
