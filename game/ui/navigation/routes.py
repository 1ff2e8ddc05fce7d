"""All that lies beyond the menu."""

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.store import hand_link, rules_link
from game.store.settings import NamedRules
from game.store.statistics import Recent
from game.ui.navigation.games import Games
from game.ui.navigation.hands import KnownHand
from game.ui.navigation.online import Online
from game.ui.navigation.sending import send
from game.ui.navigation.services import Services
from game.ui.screens.house_rules import HouseRules
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.ladder import Ladder
from game.ui.screens.lessons import Lessons
from game.ui.screens.notices import Notice
from game.ui.screens.players import PlayersScreen
from game.ui.screens.rule_sets import RuleSets, SentRules
from game.ui.screens.saves import SavesScreen
from game.ui.screens.statistics import StatisticsScreen


class Routes:
    def __init__(self, services: Services) -> None:
        self._services, self._stage, self._profile = services, services.stage, services.profile
        self.games = Games(services)
        self.online = Online(services, self.games.hands)

    def how_to_play(self) -> None:
        self._stage.open(HowToPlay(self._stage, self._profile.settings.rules))

    def lessons(self) -> None:
        self._stage.open(Lessons(self._stage, self.games.lesson))

    def statistics(self) -> None:
        def open_hand(recent: Recent, hand: Hand) -> None:
            known = KnownHand(hand, recent.seat, recent.id, recent.players)
            self._stage.open(self.games.hands.opened(known))

        self._stage.open(StatisticsScreen(self._stage, self._profile.statistics, open_hand))

    def house_rules(self) -> None:
        self._stage.open(HouseRules(self._stage, self._profile, self._rule_sets))

    def _rule_sets(self) -> None:
        def send_set(named: NamedRules) -> None:
            link = rules_link.link_to(self._services.host.site, named)
            send(self._services, self._stage.words("sets.line", name=named.name, link=link))

        self._stage.open(RuleSets(self._stage, self._profile, send_set))

    def ladder(self) -> None:
        self._stage.open(Ladder(self._stage, self._profile.totals, self.games.climb))

    def players(self) -> None:
        self._stage.open(PlayersScreen(self._stage, self._profile))

    def saves(self, to_import: bytes | None = None) -> None:
        self._stage.open(screen := SavesScreen(self._stage, self._profile, self._services.host))
        if to_import is not None:
            screen.import_file(to_import)

    def hand(self, hand: Hand, seat: Seat, fragment: str = "") -> None:
        self._services.home(self.games.hands.opened(KnownHand(hand, seat), fragment))

    def link(self, address: str) -> None:
        """To a hand, or to a set of rules."""
        fragment = address[address.index("#") :]
        try:
            if hand_link.MARK in address:
                self.hand(*hand_link.read_link(address), fragment)
            else:
                named = rules_link.read_link(address)
                self._services.home(SentRules(self._stage, self._profile, named, fragment))
        except hand_link.LinkError as error:
            self._stage.open(Notice(self._stage, f"notice.link_{error.problem}"))
