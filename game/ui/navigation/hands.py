"""The ways round a hand whose cards are all known: open it, review it, share it, play it again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach import daily
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import Seat
from game.store.links.hand_link import Challenge, link_to
from game.store.players import Players, alone_among_experts
from game.table.games.practice import Practice
from game.table.link import Update
from game.ui.kit.screen import Screen
from game.ui.navigation.sending import is_local, save_file, send
from game.ui.navigation.services import Services
from game.ui.parts.naming import name_among, our_seats
from game.ui.parts.postcard import postcard
from game.ui.parts.verdict import gain_in
from game.ui.review.screen import ReviewScreen
from game.ui.screens.comparison import Comparison, OnePlay
from game.ui.screens.sharing import HandRoutes, OpenedHand, Share, Shareable, ShareRoutes
from game.ui.table.results.summary import SummaryRoutes


class KnownHand(NamedTuple):
    hand: Hand
    seat: Seat
    id: str = ""  # among the statistics
    players: Players = ()
    rules_name: str = ""  # the sender's own
    original: Hand | None = None  # the play that this one set out to beat


class Hands:
    def __init__(self, services: Services, play: Callable[[Practice], object]) -> None:
        self._services, self._stage, self._play = services, services.stage, play

    def summary_routes(self, original: str = "") -> SummaryRoutes:
        return SummaryRoutes(
            review=lambda last: self.review(_just_played(last, original)),
            share=lambda last: self._share(_just_played(last, original)),
            leave=self._services.home,
        )

    def opened(self, known: KnownHand, fragment: str = "") -> OpenedHand:
        routes = HandRoutes(
            share=lambda seat: self._share(known._replace(seat=seat)),
            review=lambda seat: self.review(known._replace(seat=seat)),
            practise=partial(self._practise, known),
        )
        sent = Challenge(known.hand, known.seat, known.players, self._rules_name(known))
        return OpenedHand(self._stage, sent, routes, fragment)

    def after_practice(self, last: Update, original: str) -> Screen:
        """This play of the hand, beside the first if that was finished."""
        yours = _just_played(last, original)
        if not (yours.original and yours.original.outcome):
            return self.opened(yours._replace(original=None))
        first = KnownHand(yours.original, yours.seat, players=yours.players)
        return Comparison(
            self._stage,
            yours.seat,
            self._play_of("you", yours),
            self._play_of("compare.first", first._replace(players=())),
            ("play-deal", "compare.again", partial(self._practise, first, yours.seat, 0)),
            ("share", "challenge", partial(self._share, yours)),
        )

    def compare_daily(self, yours: str, experts: str) -> None:
        mine = KnownHand(read_record(yours), daily.SEAT, players=alone_among_experts(daily.SEAT))
        theirs = KnownHand(read_record(experts), daily.SEAT)
        plays = self._play_of("you", mine), self._play_of("level.expert", theirs)
        self._stage.open(Comparison(self._stage, daily.SEAT, *plays))

    def _play_of(self, who: str, known: KnownHand) -> OnePlay:
        return OnePlay(who, known.hand, partial(self.review, known))

    def _practise(self, known: KnownHand, seat: Seat, turns: int) -> None:
        original = write_record(known.original or known.hand)
        self._play(Practice.begin(known.hand.rewound(turns), seat, known.players, original))

    def _rules_name(self, known: KnownHand) -> str:
        own_sets = self._services.profile.settings.rule_sets
        return known.rules_name or name_among(own_sets, known.hand.rules)

    def _share(self, known: KnownHand) -> None:
        services, (hand, seat, *_) = self._services, known
        stage, host, record = self._stage, services.host, write_record(hand)
        link = ""
        if host.site:
            link = link_to(host.site, hand, seat, known.players, self._rules_name(known))

        def challenge() -> None:
            key, gain = "challenge.line" if hand.outcome else "challenge.open", gain_in(hand, seat)
            line = stage.words(key, n=stage.words.signed(gain), link=link)
            if not link:  # as a comment, so that the whole message is a record
                line = f"# {line.strip()} ({seat.title})\n{record}"
            picture = postcard(stage.words, hand, seat) if host.has_share_sheet else None
            send(services, line, picture)

        save = partial(save_file, services, "twentynine-hand.txt", record)
        shared = Shareable(link, is_local(host.site), record)
        stage.open(Share(stage, hand, seat, shared, ShareRoutes(host.copy, challenge, save)))

    def review(self, known: KnownHand) -> None:
        def count(seat: Seat, losses: list[float]) -> None:
            if known.id:
                self._services.profile.count_review(known.id, seat, losses)

        hand, seat, _, players, *_ = known
        scheduler, again = self._services.scheduler, partial(self._practise, known)
        self._stage.open(ReviewScreen(self._stage, scheduler, hand, seat, players, count, again))


def _just_played(last: Update, original: str) -> KnownHand:
    return KnownHand(
        read_record(last.record),
        our_seats(last)[0],
        last.game.hand_id,
        last.game.players,
        original=read_record(original) if original else None,
    )
