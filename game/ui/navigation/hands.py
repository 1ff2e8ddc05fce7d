"""The ways round a hand whose cards are all known: open it, review it, share it, play it again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import Seat
from game.store.hand_link import link_to
from game.store.items import Original
from game.store.saves import Players
from game.table.games.practice import Practice
from game.table.link import Update
from game.ui.navigation.services import Services
from game.ui.parts.naming import our_seats
from game.ui.screens.review import ReviewScreen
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

    def opened(
        self, known: KnownHand, fragment: str = "", yours: KnownHand | None = None
    ) -> OpenedHand:
        routes = HandRoutes(
            share=lambda seat: self._share(known._replace(seat=seat)),
            review=lambda seat: self._review(known._replace(seat=seat)),
            practise=partial(self._practise, known.hand),
            review_yours=yours and partial(self._review, yours),
        )
        return OpenedHand(self._stage, known.hand, known.seat, routes, fragment)

    def after_practice(self, last: Update) -> OpenedHand:
        """The hand as it was first played, with this play of it beside it."""
        yours, original = KnownHand.after(last), self._services.profile.original()
        if original and (first := read_record(original.record)).deal == yours.hand.deal:
            return self.opened(KnownHand(first, yours.seat), yours=yours)
        return self.opened(yours)

    def _practise(self, hand: Hand, seat: Seat, turns: int) -> None:
        profile = self._services.profile
        original = profile.original()
        if not original or read_record(original.record).deal != hand.deal:
            profile.remember_original(Original(write_record(hand), seat))
        self._play(Practice.of(hand, seat, turns))

    def _share(self, known: KnownHand) -> None:
        host = self._services.host
        link = link_to(host.site, known.hand, known.seat)
        self._stage.open(Share(self._stage, link, write_record(known.hand), host.copy))

    def _review(self, known: KnownHand) -> None:
        def count(seat: Seat, losses: list[float]) -> None:
            if known.id:
                self._services.profile.count_review(known.id, seat, losses)

        hand, seat, _, players = known
        scheduler, again = self._services.scheduler, partial(self._practise, hand)
        self._stage.open(ReviewScreen(self._stage, scheduler, hand, seat, players, count, again))
