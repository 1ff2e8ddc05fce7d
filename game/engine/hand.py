"""One hand: rules, a deal and a list of actions, taken through its phases."""

from collections.abc import Iterable, Sequence
from typing import Final

from game.engine import actions as act
from game.engine.auction import Auction
from game.engine.cards import JACKS, NO_TRUMP, PAIRS, SUIT_MASKS, mask_of, points_in, suit_of
from game.engine.doubling import Doubling
from game.engine.errors import IllegalActionError
from game.engine.rules import Rules
from game.engine.scoring import (
    ANNULLED,
    MADE,
    SINGLE_STAKE,
    WAS_SET,
    Outcome,
    Score,
    bid_stake,
    contract_with_pair,
    score_after,
    settle,
)
from game.engine.seats import SEATS, side_of
from game.engine.tricks import CardPlay, cannot_lose

AUCTION: Final = "auction"
TRUMP: Final = "trump"
DOUBLING: Final = "doubling"
SINGLE: Final = "single"
PLAY: Final = "play"
OVER: Final = "over"


class Hand:
    """The whole state, secrets included. Bots and screens get `view_of(hand, seat)` instead."""

    def __init__(
        self, rules: Rules, dealer: int, deal: Sequence[Sequence[int]], score: Score = (0, 0)
    ) -> None:
        self.deal = tuple(tuple(cards) for cards in deal)
        dealt = sorted(card for cards in deal for card in cards)
        if [len(cards) for cards in deal] != [8] * 4 or dealt != list(range(32)):
            raise ValueError("a deal is the 32 cards, eight to each of four seats")
        self.rules = rules
        self.dealer = dealer
        self.opener = rules.after(dealer)
        self.score_before = score
        self.turns: list[tuple[int, str]] = []  # (seat, action)
        self.phase: str = AUCTION
        self.auction = Auction(rules, self.opener)
        self.trump: int | None = None
        self.seventh: int | None = None
        self.doubling: Doubling | None = None
        self.fully_dealt = False
        self.single: int | None = None
        self.play: CardPlay | None = None
        self.pair: int | None = None  # who declared it
        self.outcome: Outcome | None = None
        self._declined_single = 0
        if rules.redeal_pointless and not points_in(mask_of(self.deal[self.opener][:4])):
            self._annul("pointless")

    @property
    def actions(self) -> list[str]:
        return [action for _, action in self.turns]

    @property
    def bidder(self) -> int | None:
        return self.auction.bidder if self.single is None else None

    @property
    def contract(self) -> int | None:
        if self.bidder is None or self.phase == AUCTION:
            return None
        if self.pair is None:
            return self.auction.bid
        ours = side_of(self.pair) == side_of(self.bidder)
        return contract_with_pair(self.rules, self.auction.bid, ours)

    @property
    def stake(self) -> int:
        if self.single is not None:
            return SINGLE_STAKE
        factor = self.doubling.factor if self.doubling else 1
        return bid_stake(self.rules, self.auction.bid) * factor

    @property
    def score(self) -> Score:
        return score_after(self.score_before, self.outcome) if self.outcome else self.score_before

    @property
    def to_act(self) -> int | None:
        if self.phase == AUCTION:
            return self.auction.to_act
        if self.phase == TRUMP:
            return self.bidder
        if self.phase == DOUBLING and self.doubling:
            return self.doubling.to_act
        if self.phase == SINGLE:
            return self.rules.after(self.opener, self._declined_single)
        return self.play.to_act if self.play and self.phase == PLAY else None

    def cards_of(self, seat: int) -> int:
        """What a seat holds now, as a mask, leaving out a face-down seventh card."""
        if self.play:
            return self.play.held(seat)
        if not self.fully_dealt:
            return mask_of(self.deal[seat][:4])
        return mask_of(card for card in self.deal[seat] if card != self.seventh)

    def legal(self) -> list[str]:
        """Every action that could be written next, `pair` included, whoever holds it."""
        in_turn = self.legal_in_turn()
        return in_turn if self.pair_holder() is None else [*in_turn, act.PAIR]

    def legal_in_turn(self) -> list[str]:
        seat = self.to_act
        if seat is None:
            return []
        if self.play:
            return self.play.legal()
        if self.phase == AUCTION:
            return self.auction.legal()
        if self.phase == SINGLE:
            return [act.PASS] if cannot_lose(mask_of(self.deal[seat])) else [act.PASS, act.SINGLE]
        if self.doubling:
            return self.doubling.legal()
        choices = list(act.TRUMP_SUITS)
        if self.rules.seventh_card:
            choices.append(act.TRUMP_SEVENTH)
        if self.rules.no_trump:
            choices.append(act.TRUMP_NONE)
        return choices

    def pair_bar(self, seat: int) -> str | None:
        """The rule that stops `seat` declaring a pair now, whatever cards it holds."""
        play = self.play
        if self.rules.pair == "off":
            return "these rules have no pair"
        if self.pair is not None:
            return "a pair is declared only once a hand"
        if not play or not play.revealed or self.phase != PLAY:
            return "a pair can be declared only after the trump is revealed"
        if play.trump == NO_TRUMP:
            return "there is no pair without a trump"
        if play.plays:
            return "a pair is declared between tricks"
        if self.rules.pair == "after-win" and side_of(play.to_act) != side_of(seat):
            return "a pair can be declared only straight after a trick won by the holder's side"
        return None

    def pair_holder(self) -> int | None:
        """Who could declare a pair now."""
        seat = self._king_and_queen()
        return seat if seat is not None and self.pair_bar(seat) is None else None

    def act(self, action: str) -> None:
        """Take the next action. An illegal one raises IllegalActionError and changes nothing."""
        if action == act.PAIR and (holder := self.pair_holder()) is not None:
            self.turns.append((holder, action))
            self.pair = holder
            return
        seat = self.to_act
        if seat is None:
            raise IllegalActionError(f"{action} is not legal: the hand is over")
        if action not in self.legal_in_turn():
            who = "" if action == act.PAIR else f" for {SEATS[seat]}"
            raise IllegalActionError(f"{action} is not legal{who}: {self._objection(seat, action)}")
        self.turns.append((seat, action))
        if self.play:
            self.play.act(action)
            self._score_if_finished(self.play)
        elif self.phase == AUCTION:
            self._call(seat, action)
        elif self.phase == TRUMP:
            self._choose_trump(seat, action)
        elif self.phase == SINGLE:
            self._answer_single(seat, action)
        elif self.doubling:
            self.doubling.act(action)
            self._deal_when_doubling_ends(self.doubling)

    def replayed(self, actions: Iterable[str]) -> "Hand":
        """The same deal, started again and taken through these actions."""
        hand = Hand(self.rules, self.dealer, self.deal, self.score_before)
        for action in actions:
            hand.act(action)
        return hand

    def _king_and_queen(self) -> int | None:
        if self.play and (both := PAIRS[self.play.trump]):
            for seat in range(4):
                if self.play.hands[seat] & both == both:
                    return seat
        return None

    def _objection(self, seat: int, action: str) -> str:
        if not act.is_action(action):
            return "there is no such action"
        if action == act.PAIR:
            holder = self._king_and_queen()
            bar = self.pair_bar(seat if holder is None else holder)
            return bar or "a pair needs the King and Queen of trumps still in one hand"
        needs = {
            act.TRUMP_SEVENTH: "seventh_card",
            act.TRUMP_NONE: "no_trump",
            act.SINGLE: "single_hand",
            **dict.fromkeys(act.DOUBLES, "doubling"),
        }.get(action)
        if needs and self.rules.word(needs) == "off":
            return f"these rules have {needs}=off"
        if self.play:
            return self.play.objection(action)
        if self.phase == AUCTION:
            return self.auction.objection(action)
        if self.phase == TRUMP:
            return "the auction is over, and the bidder must choose the trump"
        if self.phase == SINGLE and action == act.SINGLE:
            return "a hand that cannot lose may not be played single"
        return f"the {self.phase} offer must be answered with {' or '.join(self.legal_in_turn())}"

    def _call(self, seat: int, action: str) -> None:
        self.auction.act(seat, action)
        if self.auction.to_act is None:
            if self.auction.bid:
                self.phase = TRUMP
            else:
                self._annul("no_bid")

    def _choose_trump(self, seat: int, action: str) -> None:
        if action == act.TRUMP_SEVENTH:
            self.seventh = self.deal[seat][6]
            self.trump = suit_of(self.deal[seat][6])
        else:
            self.trump = NO_TRUMP if action == act.TRUMP_NONE else act.TRUMP_SUITS.index(action)
        self.phase = DOUBLING
        self.doubling = Doubling(self.rules, seat)
        self._deal_when_doubling_ends(self.doubling)

    def _deal_when_doubling_ends(self, doubling: Doubling) -> None:
        if doubling.to_act is not None:
            return
        self.fully_dealt = True
        if self.rules.redeal_jacks and any(mask_of(c) & JACKS == JACKS for c in self.deal):
            self._annul("jacks")
        elif self.rules.single_hand:
            self.phase = SINGLE
        else:
            self._start_play()

    def _answer_single(self, seat: int, action: str) -> None:
        if action == act.SINGLE:
            self.single, self.trump, self.seventh = seat, None, None
            self.phase = PLAY
            hands = [mask_of(cards) for cards in self.deal]
            self.play = CardPlay(self.rules, hands, seat, NO_TRUMP, alone=True)
            return
        self._declined_single += 1
        if self._declined_single == 4:
            self._start_play()

    def _start_play(self) -> None:
        assert self.trump is not None and self.bidder is not None
        hands = [mask_of(cards) for cards in self.deal]
        defence = hands[self.bidder ^ 1] | hands[self.bidder ^ 3]
        trumpless = self.trump != NO_TRUMP and not defence & SUIT_MASKS[self.trump]
        if self.rules.redeal_trumpless and trumpless:
            self._annul("trumpless")
        else:
            self.phase = PLAY
            self.play = CardPlay(self.rules, hands, self.opener, self.trump, self.seventh)

    def _score_if_finished(self, play: CardPlay) -> None:
        if self.single is not None:
            if play.tricks and play.tricks[-1].winner != self.single:
                self._finish(Outcome(WAS_SET, side_of(self.single), -SINGLE_STAKE))
            elif len(play.tricks) == 8:
                self._finish(Outcome(MADE, side_of(self.single), SINGLE_STAKE))
        elif len(play.tricks) == 8:
            if self.rules.unrevealed == "annul" and not play.revealed:
                self._annul("unrevealed")
                return
            assert self.bidder is not None and self.contract is not None
            side = side_of(self.bidder)
            swept = all(side_of(trick.winner) == side for trick in play.tricks)
            taken = play.points[side]
            self._finish(settle(self.rules, side, self.contract, self.stake, taken, swept))

    def _annul(self, cause: str) -> None:
        self._finish(Outcome(ANNULLED, cause=cause))

    def _finish(self, outcome: Outcome) -> None:
        self.phase = OVER
        self.outcome = outcome
