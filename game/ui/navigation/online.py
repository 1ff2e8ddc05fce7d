"""The ways into and out of a table among friends."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.host.network import Network
from game.online import invitation as invitations
from game.online.invitation import DEFAULT_RELAYS, TABLE_MARK, Invitation, InvitationError
from game.online.seat_save import has_seat, stored_table
from game.online.session import Problem, Progress, Session, Status
from game.ui.friends.entry import Friends, Join, invitation_problem
from game.ui.friends.lobby import Connecting, Invite, Lobby
from game.ui.friends.table import OnlineTable
from game.ui.kit.screen import Screen
from game.ui.navigation.hands import Hands
from game.ui.navigation.sending import is_local
from game.ui.navigation.services import Services
from game.ui.screens.notices import Notice
from game.ui.table.overlays import Drastic, PauseRoutes
from game.ui.table.screen import TableRoutes
from game.words import phrase

if TYPE_CHECKING:
    from game.online.client.room_client import Device

Opening = Callable[["Device"], Session]


class Online:
    def __init__(self, services: Services, hands: Hands) -> None:
        self._services, self._stage, self._hands = services, services.stage, hands
        self._network: Network | None = None
        self._loading: asyncio.Task[None] | None = None
        self._session: Session | None = None
        self._screen: Screen | None = None  # the one above the menu, while there is a session
        self._relays: tuple[str, ...] = ()
        self._fragment = ""
        self._has_news = self._has_asked_to_update = False

    @property
    def invite(self) -> dict[str, str] | None:
        """For the page to publish."""
        if (
            self._session is None
            or (status := self._session.status).progress is Progress.CONNECTING
        ):
            return None
        return {"code": status.code, "link": self._link()}

    def open(self) -> None:
        stage, profile = self._stage, self._services.profile
        stage.open(
            Friends(
                stage,
                profile,
                self._host,
                lambda: stage.open(Join(stage, profile, None, self._join)),
            )
        )

    def follow_link(self, address: str) -> None:
        try:
            invitation = invitations.read_invitation(address)
        except InvitationError as error:
            self._refuse(error)
            return
        fragment = TABLE_MARK + invitation.code
        if self._session and self._session.status.code == invitation.code:
            return
        if has_seat(self._services.profile, invitation.code):
            self._join(invitation, fragment)
        else:
            join = partial(self._join, fragment=fragment)
            screen = Join(self._stage, self._services.profile, invitation, join)
            screen.fragment = fragment
            self._services.home(screen)

    def resume(self) -> None:
        if invitation := stored_table(self._services.profile):
            self._join(invitation)

    def _host(self) -> None:
        def opening(device: "Device") -> Session:
            from game.online.rooms import open_room

            return open_room(device, self._relays, device.profile.reload())

        self._connect(opening, ())

    def _join(self, invitation: Invitation, fragment: str = "") -> None:
        def opening(device: "Device") -> Session:
            from game.online.rooms import join_room

            where = invitation._replace(relays=self._relays)
            return join_room(device, where, device.profile.reload())

        self._connect(opening, invitation.relays, fragment)

    def _refuse(self, error: InvitationError) -> None:
        problem = invitation_problem(self._stage.words, error)
        self._stage.open(Notice(self._stage, "notice.invitation", problem=problem))

    # One session at a time.

    def _connect(self, opening: Opening, relays: tuple[str, ...], fragment: str = "") -> None:
        """`opening` imports the protocol, since a page has it only once the network is open."""
        host = self._services.host
        try:
            relays = relays or invitations.relays_in(host.address)
            relays = relays or invitations.read_relays(host.relays) or DEFAULT_RELAYS
        except InvitationError as error:
            self._refuse(error)
            return
        self.close()
        self._relays, self._fragment = relays, fragment
        self._show(Connecting(self._stage, self._status))
        self._loading = asyncio.get_event_loop().create_task(self._load(opening))
        self._loading.add_done_callback(lambda _: host.wake())

    async def _load(self, opening: Opening) -> None:
        stage, host, profile, scheduler, _ = self._services
        try:
            self._network = self._network or await host.open_network()
        except OSError as error:
            again = ("try-again", partial(self._connect, opening, self._relays, self._fragment))
            notice = Notice(
                stage, "notice.no_network", again, ("to-menu", stage.close), cause=str(error)[:120]
            )
            self._services.home(notice)
            return
        from game.online.client.room_client import Device

        self._session = opening(Device(self._network, profile, scheduler, self._changed))
        host.keep_storage()
        host.keep_awake(True)
        self._changed()

    def _changed(self) -> None:
        self._has_news = True
        self._services.host.wake()

    def update(self) -> None:
        """Each frame: let a session go if its screen has, or show the screen that it now needs."""
        if self._loading and self._loading.done():
            loading, self._loading = self._loading, None
            loading.result()  # a fault is raised here, where it is shown
        if self._screen and self._screen not in self._stage.screens:
            self.close()
        if not (self._session and self._has_news):
            return
        self._has_news, session, screen = False, self._session, self._screen
        self._stage.refresh()
        status = session.status
        if status.is_out_of_date and not self._has_asked_to_update:
            self._has_asked_to_update = True
            self._services.host.update_release(TABLE_MARK + status.code)
        if status.problem is Problem.OPEN_ELSEWHERE:
            self._services.home(Notice(self._stage, f"problem.{status.problem}"))
            self.close()
        elif status.progress is Progress.CONNECTING and not isinstance(screen, Connecting):
            self._show(Connecting(self._stage, self._status))
        elif status.progress is Progress.LOBBY and not isinstance(screen, Lobby):
            self._show(Lobby(self._stage, session, self._invite(), self._give_up))
        elif status.progress is Progress.PLAYING and not isinstance(screen, OnlineTable):
            self._show(self._table(session))

    def close(self) -> None:
        """The seat is kept, to come back to."""
        if self._loading:
            self._loading.cancel()
        if self._session:
            self._session.close()
            self._services.host.keep_awake(False)
        self._loading = self._session = self._screen = None

    def _give_up(self) -> None:
        if self._session:
            self._session.leave()
        self._services.home()

    def _status(self) -> Status | None:
        return self._session.status if self._session else None

    def _show(self, screen: Screen) -> None:
        self._screen, screen.fragment = screen, self._fragment
        self._services.home(screen)

    def _link(self) -> str:
        assert self._session
        return invitations.link_to(
            self._services.host.site, self._session.status.code, self._relays
        )

    def _invite(self) -> Invite:
        host, network = self._services.host, self._network
        assert network

        def message() -> str:
            link = self._link()
            if not host.site:  # the code alone will do, unless the table has relays of its own
                return link.removeprefix(TABLE_MARK)
            return self._stage.words("lobby.message", link=link) if host.has_share_sheet else link

        return Invite(
            send=lambda done: (host.share if host.has_share_sheet else host.copy)(message(), done),
            has_share_sheet=host.has_share_sheet,
            has_link=bool(host.site),
            is_local=is_local(host.site),
            qr_code=lambda: network.qr_code(self._link()),
        )

    def _table(self, session: Session) -> OnlineTable:
        stage, _, profile, scheduler, _ = services = self._services
        note = partial(phrase, "pause.online", code=session.status.code)
        pause = PauseRoutes(
            services.open_settings, Drastic("quit", self._give_up), services.home, note
        )
        routes = TableRoutes(pause, self._hands.summary_routes())
        return OnlineTable(
            stage, session, profile, scheduler, routes, self._give_up, profile.totals
        )
