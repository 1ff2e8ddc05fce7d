"""The ways round a hand whose cards are all known: open it, review it, share it, play it again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach import daily
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import Seat
from game.store.hand_link import link_to
from game.store.items import Original
from game.store.players import Players, alone_among_experts
from game.table.games.practice import Practice
from game.table.link import Update
from game.ui.kit.screen import Screen
from game.ui.navigation.sending import send
from game.ui.navigation.services import Services
from game.ui.parts.naming import our_seats
from game.ui.parts.postcard import postcard
from game.ui.parts.verdict import gain_in
from game.ui.review.screen import ReviewScreen
from game.ui.screens.comparison import Comparison, OnePlay
from game.ui.screens.sharing import HandRoutes, OpenedHand, Share
from game.ui.table.summary import SummaryRoutes


class KnownHand(NamedTuple):
    hand: Hand
    seat: Seat
    id: str = ""  # among the statistics
    players: Players = ()

    @staticmethod
    def after(last: Update) -> "KnownHand":
        game = last.game
        return KnownHand(read_record(last.record), our_seats(last)[0], game.hand_id, game.players)


class Hands:
    def __init__(self, services: Services, play: Callable[[Practice], object]) -> None:
        self._services, self._stage, self._play = services, services.stage, play

    def summary_routes(self) -> SummaryRoutes:
        return SummaryRoutes(
            review=lambda last: self._review(KnownHand.after(last)),
            share=lambda last: self._share(KnownHand.after(last)),
            leave=self._services.home,
        )

    def opened(self, known: KnownHand, fragment: str = "") -> OpenedHand:
        routes = HandRoutes(
            share=lambda seat: self._share(known._replace(seat=seat)),
            review=lambda seat: self._review(known._replace(seat=seat)),
            practise=partial(self._practise, known.hand),
        )
        return OpenedHand(self._stage, known.hand, known.seat, routes, fragment)

    def after_practice(self, last: Update) -> Screen:
        """This play of the hand, beside the first if that was finished."""
        yours, original = KnownHand.after(last), self._services.profile.original()
        first = original and read_record(original.record)
        if not (first and first.deal == yours.hand.deal and first.outcome):
            return self.opened(yours)
        return Comparison(
            self._stage,
            yours.seat,
            self._play_of("you", yours),
            self._play_of("compare.first", KnownHand(first, yours.seat)),
            ("play-deal", "compare.again", partial(self._practise, first, yours.seat, 0)),
            ("share", "challenge", partial(self._share, yours)),
        )

    def compare_daily(self, yours: str, experts: str) -> None:
        mine = KnownHand(read_record(yours), daily.SEAT, players=alone_among_experts(daily.SEAT))
        theirs = KnownHand(read_record(experts), daily.SEAT)
        plays = self._play_of("you", mine), self._play_of("level.expert", theirs)
        self._stage.open(Comparison(self._stage, daily.SEAT, *plays))

    def _play_of(self, who: str, known: KnownHand) -> OnePlay:
        return OnePlay(who, known.hand, partial(self._review, known))

    def _practise(self, hand: Hand, seat: Seat, turns: int) -> None:
        profile = self._services.profile
        original = profile.original()
        if not original or read_record(original.record).deal != hand.deal:
            profile.remember_original(Original(write_record(hand), seat))
        self._play(Practice.of(hand, seat, turns))

    def _share(self, known: KnownHand) -> None:
        stage, host, (hand, seat, *_) = self._stage, self._services.host, known
        link = link_to(host.site, hand, seat)

        def challenge() -> None:
            key, gain = "challenge.line" if hand.outcome else "challenge.open", gain_in(hand, seat)
            line = stage.words(key, n=stage.words.signed(gain), link=link)
            send(
                self._services,
                line,
                postcard(stage.words, hand, seat) if host.has_share_sheet else None,
            )

        stage.open(Share(stage, hand, seat, link, host.copy, challenge))

    def _review(self, known: KnownHand) -> None:
        def count(seat: Seat, losses: list[float]) -> None:
            if known.id:
                self._services.profile.count_review(known.id, seat, losses)

        hand, seat, _, players = known
        scheduler, again = self._services.scheduler, partial(self._practise, hand)
        self._stage.open(ReviewScreen(self._stage, scheduler, hand, seat, players, count, again))
