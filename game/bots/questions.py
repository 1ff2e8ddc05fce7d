"""Turns a seat's view into questions for the kernel."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from game.bots.abi import layout
from game.bots.abi.layout import BatchHeader, Moves, QuestionHeader, QuestionKind, SeatView, Terms
from game.bots.abi.structs import pack, size_of, unpack_all
from game.bots.bid_features import auction_bytes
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

T = TypeVar("T")


def question_header(kind: QuestionKind, seed: int = 0, budget: int = 0) -> bytes:
    return pack(QuestionHeader(seed=seed % 2**64, kind=kind, budget=budget))


def mask_of(cards: Iterable[int | None]) -> int:
    """The kernel's set of these cards."""
    return sum(1 << card for card in cards if card is not None)


def place_of(rules: Rules, seat: int) -> int:
    """A seat's place, or a place's seat: the next to play is always one place higher."""
    return rules.after(Seat.SOUTH, seat)


def move_of(action: Action, place: int) -> int:
    if isinstance(action, Play):
        return action.card
    if action is PAIR:
        return layout.PAIR + place
    return layout.CALL if action is REVEAL else layout.WAIT


def action_of(move: int) -> Action:
    return REVEAL if move == layout.CALL else Play(PACK[move])


def trump_choice(suit: Trump, reverse: bool) -> int:
    return suit + layout.REVERSE if reverse else suit


def terms_of(view: View) -> Terms:
    rules, trump, bid, alone = view.rules, view.trump, view.auction.bid, view.single
    bidder = view.bidder if alone is None else alone
    assert bidder is not None
    is_named, is_contract = not trump.by_card, alone is None
    auction = auction_bytes(view)
    return Terms(
        bidder=place_of(rules, bidder),
        opener=place_of(rules, rules.after(view.dealer) if is_contract else bidder),
        bid=bid,
        with_own_pair=max(0, points_with_pair(rules, bid, True)),
        with_their_pair=max(0, points_with_pair(rules, bid, False)),
        alone=not is_contract,
        by_card=trump.by_card,
        by_seventh=trump.by_seventh,
        last_point=1 if rules.last_trick else 0,
        forced_reveal=rules.reveal is options.RevealRule.FORCED,
        must_trump=rules.caller is not options.CallerRule.FREE,
        must_overtrump=rules.caller is options.CallerRule.OVERTRUMP,
        must_play_laid=rules.bidder_plays is options.BidderPlays.LAID and trump.by_card,
        bars_undertrump=rules.undertrump is options.Undertrump.BARRED,
        annuls_unrevealed=rules.unrevealed is options.Unrevealed.ANNUL,
        has_pair=rules.pair is not options.PairRule.OFF,
        pair_needs_win=rules.pair is options.PairRule.AFTER_WIN,
        bars_trump_lead=rules.bidder_leads is options.BidderLeads.NOT_TRUMP,
        early_trumps_powerless=rules.early_trumps is options.EarlyTrumps.POWERLESS,
        under_half=rules.under_half,
        all_tricks=rules.all_tricks,
        redeal_pointless=rules.redeal_pointless and is_contract,
        redeal_jacks=rules.redeal_jacks,
        # Only once play begins is it known that this redeal did not happen.
        redeal_trumpless=rules.redeal_trumpless and view.phase is Phase.PLAY,
        may_be_no_trump=rules.no_trump and is_named,
        may_reverse_suit=rules.reverse is options.Reverse.SUIT and not trump.by_seventh,
        may_reverse_all=rules.reverse is options.Reverse.NO_TRUMP and is_named,
        may_name_suit=rules.trump_card is options.TrumpCard.NAMED and is_named,
        auction=[auction[SEATS[place_of(rules, place)]] for place in SEATS],
    )


def seat_view(
    view: View, penalties: Mapping[Action, float], utilities: Sequence[float] = ()
) -> SeatView:
    """The view as the kernel takes it. `penalties` has the actions to choose among."""
    places = [place_of(view.rules, seat) for seat in SEATS]
    trump, place = view.trump, places[view.seat]
    history = bytes(
        move_of(action, places[seat])
        for seat, action in view.turns
        if isinstance(action, Play) or action is REVEAL or action is PAIR
    )
    suit = trump.suit if view.single is None else NO_TRUMP
    return SeatView(
        terms=terms_of(view),
        hand=mask_of(view.hand),
        trump_card=mask_of([trump.card]),
        lacks=[mask_of(view.play.lacks[places.index(each)]) for each in range(layout.PLACES)],
        utilities=utilities,
        penalties=list(penalties.values()),
        candidates=Moves(len(penalties), bytes(move_of(action, place) for action in penalties)),
        place=place,
        trump=layout.UNKNOWN_TRUMP if suit is None else trump_choice(suit, trump.reverse),
        history_length=len(history),
        history=history,
    )


def ask_about(
    view: View,
    kind: QuestionKind,
    penalties: Mapping[Action, float],
    seed: int,
    budget: int,
    utilities: Sequence[float] = (),
) -> Thinking[bytes]:
    """Sets the kernel a task."""
    return ask(question_header(kind, seed, budget) + pack(seat_view(view, penalties, utilities)))


def choose_among(
    view: View, kind: QuestionKind, actions: Iterable[Action], seed: int = 0, budget: int = 0
) -> Thinking[Action]:
    """Sets the kernel a task whose answer is a move."""
    (move,) = yield from ask_about(view, kind, dict.fromkeys(actions, 0.0), seed, budget)
    return action_of(move)


def ask_batch(
    kind: QuestionKind, rows: Iterable[tuple[Any, ...]], gives: type[T], seed: int = 0
) -> Thinking[list[T]]:
    answer = yield from ask(question_header(kind, seed) + b"".join(map(pack, rows)))
    return unpack_all(gives, without_header(answer))


def without_header(batch_answer: bytes) -> bytes:
    return batch_answer[size_of(BatchHeader) :]
