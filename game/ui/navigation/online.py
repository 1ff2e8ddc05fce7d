"""The ways into and out of a table among friends."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.host.network import Network
from game.online import invitation as invitations
from game.online.invitation import DEFAULT_RELAYS, TABLE_MARK, Invitation, InvitationError
from game.online.seat_save import Listing, has_seat, listings
from game.online.session import Problem, Progress, Session, Status
from game.ui.friends.entry import Connecting, Friends, FriendsRoutes, Join, invitation_problem
from game.ui.friends.lobby import Lobby
from game.ui.friends.table import OnlineTable
from game.ui.kit.screen import Screen
from game.ui.navigation.hands import Hands
from game.ui.navigation.room import RoomScreens
from game.ui.navigation.services import Services
from game.ui.screens.notices import Notice

if TYPE_CHECKING:
    from game.online.client.room_client import Device
    from game.online.search import Search

Opening = Callable[["Device"], Session | None]  # None if a search is to find the session


class Online:
    def __init__(self, services: Services, hands: Hands) -> None:
        self._services, self._stage, self._hands = services, services.stage, hands
        self._network: Network | None = None
        self._loading: asyncio.Task[None] | None = None
        self._search: Search | None = None
        self._room: RoomScreens | None = None
        self._screen: Screen | None = None  # the one above the menu, while there is a session
        self._relays: tuple[str, ...] = ()
        self._fragment = ""
        self._has_news = self._has_asked_to_update = False

    @property
    def _session(self) -> Session | None:
        return self._room.session if self._room else None

    @property
    def invite(self) -> dict[str, str] | None:
        """For the page to publish."""
        if self._room is None or self._room.session.status.progress is Progress.CONNECTING:
            return None
        return {"code": self._room.session.status.code, "link": self._room.link()}

    def open(self) -> None:
        stage, profile = self._stage, self._services.profile
        routes = FriendsRoutes(
            host=self._host,
            join=lambda: stage.open(Join(stage, profile, None, self._join)),
            find=self._find,
            tables=lambda: listings(profile).rooms,
            return_to=self._return_to,
        )
        stage.open(Friends(stage, profile, routes))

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
        if rooms := listings(self._services.profile).rooms:
            self._return_to(rooms[0])

    def _return_to(self, table: Listing) -> None:
        self._join(Invitation(table.code, table.relays))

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

    def _find(self) -> None:
        def opening(device: "Device") -> None:
            from game.online.search import Search

            self._search = Search(device, self._relays, self._enter)

        self._connect(opening, (), doing="searching")

    def _refuse(self, error: InvitationError) -> None:
        problem = invitation_problem(self._stage.words, error)
        self._stage.open(Notice(self._stage, "notice.invitation", problem=problem))

    # One session at a time.

    def _connect(
        self,
        opening: Opening,
        relays: tuple[str, ...],
        fragment: str = "",
        doing: str = "connecting",
    ) -> None:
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
        typed = [each for each in self._stage.screens if isinstance(each, Join) and not fragment]
        cancel = partial(self._services.home, *typed)  # a wrong code is still there to put right
        self._show(Connecting(self._stage, self._status, cancel, doing))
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

        if session := opening(Device(self._network, profile, scheduler, self._changed)):
            self._enter(session)

    def _enter(self, session: Session) -> None:
        assert self._network
        self._room = RoomScreens(self._services, self._hands, session, self._network, self._relays)
        if not isinstance(self._screen, Connecting):  # a search has moved us to another table
            self._show(Connecting(self._stage, self._status, self._services.home))
        self._services.host.keep_storage()
        self._services.host.keep_awake(True)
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
        if self._has_news:
            self._has_news = False
            self._stage.refresh()
            if self._room:
                self._follow(self._room)

    def _follow(self, room: RoomScreens) -> None:
        room.notice_people()
        status, screen = room.session.status, self._screen
        if status.is_out_of_date and not self._has_asked_to_update:
            self._has_asked_to_update = True
            self._services.host.update_release(TABLE_MARK + status.code)
        if status.problem is Problem.OPEN_ELSEWHERE:
            self._services.home(Notice(self._stage, f"problem.{status.problem}"))
            self.close()
        elif status.progress is Progress.CONNECTING and not isinstance(screen, Connecting):
            self._show(Connecting(self._stage, self._status, self._services.home))
        elif status.progress is Progress.LOBBY and not isinstance(screen, Lobby):
            self._show(room.lobby())
        elif status.progress is Progress.PLAYING and not isinstance(screen, OnlineTable):
            self._show(room.table())

    def close(self) -> None:
        """The seat is kept, to come back to."""
        if self._loading:
            self._loading.cancel()
        if self._search:
            self._search.close()
        if self._session:
            self._session.close()
            self._services.host.keep_awake(False)
            self._services.menu().storage_changed()
        self._loading = self._search = self._room = self._screen = None

    def _status(self) -> Status | None:
        source = self._session or self._search
        return source.status if source else None

    def _show(self, screen: Screen) -> None:
        self._screen, screen.fragment = screen, self._fragment
        self._services.home(screen)
