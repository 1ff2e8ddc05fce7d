"""A seat's view, packed for the kernel, and its answers. The layouts are those of kernel/*.h."""

from collections.abc import Iterable, Mapping
from enum import IntEnum, auto
from struct import Struct
from typing import Final, NamedTuple

from game.bots.bid_features import AUCTION_BYTES, auction_bytes
from game.bots.runner import ask
from game.bots.thinking import Thinking
from game.engine import rules as options
from game.engine.actions import PAIR, REVEAL, Action, Play
from game.engine.cards import NO_TRUMP, PACK, Trump
from game.engine.phases import Phase
from game.engine.rules import Rules
from game.engine.scoring import points_with_pair
from game.engine.seats import SEATS, Seat
from game.engine.view import View

CALL, _PAIR, _WAIT = 32, 33, 37  # moves, after the cards
REVERSE, _UNKNOWN_TRUMP = 5, 10  # in a choice of trump
_MOST_MOVES: Final = 9
COUNT_SIZE: Final = 4  # the answer to a list of rows begins with how many there were
FLAG_BYTES: Final = 28  # the terms begin with these, and end with each place's view of the auction
TERMS_BYTES: Final = FLAG_BYTES + len(SEATS) * AUCTION_BYTES
_HEADING: Final = Struct("<QII")
_SEAT: Final = Struct(f"<{TERMS_BYTES}s2I4I5f9fi12s3B36sx")


class Kind(IntEnum):
    SEARCH = 0
    SINGLE_HAND = auto()
    GOING_ALONE = auto()
    BY_THUMB = auto()
    BY_POLICY = auto()
    YARDSTICK = auto()
    # The rest take a list of rows.
    JUDGE_BIDS = auto()
    DESCRIBE_HANDS = auto()
    OPEN_CONTRACTS = auto()
    TEACH_POLICY = auto()
    TEACH_PROSPECTS = auto()
    PLAY_AT_RANDOM = auto()
    IMAGINE_DEALS = auto()
    TRY_TRUMPS = auto()
    WEIGH_DEALS = auto()


class ByEnding(NamedTuple):
    """A figure for each way that a hand can end for the bidder's side."""

    made: float = 0.0
    made_all_tricks: float = 0.0
    set: float = 0.0
    set_under_half: float = 0.0
    annulled: float = 0.0


_NO_WORTHS: Final = ByEnding()


def heading(kind: Kind, seed: int = 0, work: int = 0) -> bytes:
    return _HEADING.pack(seed % 2**64, kind, work)


def mask_of(cards: Iterable[int | None]) -> int:
    return sum(1 << card for card in cards if card is not None)


def place_of(rules: Rules, seat: int) -> int:
    """A seat's place, or a place's seat: the next to play is always one place higher."""
    return rules.after(Seat.SOUTH, seat)


def move_of(action: Action, place: int = 0) -> int:
    if isinstance(action, Play):
        return action.card
    if action is PAIR:
        return _PAIR + place
    return CALL if action is REVEAL else _WAIT


def action_of(move: int) -> Action:
    return REVEAL if move == CALL else Play(PACK[move])


def trump_choice(suit: Trump, reverse: bool) -> int:
    return suit + REVERSE * reverse


def terms_of(view: View) -> bytes:
    """What was fixed in public before the first lead."""
    rules, trump, bid, alone = view.rules, view.trump, view.auction.bid, view.single
    bidder = view.bidder if alone is None else alone
    assert bidder is not None
    is_named, is_contract = not trump.by_card, alone is None
    fields = (
        place_of(rules, bidder),
        place_of(rules, rules.after(view.dealer) if is_contract else bidder),
        bid,
        *(max(0, points_with_pair(rules, bid, is_own)) for is_own in (True, False)),
        not is_contract,
        trump.by_card,
        trump.by_seventh,
        rules.last_trick,
        rules.reveal is options.RevealRule.FORCED,
        rules.caller is not options.CallerRule.FREE,
        rules.caller is options.CallerRule.OVERTRUMP,
        rules.unrevealed is options.Unrevealed.ANNUL,
        rules.pair is not options.PairRule.OFF,
        rules.pair is options.PairRule.AFTER_WIN,
        rules.bidder_leads is options.BidderLeads.NOT_TRUMP,
        rules.early_trumps is options.EarlyTrumps.POWERLESS,
        rules.under_half,
        rules.all_tricks,
        rules.redeal_pointless and is_contract,
        rules.redeal_jacks,
        rules.redeal_trumpless and view.phase is Phase.PLAY,  # only then is it known to have passed
        rules.no_trump and is_named,
        rules.reverse is options.Reverse.SUIT and not trump.by_seventh,
        rules.reverse is options.Reverse.NO_TRUMP and is_named,
        rules.trump_card is options.TrumpCard.NAMED and is_named,
    )
    auction = auction_bytes(view)
    by_place = (auction[SEATS[place_of(rules, place)]] for place in SEATS)
    return bytes(fields).ljust(FLAG_BYTES, b"\0") + b"".join(by_place)


def seat_bytes(view: View, handicaps: Mapping[Action, float], worths: ByEnding) -> bytes:
    """`handicaps` has the actions to choose among, with the worth that each must make up."""
    rules, trump, place = view.rules, view.trump, place_of(view.rules, view.seat)
    past = bytes(
        move_of(action, place_of(rules, seat))
        for seat, action in view.turns
        if isinstance(action, Play) or action in (REVEAL, PAIR)
    )
    suit = trump.suit if view.single is None else NO_TRUMP
    return _SEAT.pack(
        terms_of(view),
        mask_of(view.hand),
        mask_of([trump.card]),
        *(mask_of(view.play.lacks[place_of(rules, each)]) for each in SEATS),
        *worths,
        *handicaps.values(),
        *[0.0] * (_MOST_MOVES - len(handicaps)),
        len(handicaps),
        bytes(move_of(action, place) for action in handicaps),
        place,
        _UNKNOWN_TRUMP if suit is None else trump_choice(suit, trump.reverse),
        len(past),
        past,
    )


def ask_about(
    view: View,
    kind: Kind,
    handicaps: Mapping[Action, float],
    seed: int,
    work: int,
    worths: ByEnding = _NO_WORTHS,
) -> Thinking[bytes]:
    return ask(heading(kind, seed, work) + seat_bytes(view, handicaps, worths))


def choose_among(
    view: View, kind: Kind, actions: Iterable[Action], seed: int = 0, work: int = 0
) -> Thinking[Action]:
    (move,) = yield from ask_about(view, kind, dict.fromkeys(actions, 0.0), seed, work)
    return action_of(move)


def ask_rows(kind: Kind, rows: Iterable[bytes], seed: int = 0) -> Thinking[bytes]:
    answer = yield from ask(heading(kind, seed) + b"".join(rows))
    return answer[COUNT_SIZE:]
