"""All that lies beyond the menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.hand import Hand
from game.engine.rules import OPTIONS
from game.engine.seats import Seat
from game.store.links import day_link, hand_link, progress_link, rules_link
from game.store.links.fragment import LinkError
from game.store.settings import NamedRules
from game.ui.navigation.fetched import with_practice
from game.ui.navigation.games import Games
from game.ui.navigation.hands import KnownHand
from game.ui.navigation.online import Online
from game.ui.navigation.saves import Saves
from game.ui.navigation.sending import send
from game.ui.navigation.services import Services
from game.ui.parts.naming import lines_in_force
from game.ui.screens.house_rules import HouseRules
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.notices import Notice
from game.ui.screens.players import PlayersScreen
from game.ui.screens.rule_sets import RuleSets, SentRules

if TYPE_CHECKING:
    from game.ui.navigation.practice.routes import PracticeRoutes


class Routes:
    def __init__(self, services: Services) -> None:
        self._services, self._stage, self._profile = services, services.stage, services.profile
        self.games = Games(services, self._later)
        self.saves = Saves(services)
        self.online = Online(services, self.games.hands)

    def practice(self) -> None:
        self._later(lambda screens: screens.hub())

    def _later(self, do: "Callable[[PracticeRoutes], object]") -> None:
        def go() -> None:
            from game.ui.navigation.practice.routes import PracticeRoutes

            do(PracticeRoutes(self._services, self.games))

        with_practice(self._services, go)

    def how_to_play(self) -> None:
        self._stage.open(HowToPlay(self._stage, self._profile.settings.rules))

    def house_rules(self) -> None:
        self._stage.open(HouseRules(self._stage, self._profile, self._rule_sets))

    def _rule_sets(self) -> None:
        def send_set(named: NamedRules) -> None:
            words, site = self._stage.words, self._services.host.site
            if site:
                rules = rules_link.link_to(site, named)
            else:  # in words, which anyone can follow under House rules
                rules = "\n".join(["", *lines_in_force(words, named.rules, OPTIONS)])
            send(self._services, words("sets.line", name=named.name, link=rules))

        self._stage.open(RuleSets(self._stage, self._profile, send_set))

    def players(self) -> None:
        self._stage.open(PlayersScreen(self._stage, self._profile))

    def hand(self, hand: Hand, seat: Seat) -> None:
        self._services.home(self.games.hands.opened(KnownHand(hand, seat)))

    def link(self, address: str) -> None:
        """Open a link to a hand, a friend's daily score, a set of rules, or one's own progress."""
        fragment = address[address.index("#") :]
        try:
            if hand_link.MARK in address:
                hand, seat, players, rules_name = hand_link.read_challenge(address)
                known = KnownHand(hand, seat, players=players, rules_name=rules_name)
                self._services.home(self.games.hands.opened(known, fragment))
            elif day_link.MARK in address:
                sent = day_link.read_link(address)
                self._later(lambda screens: screens.take_score(sent))
            elif progress_link.MARK in address:
                self.saves.follow_link(address)
            else:
                named = rules_link.read_link(address)
                self._services.home(SentRules(self._stage, self._profile, named, fragment))
        except LinkError as error:
            self._stage.open(Notice(self._stage, f"notice.link_{error.problem}"))
