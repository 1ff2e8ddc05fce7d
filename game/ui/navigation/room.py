"""The screens of one room, and the ways between them."""

from game.engine.hand import Hand
from game.host.network import Network
from game.online.invitation import TABLE_MARK, from_sender, link_to
from game.online.seat_save import Listing
from game.online.session import PastHand, Session
from game.ui.friends.choices import TableChoices, TableRules
from game.ui.friends.company import Claims, guest_name
from game.ui.friends.inviting import Invite
from game.ui.friends.lobby import Lobby, LobbyRoutes
from game.ui.friends.people import People, Tally
from game.ui.friends.table import OnlineTable
from game.ui.friends.talk import Talk
from game.ui.navigation.hands import Hands, KnownHand
from game.ui.navigation.sending import is_local
from game.ui.navigation.services import Services
from game.ui.parts.naming import table_name
from game.ui.table.overlays import Drastic, PauseRoutes
from game.ui.table.screen import TableRoutes
from game.words import Phrase, phrase


class RoomScreens:
    def __init__(
        self,
        services: Services,
        hands: Hands,
        session: Session,
        network: Network,
        relays: tuple[str, ...],
    ) -> None:
        self._services, self._stage, self._hands = services, services.stage, hands
        self.session, self._network, self._relays = session, network, relays
        self._talk, self._claims = Talk(services.stage, session), Claims(session)
        self._names = ""

    def notice_people(self) -> None:
        status = self.session.status
        names = status.choices.name + "".join(guest.name for guest in status.guests)
        names += "".join(row.name for row in status.tally)
        if names != self._names:
            self._names = names
            self._stage.languages.fetch_font_for(names, self._stage.refresh)
        self._claims.ask_by_name()

    def link(self) -> str:
        site, status = self._services.host.site, self.session.status
        link = link_to(site, status.code, self._relays)
        return from_sender(link, status.you.name) if site and status.you else link

    def lobby(self) -> Lobby:
        stage, session = self._stage, self.session
        routes = LobbyRoutes(
            title=self._title,
            people=lambda: stage.open(People(stage, session, self._give_up)),
            tally=lambda: stage.open(Tally(stage, session, self._review)),
            rules=self._open_rules,
        )
        return Lobby(stage, self._talk, self._claims, self._invite(), routes)

    def table(self) -> OnlineTable:
        stage, _, profile, scheduler, _ = services = self._services
        give_up = Drastic("quit", self._give_up)
        pause = PauseRoutes(
            services.open_settings,
            give_up,
            services.home,
            self._pause_note,
            self.session.scoresheet,
        )
        routes = TableRoutes(pause, self._hands.summary_routes())
        return OnlineTable(
            stage, self._talk, self._claims, profile, scheduler, routes, profile.totals
        )

    def _pause_note(self) -> Phrase:
        status = self.session.status
        return phrase("pause.open") if status.is_open else phrase("pause.online", code=status.code)

    def _title(self) -> str:
        status, words = self.session.status, self._stage.words
        name = status.choices.name or (guest_name(words, status.guests[0]) if status.guests else "")
        listing = Listing(status.code, (), name, bool(status.choices.name), is_open=status.is_open)
        return table_name(words, listing) if name else words("lobby")

    def _open_rules(self) -> None:
        stage, status = self._stage, self.session.status
        if status.is_host and not (status.is_open or status.has_started):
            stage.open(TableChoices(stage, self.session, self._services.profile.settings))
        else:
            stage.open(TableRules(stage, self.session))

    def _review(self, past: PastHand, hand: Hand) -> None:
        self._hands.review(KnownHand(hand, past.seat, past.id, past.players))

    def _give_up(self) -> None:
        self.session.leave()
        self._services.home()

    def _invite(self) -> Invite:
        host = self._services.host

        def message() -> str:
            link = self.link()
            if not host.site:  # the code alone will do, unless the table has relays of its own
                return link.removeprefix(TABLE_MARK)
            return self._stage.words("lobby.message", link=link) if host.has_share_sheet else link

        return Invite(
            send=lambda done: (host.share if host.has_share_sheet else host.copy)(message(), done),
            has_share_sheet=host.has_share_sheet,
            has_link=bool(host.site),
            is_local=is_local(host.site),
            qr_code=lambda: self._network.qr_code(self.link()),
        )
