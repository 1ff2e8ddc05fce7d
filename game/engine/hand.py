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
    Play,
    Raise,
    TrumpAction,
    Turn,
    recorded,
)
from game.engine.auction import Auction, SecondAuction
from game.engine.cards import FIRST_DEAL, HAND_SIZE, Card, Cards
from game.engine.doubling import Doubling
from game.engine.errors import IllegalActionError
from game.engine.events import Dealt, Event, Redeal, Shown
from game.engine.holdings import Holdings
from game.engine.pair import PairOffer
from game.engine.phases import Phase, PhaseRules
from game.engine.play import CardPlay
from game.engine.redeals import Redeals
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
    """One hand of cards, secrets included. Bots and screens get `view_of(hand, seat)` instead.

    At a table, `pending_seats` says who must decide, and `apply` takes a seat's action. A record
    names no seats and leaves out a declined pair, so it is followed with `replay`, or as text
    with `act`, `legal` and `actions`.

    With no `deal` its cards are unknown. It then learns what it may through `observe`, and
    `opening.open_cards` checks the rest. docs/code/engine.md has an example.
    """

    def __init__(
        self,
        rules: Rules,
        dealer: int,
        deal: Sequence[Sequence[int]] | None,
        score: Score = (0, 0),
    ) -> None:
        self.rules = rules
        self.holdings = Holdings(deal)
        self.is_whole = self.holdings.is_whole  # it was given every card
        self.dealer = Seat(dealer)
        self.opener = rules.after(self.dealer)
        self.score_before = score
        self.turns: list[Turn] = []
        # The latest one. Its bidder and bid are those that stand.
        self.auction: Auction | SecondAuction = Auction(rules, self.opener)
        self.contract: Contract | None = None
        self.trump_choice: TrumpChoice | None = None
        self.fully_dealt = False
        self.play: CardPlay | None = None
        self.pair = PairOffer(rules, self.holdings)
        self.redeals = Redeals(rules, self.holdings, self.opener)
        # What the table was told on trust, for the opening of the cards to check.
        self.shown: TrumpAction | None = None
        self.claim: Redeal | None = None
        self.played_out: int | None = None  # the turns after this many were nobody's choice
        self.stood_in: tuple[int, ...] = ()  # the turns, from 1, that a bot took for a person
        self._current: PhaseRules | Outcome = self.auction
        if self.redeals.throws_in(Cause.POINTLESS):
            self._current = annulled(Cause.POINTLESS)

    @property
    def deal(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards in the order dealt, as far as they are known."""
        return tuple(tuple(places.values()) for places in self.holdings.places)

    @property
    def trump(self) -> ChosenTrump | None:
        """The trump that stands, if it is known."""
        return self.trump_choice.chosen if self.trump_choice else None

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
        return self.holdings.cards_at(seat, range(FIRST_DEAL))

    def cards_of(self, seat: Seat) -> Cards:
        """What a seat is known to hold now, leaving out a card that lies face down."""
        if self.play:
            return self.play.held(SEATS[seat])
        dealt = self.holdings.dealt[seat] if self.fully_dealt else self.first_four(seat)
        trump = self.trump
        return dealt - {trump.card} if trump else dealt

    @property
    def dealt_so_far(self) -> int:
        """How many cards each seat has been given."""
        return HAND_SIZE if self.fully_dealt else FIRST_DEAL

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds, known or not."""
        if self.play:
            return tuple(self.play.counts)
        counts, choice = [self.dealt_so_far] * len(SEATS), self.trump_choice
        if choice and choice.by_card and (self.fully_dealt or not choice.is_seventh):
            counts[choice.bidder] -= 1
        return tuple(counts)

    # At a table.

    @property
    def pending_seats(self) -> list[Seat]:
        """Who may decide now. Several may be asked about the pair, and who is may be a secret."""
        if asked := self.pair.may_answer():
            return asked
        seat = self.to_act
        return [] if seat is None or self.awaits_trump else [seat]

    @property
    def pending(self) -> Decision | None:
        """The first pending seat and its choices, for those who take one decision at a time."""
        seats = self.pending_seats
        return Decision(seats[0], self.choices(seats[0])) if seats else None

    def choices(self, seat: Seat) -> tuple[Action, ...]:
        """What a seat is to choose among. It does not show that another is asked first.

        There are none while that seat's cards are unknown, or while something is `due`.
        """
        if not self.is_whole and (self.due or not self.holdings.knows(seat, self.dealt_so_far)):
            return ()
        if seat in self.pair.to_ask():
            return self.pair.answers(seat)
        return tuple(self.in_turn()) if seat is self.to_act else ()

    def apply(self, seat: Seat, action: Action, by_stand_in: bool = False) -> None:
        """Take a seat's action. A wrong one raises IllegalActionError and changes nothing."""
        seat, asked, to_act = SEATS[seat], self.pair.may_answer(), self.to_act
        if to_act is not None and seat not in (asked or [to_act]):
            raise _refusal(action, seat, "it is not that seat's decision")
        if asked and action is NO_PAIR:
            self.pair.declined += (seat,)
            return
        if asked and not (action is PAIR and self.pair.allows(seat)):
            answers = " or ".join(map(str, self.pair.answers(seat)))
            raise _refusal(action, seat, f"the pair must first be answered with {answers}")
        if not asked and not self._allows(action):
            raise self._objection(action)
        self._take(seat, action)
        if by_stand_in:
            self.stood_in += (len(self.turns),)

    def ask_openly(self, seats: Iterable[Seat]) -> None:
        """Ask these seats about the pair whenever they might hold it, since the asking shows."""
        self.pair.asked_openly |= frozenset(seats)

    def play_out(self) -> None:
        """Finish a settled hand at once, with low cards. A pair could change nothing."""
        self.played_out = len(self.turns)
        while pending := self.pending:
            cards = [action for action in pending.actions if isinstance(action, Play)]
            lowest = min(cards, key=lambda play: play.card.points, default=pending.actions[-1])
            self.apply(pending.seat, lowest)

    # With unknown cards.

    @property
    def awaits_trump(self) -> bool:
        """Whether a reveal is waiting to be told what it showed."""
        return self.play is not None and self.play.awaits_trump

    @property
    def due(self) -> Shown | Redeal | None:
        """What is known here that the whole table must now be told."""
        if self.is_whole or self.outcome:
            return None
        if self.awaits_trump and self.trump:
            return Shown(self.trump.action)
        return self.redeals.due(self.trump)

    def observe(self, event: Event) -> None:
        """Learn of an event. One that cannot be so raises IllegalActionError."""
        match event:
            case Dealt(seat, cards):
                self.holdings.deal_to(seat, cards)
            case Shown(trump):
                if not (self.play and self.awaits_trump):
                    raise IllegalActionError("the trump is shown only at the reveal")
                self.play.show(trump)
                self.shown = trump
            case Redeal(_, cause):
                if self.is_whole or self.outcome or cause not in self.redeals.claimable:
                    raise IllegalActionError(f"no redeal for {cause} can be claimed now")
                self.claim, self._current = event, annulled(cause)
                self.play = self.pair.play = None

    # Following a record.

    def in_turn(self) -> list[Action]:
        """What the seat to act may do, for all that is known, once the pair is out of the way."""
        return [] if isinstance(self._current, Outcome) else self._current.legal()

    def replay(self, action: Action, declarer: Seat | None = None) -> None:
        """Take the next action of a record, for whichever seat it must belong to.

        `declarer` says whose a pair is, which only unknown cards leave in doubt.
        """
        if action is PAIR:
            seat = self.pair.declarer() if declarer is None else declarer
            is_allowed = seat is not None and self.pair.allows(seat)
        else:
            seat, is_allowed = self.to_act, self._allows(action)
        if seat is None or not is_allowed:
            raise self._objection(action, declarer)
        self._take(seat, action)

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
        actions = self.in_turn()
        if self.pair.declarer() is not None:
            actions = [*actions, PAIR]
        return [str(action) for action in actions]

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

    def _allows(self, action: Action) -> bool:
        return isinstance(self._current, PhaseRules) and self._current.allows(action)

    def _objection(self, action: Action, declarer: Seat | None = None) -> IllegalActionError:
        current, seat = self._current, self.to_act
        if isinstance(current, Outcome) or seat is None:
            return _refusal(action, None, "the hand is over")
        if action is PAIR:
            rule = self.pair.objection(seat if declarer is None else declarer)
            return _refusal(action, None, rule)
        if (option := _OPTION_FOR.get(action)) and self.rules.word(option) == "off":
            return _refusal(action, seat, f"these rules have {option}=off")
        return _refusal(action, seat, current.objection(action))

    def _take(self, seat: Seat, action: Action) -> None:
        self.turns.append(Turn(seat, action))
        self.pair.declined = ()
        if self.contract and action is PAIR:
            self.pair.declare(seat)
            self.contract = self.contract.with_pair(self.rules, seat)
            return
        if self.contract and isinstance(action, Raise):
            bidder, bid = self.contract.bidder, self.contract.bid
            self.contract = contract_for(self.rules, bidder, bid, action.value)
        if isinstance(action, Bid):
            self.contract = None  # a second bid ends the first contract, and its doubles
        if self.play and not self.is_whole:
            shown_by = f"action {len(self.turns)} ({action})"
            self.holdings.rule_out(seat, self.play.denied_by(action), shown_by)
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
                return self._offer_single()
            case TrumpChoice():
                return Doubling(self.rules, finished.bidder)
            case Doubling():
                return self._second_deal()
            case SingleOffer(taken_by=Seat() as alone):
                self.contract = self.trump_choice = None
                return self._start_play(alone)
            case SingleOffer():
                return self._play_contract()
        assert isinstance(finished, CardPlay)
        return self._settle(finished)

    def _choose_trump(self) -> TrumpChoice:
        bidder = self.auction.bidder
        assert bidder is not None
        self.contract = contract_for(self.rules, bidder, self.auction.bid)
        self.trump_choice = TrumpChoice(self.rules, bidder, self.holdings, self.fully_dealt)
        return self.trump_choice

    def _second_deal(self) -> PhaseRules | Outcome:
        self.fully_dealt = True
        if self.redeals.throws_in(Cause.JACKS):
            return annulled(Cause.JACKS)
        if self.rules.second_auction and self.auction.bid < MAX_BID:
            assert isinstance(self.auction, Auction)
            self.auction = SecondAuction(self.rules, self.opener, self.auction)
            return self.auction
        return self._offer_single()

    def _offer_single(self) -> PhaseRules | Outcome:
        if self.rules.single_hand:
            return SingleOffer(self.rules, self.opener, self.holdings)
        return self._play_contract()

    def _play_contract(self) -> PhaseRules | Outcome:
        if self.redeals.throws_in(Cause.TRUMPLESS, self.trump):
            return annulled(Cause.TRUMPLESS)
        return self._start_play(self.opener)

    def _start_play(self, leader: Seat) -> CardPlay:
        self.play = self.pair.play = CardPlay(self.rules, self.holdings, leader, self.trump_choice)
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
