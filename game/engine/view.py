"""The one gate for secrets: what a seat may know of a hand."""

from typing import NamedTuple

from game.engine.actions import Action, Turn
from game.engine.auction import Call
from game.engine.cards import NO_TRUMP, Card, Cards, Trump, in_hand_order
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.play import CardPlay, Duty, Order, Played, Plays, Trick
from game.engine.rules import Rules
from game.engine.scoring import Contract, Outcome, Score
from game.engine.seats import SEATS, Seat


class AuctionView(NamedTuple):
    calls: tuple[Call, ...]  # of the first auction
    bidder: Seat | None  # the highest so far, in either auction; nobody in a single hand
    bid: int
    may_hold: bool
    second_calls: tuple[Call, ...] = ()
    is_second: bool = False  # the second auction is going on


class TrumpView(NamedTuple):
    is_chosen: bool = False
    by_seventh: bool = False
    revealed: bool = False
    suit: Trump | None = None  # None while this seat does not know it
    card: Card | None = None  # the face-down one, once this seat has seen it
    by_card: bool = False  # one lies or lay face down: the seventh, or one from the hand
    reverse: bool = False  # False while this seat does not know it
    chosen_by: Seat | None = None  # the bidder, unless a second auction is outbidding them

    @property
    def in_force(self) -> Trump:
        return self.suit if self.revealed and self.suit is not None else NO_TRUMP


class PlayView(NamedTuple):
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    points: Score = (0, 0)
    just_called: bool = False
    lacks: tuple[Cards, ...] = (frozenset(),) * len(SEATS)  # what each has shown it does not hold
    barred: tuple[tuple[Card, Duty], ...] = ()  # this seat's cards that it cannot play now
    order: Order = Order()  # what beats what now

    @property
    def winning(self) -> Played | None:
        """The card that is taking the trick so far, and whose it is."""
        return self.order.winning(self.trick) if self.trick else None

    @property
    def played(self) -> Cards:
        tricks = (*(trick.plays for trick in self.tricks), self.trick)
        return frozenset(card for plays in tricks for _, card in plays)


class View(NamedTuple):
    """A hand as one seat knows it: all that a bot, a hint or a screen is given."""

    seat: Seat
    is_private: bool  # if not, it is what an onlooker behind that seat sees
    rules: Rules
    dealer: Seat
    score: Score
    phase: Phase
    to_act: Seat | None
    legal: tuple[Action, ...]  # this seat's own choices
    hand: Cards
    first_four: Cards
    counts: tuple[int, ...]
    turns: tuple[Turn, ...]
    auction: AuctionView
    contract: Contract | None
    single: Seat | None
    trump: TrumpView
    play: PlayView
    pair_may_come: bool
    outcome: Outcome | None

    @property
    def bidder(self) -> Seat | None:
        return self.auction.bidder

    @property
    def sorted_hand(self) -> tuple[Card, ...]:
        """The cards as they are held: by suit, and strongest first in the order in force."""
        return in_hand_order(self.hand, self.play.order.strength)

    @property
    def stake(self) -> int:
        """The contract's stake."""
        return self.contract.stake if self.contract else 0


def view_of(hand: Hand, seat: Seat, private: bool = True) -> View:
    """What a seat knows. A view that is not `private` is a watcher's, and needs no cards."""
    seat = Seat(seat)
    viewer = seat if private else None
    seen = ((who, action if who is viewer else action.seen_by_others) for who, action in hand.turns)
    return View(
        seat=seat,
        is_private=private,
        rules=hand.rules,
        dealer=hand.dealer,
        score=hand.score,
        phase=hand.phase,
        to_act=hand.to_act,
        legal=hand.choices(seat) if private else (),
        hand=hand.cards_of(seat) if private else frozenset(),
        first_four=hand.first_four(seat) if private else frozenset(),
        counts=hand.counts,
        turns=tuple(Turn(who, action) for who, action in seen if action),
        auction=_auction(hand),
        contract=hand.contract,
        single=hand.single,
        trump=_trump(hand, viewer),
        play=_play(hand.play, viewer) if hand.play else PlayView(),
        pair_may_come=hand.pair.may_come(),
        outcome=hand.outcome,
    )


def _auction(hand: Hand) -> AuctionView:
    auction = hand.auction
    return AuctionView(
        calls=tuple(auction.calls),
        bidder=hand.bidder,
        bid=0 if hand.bidder is None else auction.bid,
        may_hold=auction.may_hold,
        second_calls=tuple(auction.second_calls),
        is_second=hand.phase is Phase.AUCTION and hand.fully_dealt,
    )


def _trump(hand: Hand, viewer: Seat | None) -> TrumpView:
    choice = hand.trump_choice
    if choice is None or choice.seen is None:
        return TrumpView()
    public = TrumpView(
        is_chosen=True,
        by_seventh=choice.is_seventh,
        revealed=hand.is_revealed,
        by_card=choice.by_card,
        chosen_by=choice.bidder,
    )
    has_looked = viewer is choice.bidder and (hand.fully_dealt or not choice.is_seventh)
    if (trump := choice.chosen) and (public.revealed or has_looked):
        return public._replace(suit=trump.suit, card=trump.card, reverse=trump.reverse)
    return public


def _play(play: CardPlay, viewer: Seat | None) -> PlayView:
    is_to_play = viewer is not None and viewer is play.to_act
    return PlayView(
        trick=play.trick,
        tricks=tuple(play.tricks),
        points=(play.points[0], play.points[1]),
        just_called=play.just_called,
        lacks=tuple(play.lacks),
        barred=tuple(sorted(play.barred().items())) if is_to_play else (),
        order=play.order,
    )
