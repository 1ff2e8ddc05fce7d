"""The one gate for secrets: what a seat may know of a hand."""

from typing import NamedTuple

from game.engine import actions as act
from game.engine.auction import Call
from game.engine.cards import NO_TRUMP, cards_in, mask_of
from game.engine.hand import AUCTION, PLAY, Hand
from game.engine.rules import Rules
from game.engine.scoring import Outcome, Score
from game.engine.tricks import Plays, Trick

ONLOOKER = -1  # a seat with no cards, for a screen that several people can see


class View(NamedTuple):
    seat: int
    rules: Rules
    dealer: int
    score: Score
    phase: str
    to_act: int | None
    legal: tuple[str, ...]  # this seat's own choices in turn
    may_declare: bool  # this seat holds the pair and can declare it now
    barred: tuple[tuple[int, str], ...]  # cards that this seat cannot play now, with the duty
    hand: int  # a mask, without a face-down seventh card
    first_four: int
    counts: tuple[int, ...]
    turns: tuple[tuple[int, str], ...]
    calls: tuple[Call, ...]
    may_hold: bool
    bidder: int | None
    bid: int
    contract: int | None
    stake: int
    trump_chosen: bool
    trump: int | None  # None while this seat does not know it
    by_seventh: bool
    seventh: int | None  # None while this seat has not seen it
    revealed: bool
    just_called: bool
    single: int | None
    pair: int | None
    plays: Plays
    tricks: tuple[Trick, ...]
    points: Score
    outcome: Outcome | None

    @property
    def played(self) -> int:
        finished = mask_of(card for trick in self.tricks for _, card in trick.plays)
        return finished | mask_of(card for _, card in self.plays)

    @property
    def trump_in_force(self) -> int:
        return self.trump if self.revealed and self.trump is not None else NO_TRUMP


def view_of(hand: Hand, seat: int) -> View:
    play = hand.play
    revealed = play is not None and play.revealed
    knows = revealed or (seat == hand.bidder and (hand.seventh is None or hand.fully_dealt))
    held = 0 if seat == ONLOOKER else hand.cards_of(seat)
    to_act = hand.to_act
    barred: list[tuple[int, str]] = []
    if play and hand.phase == PLAY and seat == to_act:
        barred = [(card, duty) for card in cards_in(held) if (duty := play.broken_duty(card))]
    turns = tuple(hand.turns)
    if len(turns) > (chosen := len(hand.auction.calls)):
        chooser, choice = turns[chosen]
        if chooser != seat and not revealed and choice != act.TRUMP_SEVENTH:
            turns = (*turns[:chosen], (chooser, act.TRUMP_SECRET), *turns[chosen + 1 :])
    return View(
        seat=seat,
        rules=hand.rules,
        dealer=hand.dealer,
        score=hand.score,
        phase=hand.phase,
        to_act=to_act,
        legal=tuple(hand.legal_in_turn()) if seat == to_act else (),
        may_declare=hand.pair_holder() == seat,
        barred=tuple(barred),
        hand=held,
        first_four=0 if seat == ONLOOKER else mask_of(hand.deal[seat][:4]),
        counts=tuple(hand.cards_of(s).bit_count() for s in range(4))
        if hand.fully_dealt
        else (4, 4, 4, 4),
        turns=turns,
        calls=tuple(hand.auction.calls),
        may_hold=hand.phase == AUCTION and hand.auction.may_hold,
        bidder=hand.bidder,
        bid=0 if hand.bidder is None else hand.auction.bid,
        contract=hand.contract,
        stake=hand.stake,
        trump_chosen=hand.trump is not None,
        trump=hand.trump if knows else None,
        by_seventh=hand.seventh is not None,
        seventh=hand.seventh if knows else None,
        revealed=revealed,
        just_called=play is not None and play.just_called,
        single=hand.single,
        pair=hand.pair,
        plays=play.plays if play else (),
        tricks=tuple(play.tricks) if play else (),
        points=(play.points[0], play.points[1]) if play else (0, 0),
        outcome=hand.outcome,
    )
