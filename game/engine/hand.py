"""One hand: rules, a deal and a list of actions, taken through its phases."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from game.engine.actions import (
    NAME_NO_TRUMP,
    NO_PAIR,
    PAIR,
    SEVENTH_CARD,
    SINGLE,
    Action,
    Bid,
    Raise,
    Turn,
    recorded,
)
from game.engine.auction import Auction, SecondAuction
from game.engine.cards import FIRST_DEAL, HAND_SIZE, JACKS, NO_TRUMP, PACK, Cards, points_of
from game.engine.doubling import Doubling
from game.engine.errors import IllegalActionError
from game.engine.pair import PairOffer
from game.engine.phases import Phase, PhaseRules
from game.engine.play import CardPlay
from game.engine.rules import MAX_BID, Rules, Unrevealed
from game.engine.scoring import (
    SINGLE_STAKE,
    Cause,
    Contract,
    Outcome,
    Score,
    annulled,
    bid_loss,
    bid_stake,
    contract_for,
    score_after,
    settle_contract,
    settle_single,
)
from game.engine.seats import SEATS, Seat
from game.engine.single import SingleOffer
from game.engine.trump import ChosenTrump, TrumpChoice

_OPTION_FOR: Final[dict[Action, str]] = {
    SEVENTH_CARD: "seventh_card",
    NAME_NO_TRUMP: "no_trump",
    SINGLE: "single_hand",
    **dict.fromkeys(Raise, "doubling"),
}


class Decision(NamedTuple):
    seat: Seat
    actions: tuple[Action, ...]


class Hand:
    """The whole state, secrets included. Bots and screens get `view_of(hand, seat)` instead.

    At a table, `pending` says who must decide, and `apply` takes that seat's action. A record
    names no seats and leaves out a declined pair, so it is followed with `replay`, or as text
    with `act`, `legal` and `actions`.
    """

    def __init__(
        self, rules: Rules, dealer: int, deal: Sequence[Sequence[int]], score: Score = (0, 0)
    ) -> None:
        is_whole_pack = sorted(card for cards in deal for card in cards) == list(PACK)
        if not is_whole_pack or any(len(cards) != HAND_SIZE for cards in deal):
            raise ValueError("a deal is the 32 cards, eight to each of four seats")
        self.rules = rules
        self.deal = tuple(tuple(PACK[card] for card in cards) for cards in deal)
        self.dealer = Seat(dealer)
        self.opener = rules.after(self.dealer)
        self.score_before = score
        self.turns: list[Turn] = []
        # The latest one. Its bidder and bid are those that stand.
        self.auction: Auction | SecondAuction = Auction(rules, self.opener)
        self.contract: Contract | None = None
        self.trump: ChosenTrump | None = None
        self.fully_dealt = False
        self.play: CardPlay | None = None
        self.pair = PairOffer(rules)
        self.played_out: int | None = None  # the turns after this many were nobody's choice
        self.stood_in: list[int] = []  # the turns, from 1, that a bot took for an absent person
        self._current: PhaseRules | Outcome = self.auction
        if rules.redeal_pointless and not points_of(self.first_four(self.opener)):
            self._current = annulled(Cause.POINTLESS)

    @property
    def phase(self) -> Phase:
        return Phase.OVER if isinstance(self._current, Outcome) else self._current.phase

    @property
    def outcome(self) -> Outcome | None:
        return self._current if isinstance(self._current, Outcome) else None

    @property
    def to_act(self) -> Seat | None:
        """Whose turn the table can see that it is. A pair may be asked about first."""
        return None if isinstance(self._current, Outcome) else self._current.to_act

    @property
    def single(self) -> Seat | None:
        return self.play.alone if self.play else None

    @property
    def bidder(self) -> Seat | None:
        return self.auction.bidder if self.single is None else None

    @property
    def is_revealed(self) -> bool:
        return self.play is not None and self.play.revealed

    @property
    def stake(self) -> int:
        if self.contract:
            return self.contract.stake
        return bid_stake(self.rules, self.auction.bid) if self.single is None else SINGLE_STAKE

    @property
    def loss(self) -> int:
        """What failing costs, where `stake` is what success gains."""
        if self.contract:
            return self.contract.loss(self.rules)
        return bid_loss(self.rules, self.auction.bid) if self.single is None else SINGLE_STAKE

    @property
    def score(self) -> Score:
        return score_after(self.score_before, self.outcome) if self.outcome else self.score_before

    def first_four(self, seat: Seat) -> Cards:
        return frozenset(self.deal[seat][:FIRST_DEAL])

    def cards_of(self, seat: Seat) -> Cards:
        """What a seat holds now, leaving out a card that lies face down."""
        if self.play:
            return self.play.hands[seat]
        dealt = frozenset(self.deal[seat]) if self.fully_dealt else self.first_four(seat)
        return dealt - {self.trump and self.trump.card}

    # At a table.

    @property
    def pending(self) -> Decision | None:
        """Who must decide next, and among what. Whose it is may be a secret."""
        asked = self.pair.to_ask()
        seat = asked[0] if asked else self.to_act
        return None if seat is None else Decision(seat, self.choices(seat))

    def choices(self, seat: Seat) -> tuple[Action, ...]:
        """What a seat is to choose among. It does not show that another is asked first."""
        if seat in self.pair.to_ask():
            return self.pair.answers(seat)
        return tuple(self.in_turn()) if seat is self.to_act else ()

    def apply(self, seat: Seat, action: Action) -> None:
        """Take a seat's action. A wrong one raises IllegalActionError and changes nothing."""
        pending = self.pending
        if pending and seat != pending.seat:
            raise _refusal(action, seat, "it is not that seat's decision")
        if pending and action in pending.actions:
            self._take(pending.seat, action)
        elif pending and NO_PAIR in pending.actions:
            answers = " or ".join(map(str, pending.actions))
            raise _refusal(action, seat, f"the pair must first be answered with {answers}")
        else:
            raise self._objection(action)

    # Following a record.

    def in_turn(self) -> list[Action]:
        """The choices of the seat to act, once the pair is out of the way."""
        return [] if isinstance(self._current, Outcome) else self._current.legal()

    def replay(self, action: Action) -> None:
        """Take the next action of a record, for whichever seat it must belong to."""
        if action is PAIR and (declarer := self.pair.declarer()) is not None:
            self._take(declarer, action)
        elif self.to_act is not None and action in self.in_turn():
            self._take(self.to_act, action)
        else:
            raise self._objection(action)

    def rewound(self, turns: int = 0) -> "Hand":
        """The same hand as it stood after so many turns."""
        hand = self.replayed([])
        for _, action in self.turns[:turns]:
            hand.replay(action)
        return hand

    def act(self, action: str) -> None:
        """`replay`, as text. An illegal action raises IllegalActionError and changes nothing."""
        if (parsed := recorded(action)) is None:
            reason = "the hand is over" if self.outcome else "there is no such action"
            raise _refusal(action, self.to_act, reason)
        self.replay(parsed)

    def legal(self) -> list[str]:
        """Every action that could be written next, `pair` included, whoever holds it."""
        pair = [] if self.pair.declarer() is None else [PAIR]
        return [str(action) for action in (*self.in_turn(), *pair)]

    @property
    def actions(self) -> list[str]:
        return [str(action) for _, action in self.turns]

    def replayed(self, actions: Iterable[str]) -> "Hand":
        """The same deal, started again and taken through these actions."""
        hand = Hand(self.rules, self.dealer, self.deal, self.score_before)
        for action in actions:
            hand.act(action)
        return hand

    # From one phase to the next.

    def _objection(self, action: Action) -> IllegalActionError:
        current, seat = self._current, self.to_act
        if isinstance(current, Outcome) or seat is None:
            return _refusal(action, None, "the hand is over")
        if action is PAIR:
            return _refusal(action, None, self.pair.objection(seat))
        if (option := _OPTION_FOR.get(action)) and self.rules.word(option) == "off":
            return _refusal(action, seat, f"these rules have {option}=off")
        return _refusal(action, seat, current.objection(action))

    def _take(self, seat: Seat, action: Action) -> None:
        if action is NO_PAIR:
            self.pair.declined.append(seat)
            return
        self.turns.append(Turn(seat, action))
        self.pair.declined.clear()
        if self.contract and action is PAIR:
            self.pair.declared_by = seat
            self.contract = self.contract.with_pair(self.rules, seat)
            return
        if self.contract and isinstance(action, Raise):
            bidder, bid = self.contract.bidder, self.contract.bid
            self.contract = contract_for(self.rules, bidder, bid, action.value)
        if isinstance(action, Bid):
            self.contract = None  # a second bid ends the first contract, and its doubles
        assert isinstance(self._current, PhaseRules)
        self._current.apply(seat, action)
        while isinstance(self._current, PhaseRules) and self._current.to_act is None:
            self._current = self._after(self._current)

    def _after(self, finished: PhaseRules) -> PhaseRules | Outcome:
        match finished:
            case Auction(bidder=None):
                return annulled(Cause.NO_BID)
            case Auction() | SecondAuction(has_bid=True):
                return self._choose_trump()
            case SecondAuction():
                return self._offer_single()
            case TrumpChoice(is_second=True):
                self.trump = finished.chosen
                return self._offer_single()
            case TrumpChoice():
                self.trump = finished.chosen
                return Doubling(self.rules, finished.bidder)
            case Doubling():
                return self._second_deal()
            case SingleOffer(taken_by=Seat() as alone):
                self.contract = self.trump = None
                return self._start_play(alone)
            case SingleOffer():
                return self._play_contract()
        assert isinstance(finished, CardPlay)
        return self._settle(finished)

    def _choose_trump(self) -> TrumpChoice:
        bidder = self.auction.bidder
        assert bidder is not None
        self.contract, self.trump = contract_for(self.rules, bidder, self.auction.bid), None
        return TrumpChoice(self.rules, bidder, self.deal[bidder], is_second=self.fully_dealt)

    def _second_deal(self) -> PhaseRules | Outcome:
        self.fully_dealt = True
        if self.rules.redeal_jacks and any(JACKS.issubset(cards) for cards in self.deal):
            return annulled(Cause.JACKS)
        if self.rules.second_auction and self.auction.bid < MAX_BID:
            assert isinstance(self.auction, Auction)
            self.auction = SecondAuction(self.rules, self.opener, self.auction)
            return self.auction
        return self._offer_single()

    def _offer_single(self) -> PhaseRules | Outcome:
        if self.rules.single_hand:
            return SingleOffer(self.rules, self.opener, self.deal)
        return self._play_contract()

    def _play_contract(self) -> PhaseRules | Outcome:
        assert self.trump and self.contract
        defence = {card.suit for seat in self.contract.bidder.opponents for card in self.deal[seat]}
        if self.rules.redeal_trumpless and self.trump.suit not in (*defence, NO_TRUMP):
            return annulled(Cause.TRUMPLESS)
        return self._start_play(self.opener)

    def _start_play(self, leader: Seat) -> CardPlay:
        self.play = self.pair.play = CardPlay(self.rules, self.deal, leader, self.trump)
        return self.play

    def _settle(self, play: CardPlay) -> Outcome:
        winners = {trick.winner for trick in play.tricks}
        if play.alone is not None:
            return settle_single(play.alone.side, swept=winners == {play.alone})
        if self.rules.unrevealed is Unrevealed.ANNUL and not play.revealed:
            return annulled(Cause.UNREVEALED)
        assert self.contract
        side, needed = self.contract.side, self.contract.points
        swept = all(winner.side is side for winner in winners)
        return settle_contract(self.rules, self.contract, needed, play.points[side], swept)


def _refusal(action: Action | str, seat: Seat | None, rule: str) -> IllegalActionError:
    who = "" if seat is None else f" for {SEATS[seat].title}"
    return IllegalActionError(f"{action} is not legal{who}: {rule}")
