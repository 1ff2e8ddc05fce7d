"""The ways round a hand whose cards are all known: open it, review it, share it, play it again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from game.coach.lessons import Drill
from game.coach.review import Review
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import Seat
from game.store.days import Day
from game.store.links.hand_link import Challenge, link_to
from game.store.players import Players
from game.table.games.practice import Practice
from game.table.grader import Grader
from game.table.link import Update
from game.ui.navigation.sending import is_local, save_file, send
from game.ui.navigation.services import Services
from game.ui.parts.naming import name_among, our_seats
from game.ui.parts.postcard import postcard
from game.ui.parts.verdict import gain_in
from game.ui.screens.sharing import HandRoutes, OpenedHand, Share, Shareable, ShareRoutes
from game.ui.table.results.summary import SummaryRoutes


class KnownHand(NamedTuple):
    hand: Hand
    seat: Seat
    id: str = ""  # among the statistics
    players: Players = ()
    rules_name: str = ""  # the sender's own
    original: Hand | None = None  # the play that this one set out to beat


class Practising(Protocol):
    """The practice screens, as a game and its results lead to them."""

    def review(self, known: KnownHand) -> None: ...

    def compare(self, yours: KnownHand, first: Hand) -> None: ...

    def try_again(self, review: Review) -> None: ...

    def try_hands_again(self, hand_ids: list[str]) -> None: ...

    def daily(self, day: Day | None = None) -> None: ...

    def drill(self, drill: Drill, finished: Callable[[], object]) -> None: ...


# Does something with them, once they are here: our page fetches them after the game has started.
Later = Callable[[Callable[[Practising], object]], object]


class Hands:
    def __init__(
        self, services: Services, play: Callable[[Practice], object], later: Later
    ) -> None:
        self._services, self._stage, self._play, self._later = services, services.stage, play, later
        self._watched: Review | None = None
        self.grader = Grader(
            services.profile,
            services.scheduler,
            self._grew,
            self._stage.storage_changed,
            lambda: self._stage.motion.is_moving and not services.host.is_hidden(),
        )

    def review_of(self, hand: Hand, seat: Seat) -> Review:
        """A hand's review, for a screen that shows it as it grows."""
        self._watched = self.grader.review_of(hand, seat)
        return self._watched

    def _grew(self, review: Review) -> None:
        if review is self._watched:
            self._stage.refresh()

    def summary_routes(self, original: str = "") -> SummaryRoutes:
        def graded(hand: Hand, seat: Seat) -> Review | None:
            return self.review_of(hand, seat) if self._services.profile.settings.coach else None

        return SummaryRoutes(
            review=lambda last: self.review(_just_played(last, original)),
            share=lambda last: self.share(_just_played(last, original)),
            leave=self._services.home,
            graded=graded,
            try_again=lambda review: self._later(lambda screens: screens.try_again(review)),
        )

    def opened(self, known: KnownHand, fragment: str = "") -> OpenedHand:
        routes = HandRoutes(
            share=lambda seat: self.share(known._replace(seat=seat)),
            review=lambda seat: self.review(known._replace(seat=seat)),
            practise=partial(self.practise, known),
        )
        sent = Challenge(known.hand, known.seat, known.players, self._rules_name(known))
        return OpenedHand(self._stage, sent, routes, fragment)

    def after_practice(self, last: Update, original: str) -> None:
        """Show this play of the hand, beside the first if that was finished."""
        yours = _just_played(last, original)
        self._services.home(self.opened(yours._replace(original=None)))
        if (first := yours.original) and first.outcome:
            self._later(lambda screens: screens.compare(yours, first))

    def practise(self, known: KnownHand, seat: Seat, turns: int) -> None:
        original = write_record(known.original or known.hand)
        self._play(Practice.begin(known.hand.rewound(turns), seat, known.players, original))

    def _rules_name(self, known: KnownHand) -> str:
        own_sets = self._services.profile.settings.rule_sets
        return known.rules_name or name_among(own_sets, known.hand.rules)

    def share(self, known: KnownHand) -> None:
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
        self._later(lambda screens: screens.review(known))


def _just_played(last: Update, original: str) -> KnownHand:
    return KnownHand(
        read_record(last.record),
        our_seats(last)[0],
        last.game.hand_id,
        last.game.players,
        original=read_record(original) if original else None,
    )
