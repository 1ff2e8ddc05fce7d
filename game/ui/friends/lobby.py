"""Between matches: a drawn table to take a seat at, and the ways to all else about the room."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.engine.seats import SEATS, Seat
from game.online.session import Guest, Session, Status
from game.store.players import PERSON
from game.ui.friends.company import Claims, guest_name, remedy_button, tag, waiting_for
from game.ui.friends.inviting import Invite, invite_buttons
from game.ui.friends.talk import Talk
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import player_name, their_rules_name
from game.ui.parts.portraits import draw_portrait
from game.ui.screens.notices import Notice
from game.ui.table.drawing.layout import TOWARD
from game.words import Words

_GAP: Final = 6
_CAPTION: Final = 16  # under a portrait
_NOTE: Final = 46
_BELOW: Final = _NOTE + 4 * TOUCH + 14 + 3 * _GAP
_LINK: Final = widgets.BARE._replace(ink=theme.MIST)
_SIDE_INKS: Final = (theme.GOLD, theme.CORAL)


class LobbyRoutes(NamedTuple):
    title: Callable[[], str]
    people: Callable[[], object]
    tally: Callable[[], object]
    rules: Callable[[], object]


class Lobby(Screen):
    name = "lobby"
    is_live = True

    def __init__(
        self, shell: Shell, talk: Talk, claims: Claims, invite: Invite, routes: LobbyRoutes
    ) -> None:
        super().__init__(shell)
        self._session: Session = talk.session
        self._talk, self._claims, self._invite, self._routes = talk, claims, invite, routes

    def facts(self) -> dict[str, object]:
        seat = self._session.status.seat
        return {"seat": None if seat is None else seat.title}

    def update(self) -> float | None:
        return self._talk.hear()

    def lay_out(self, scene: Scene) -> None:
        whole, status = scene.whole, self._session.status
        if scene.upright:
            room = whole.centred(min(whole.w - 16, 420), min(whole.h - 12, 740))
            top, room = room.cut_top(TOUCH, _GAP)
            below, table = room.cut_bottom(_BELOW, _GAP)
        else:
            room = whole.centred(min(whole.w - 16, 820), min(whole.h - 12, 400))
            table, room = room.cut_left(room.w * 0.48, 12)
            top, below = room.cut_top(TOUCH, _GAP)
            below = below.centred(below.w, _BELOW)
        self._heading(scene, top)
        self._table(scene, table)
        note, below = below.cut_top(_NOTE, _GAP)
        invite, below = below.cut_top(TOUCH + 4, _GAP)
        start, below = below.cut_bottom(TOUCH + 8, _GAP)
        rules, links = below.cut_top(TOUCH, 2)
        if not self._claims.lay_out(scene, note):
            said, ink = self._note(scene.words)
            scene.text(said, note, 15, ink, elide=True)
        if not status.is_open:
            send, *others = invite_buttons(self.shell, self._invite, status.code)
            send = send._replace(style=widgets.PRIMARY) if self._is_alone else send
            widgets.buttons(scene, invite, [send, *others], 16)
        self._rules(scene, rules)
        widgets.buttons(scene, links, self._links(scene.words), 13)
        if onward := self._ways_on(scene.words):
            widgets.buttons(scene, start, onward, 19)

    @property
    def _is_alone(self) -> bool:
        """Whether nobody else has come, so that inviting leads and not starting."""
        return len(self._session.status.guests) == 1

    def _heading(self, scene: Scene, area: Area) -> None:
        back, rest = area.cut_left(TOUCH)
        talk, rest = rest.cut_right(TOUCH)
        widgets.button(scene, back, self.back_button())
        scene.text(self._routes.title(), rest.inset(4, 0), 22, theme.GOLD, elide=True)
        widgets.button(scene, talk, self._talk.button())

    # The table. South is always nearest, so that nothing moves under a finger.

    def _table(self, scene: Scene, area: Area) -> None:
        words, status = scene.words, self._session.status
        area = area.centred(area.w, min(area.h, area.w))
        size = min(76, area.h / 3 - _CAPTION - 8)
        reach = area.w / 2 - 48, (area.h - size - _CAPTION) / 2
        middle = area.moved(0, -_CAPTION / 2)
        cloth = middle.centred(2 * reach[0], 2 * reach[1])
        scene.box(cloth, theme.PANEL, min(cloth.w, cloth.h) / 2, theme.DARK_GOLD, 3)

        def face(seat: Seat) -> Area:
            dx, dy = TOWARD[seat]
            return middle.centred(size, size).moved(dx * reach[0], dy * reach[1])

        if not status.is_open:
            code = middle.centred(2 * reach[0] - size - 10, 24)
            scene.text(status.code, code, 19, theme.PAPER, heavy=True)
        if watchers := [guest_name(words, each) for each in status.guests if each.seat is None]:
            corner = Area(area.x, area.bottom - 58, area.w / 2 - 52, 58)
            said = words("lobby.watching", names=", ".join(watchers))
            scene.text(said, corner, 13, theme.MIST, align=0, elide=True)
        for seat in SEATS:
            self._seat(scene, seat, face(seat))
        self._talk.draw_thrown(scene, face)

    def _seat(self, scene: Scene, seat: Seat, face: Area) -> None:
        words, status = scene.words, self._session.status
        guest = next((each for each in status.guests if each.seat is seat), None)
        player, is_ours = status.players[seat], seat is status.seat
        if is_ours:
            scene.box(face.inset(-4), theme.IVORY, face.w)
        draw_portrait(scene, face, player, ring=_SIDE_INKS[seat.side])
        name = player_name(words, status.players, seat)
        wide = min(96, scene.width_of(name, 15) + 18)
        caption = Area(face.cx - wide / 2, face.bottom - 6, wide, _CAPTION + 6)
        scene.box(caption, theme.NIGHT, caption.h, _SIDE_INKS[seat.side], 1)
        scene.text(name, caption.inset(5, 0), 15, elide=True)
        if player.level is not PERSON:
            tag(scene, words("bot"), face.right - 8, face.y + 8, 10, theme.MIST)
            scene.tell(words("players.bot", level=words(f"level.{player.level}")))
        elif marks := _marks(words, status, guest):
            tag(scene, " · ".join(marks), face.cx, face.y - 2, 11, theme.IVORY)
        if guest and not guest.is_here:
            tag(scene, words("presence.away"), face.cx, face.bottom - 18, 12, theme.CORAL)
        if not (is_ours or status.has_started or (guest and status.is_open)):
            label = words("lobby.swap" if guest else "lobby.sit_at", name=name)
            area = face._replace(h=caption.bottom - face.y)
            scene.controls.append(
                Control(f"seat:{seat.title}", label, area, partial(self._sit, seat))
            )

    def _sit(self, seat: Seat) -> None:
        shell, status, seating = self.shell, self._session.status, self._session.seating
        absent = next((guest for guest in status.absent if guest.seat is seat), None)
        if absent is None:
            seating.take_seat(seat)
            return

        def choose(how: Callable[[Seat], object]) -> None:
            shell.close()
            how(seat)

        claim, swap = partial(choose, seating.claim), partial(choose, seating.take_seat)
        name = guest_name(shell.words, absent)
        shell.open(Notice(shell, "notice.claim", ("claim", claim), ("swap", swap), name=name))

    # Beneath it.

    def _note(self, words: Words) -> tuple[str, theme.Colour]:
        status = self._session.status
        if status.problem:
            return words(f"problem.{status.problem}"), theme.CORAL
        if status.friend_has_other_version:
            return words("lobby.other_version"), theme.CORAL
        return self._claims.own_line(words) or self._wait(words, status), theme.PAPER

    def _wait(self, words: Words, status: Status) -> str:
        if status.holdup:
            return waiting_for(words, status, status.holdup.seats)
        if status.has_started:
            return words("lobby.shuffling")
        if status.is_open:
            return words("lobby.open" if len(status.guests) > 1 else "lobby.open_alone")
        if status.host and not status.is_host:
            return words("lobby.guest", name=guest_name(words, status.host))
        if not self._invite.has_link:
            return words("lobby.code_only")
        if not self._is_alone:
            return words("lobby.seats")
        return words("lobby.local" if self._invite.is_local else "lobby.host")

    def _rules(self, scene: Scene, area: Area) -> None:
        words, status = scene.words, self._session.status
        rules = status.choices.rules
        lines = [their_rules_name(words, rules), words("menu.to", n=rules.target)]
        if not status.choices.has_count:
            lines.append(words("lobby.no_count"))
        if any(status.score) and status.seat is not None:
            ours, theirs = (
                status.score[side] for side in (status.seat.side, status.seat.side.other)
            )
            lines.append(words("lobby.score", ours=words.signed(ours), theirs=words.signed(theirs)))
        spec = Button("table-rules", " · ".join(lines), self._routes.rules, widgets.QUIET)
        widgets.summary(scene, widgets.button_face(scene, area, spec.style), spec.label)
        scene.controls.append(Control(spec.id, words("table.settings"), area, spec.do))

    def _links(self, words: Words) -> list[Button]:
        status, routes = self._session.status, self._routes
        links = [("people", routes.people), ("tally", routes.tally)]
        if status.is_host and not (status.is_open or self._is_alone):
            links.append(("shuffle", self._session.seating.shuffle_partners))
        return [Button(name, words(f"lobby.{name}"), do, _LINK) for name, do in links]

    def _ways_on(self, words: Words) -> list[Button | None]:
        status, seating = self._session.status, self._session.seating
        ways: list[Button | None] = []
        if status.holdup and status.holdup.remedy:
            ways.append(remedy_button(words, self._session, status.holdup.remedy))
        if status.can_sit:
            ways.append(Button("sit", words("online.sit"), seating.sit, widgets.LIGHT))
        elif status.can_give_way:
            ways.append(
                Button("give-way", words("lobby.give_way"), seating.give_way, widgets.LIGHT)
            )
        elif status.is_host and any(guest.seat is None for guest in status.guests):
            ways.append(None)  # so that Start never comes to lie where that was
        if status.is_host and status.has_a_player and not status.has_started:
            style = widgets.LIGHT if self._is_alone else widgets.PRIMARY
            ways.append(Button("start", words("lobby.start"), seating.start, style))
        return ways


def _marks(words: Words, status: Status, guest: Guest | None) -> list[str]:
    marks = [words("you")] if guest and guest.is_you else []
    if guest == status.host and not status.is_open:
        marks.append(words("lobby.is_host"))
    return marks
