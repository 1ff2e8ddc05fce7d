"""Talk at the table: what is heard and thrown, and the tray that it is chosen from."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from pygame import Surface

from game.engine.seats import SEATS, Seat
from game.letters import tidy_text
from game.online.session import LONGEST_LINE, Remark, Said, Saying, Session, Thing
from game.ui.friends.company import guest_name
from game.ui.kit import paint, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button, Field, Option
from game.ui.parts.naming import player_name
from game.ui.parts.portraits import draw_portrait

_SECONDS: Final = 4.0
_LINE_SECONDS: Final = 7.0
_GAP: Final = 3


class _Throw(NamedTuple):
    thing: Thing
    by: Seat | None
    ends: float


class Talk:
    """It lasts as long as the session, whichever of the room's screens is showing."""

    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self.session = shell, session
        self.is_muted = False
        self.draft = ""
        self._thrown: dict[Seat, _Throw] = {}

    def button(self, style: widgets.Style = widgets.QUIET) -> Button:
        return Button("talk", self._shell.words("talk"), self.open_tray, style, "❝", "t")

    def open_tray(self) -> None:
        self._shell.open(Tray(self._shell, self))

    def hear(self, bubble: Callable[[Seat, str, str], object] | None = None) -> float | None:
        """Show what is new, and return when next to be asked. A phrase may go in a `bubble`."""
        shell = self._shell
        for said in self.session.heard():
            if said.by.is_you or not self.is_muted:
                self._show(said, bubble)
        for seat in [seat for seat, throw in self._thrown.items() if throw.ends <= shell.now]:
            del self._thrown[seat]
            shell.refresh()
        return min((throw.ends for throw in self._thrown.values()), default=None)

    def _show(self, said: Said, bubble: Callable[[Seat, str, str], object] | None) -> None:
        shell, (by, (remark, line, thrown)) = self._shell, said
        words, name = shell.words, guest_name(shell.words, by)
        if thrown:
            thing, seat = thrown
            self._thrown[seat] = _Throw(thing, by.seat, shell.now + _SECONDS)
            target = player_name(words, self.session.status.players, seat)
            shell.toast(words("thrown", name=name, thing=words(f"thing.{thing}"), target=target))
        elif line:
            shell.languages.fetch_font_for(line, shell.refresh)
            shell.toast(f"{name}: {line}", _LINE_SECONDS)
        elif bubble and by.seat is not None:
            bubble(by.seat, name, words(f"remark.{remark}"))
        else:
            shell.toast(f"{name}: {words(f'remark.{remark}')}", _SECONDS)

    def draw_thrown(self, scene: Scene, face: Callable[[Seat], Area]) -> None:
        for seat, throw in self._thrown.items():
            target = face(seat)
            origin = scene.whole if throw.by is None else face(throw.by)
            with scene.arriving((seat, throw), origin.cx - target.cx, origin.cy - target.cy):
                place = target.centred(target.w * 0.7, target.w * 0.7).moved(0, -target.h * 0.2)
                _draw_thing(scene, place, throw.thing)


def _draw_thing(scene: Scene, area: Area, thing: Thing) -> None:
    if paint.has_art(art := "later/petal" if thing is Thing.MARIGOLD else f"later/{thing}"):
        scene.picture(area, _thing, art)


def _thing(w: int, h: int, art: str) -> Surface:
    return paint.picture(art, w, h)


class Tray(Screen):
    """It keeps to the top or the side, so that the cards stay in view."""

    name = "talk"
    is_overlay = True
    dims = False

    def __init__(self, shell: Shell, talk: Talk) -> None:
        super().__init__(shell)
        self._talk = talk
        self._drawers = {"say": self._phrases, "throw": self._things, "type": self._line}
        self._drawer, self._thing = "say", Thing.MARIGOLD

    def _say(self, saying: Saying) -> None:
        if not self._talk.session.say(saying):
            self.shell.toast(self.shell.words("talk.too_soon"))
            return
        if saying.line:
            self._talk.draft = ""
        self.shell.close()

    def _type(self, typed: str) -> None:
        self._talk.draft = tidy_text(typed, LONGEST_LINE)
        if self._talk.draft != tidy_text(typed, LONGEST_LINE + 1):
            self.shell.toast(self.shell.words("talk.too_long", n=LONGEST_LINE))

    def _send_line(self) -> None:
        if line := self._talk.draft.strip():
            self._say(Saying(line=line))

    def _pull(self, drawer: str) -> None:
        self._drawer = drawer

    def _pick(self, thing: Thing) -> None:
        self._thing = thing

    def _flip_mute(self) -> None:
        self._talk.is_muted = not self._talk.is_muted

    def lay_out(self, scene: Scene) -> None:
        rows, wide = (3, min(scene.whole.w - 8, 420)) if scene.upright else (4, 246)
        x = scene.whole.cx - wide / 2 if scene.upright else 4
        panel = Area(x, 4, wide, (rows + 1) * (TOUCH + _GAP) + 10)
        scene.box(panel, theme.PAPER, 12)
        below, beside = scene.whole.cut_top(panel.bottom)[1], scene.whole.cut_left(panel.right)[1]
        scene.toast_room = below if scene.upright else beside
        top, body = panel.inset(5).cut_top(TOUCH, 2 * _GAP)
        self._drawers[self._drawer](scene, body)
        self._header(scene, top)

    def _header(self, scene: Scene, area: Area) -> None:
        words, talk = scene.words, self._talk
        corner, area = area.cut_right(TOUCH, _GAP)
        drawers = ["say"] if talk.session.status.is_open else [*self._drawers]
        tabs = [
            Option(f"tray-{each}", words(f"talk.tray-{each}"), each == self._drawer, pull)
            for each in drawers
            for pull in [partial(self._pull, each)]
        ]
        mute, area = area.cut_right(area.w / 4, _GAP)
        widgets.options(scene, area, words("talk"), tabs)
        muted = Option("mute", words("talk.mute"), talk.is_muted, self._flip_mute)
        widgets.options(scene, mute, words("talk"), [muted])
        close = self.back_button()._replace(sign="✕", style=widgets.BARE._replace(ink=theme.INK))
        widgets.button(scene, corner, close)

    def _phrases(self, scene: Scene, area: Area) -> None:
        rows = area.rows(3 if scene.upright else 4, _GAP)
        cells = (cell for row in rows for cell in row.columns(len(Remark) // len(rows), _GAP))
        for remark, cell in zip(Remark, cells, strict=True):
            say = partial(self._say, Saying(remark))
            spec = Button(f"say:{remark}", scene.words(f"remark.{remark}"), say, widgets.LIGHT)
            widgets.button(scene, cell, spec, 13)

    def _things(self, scene: Scene, area: Area) -> None:
        words, players = scene.words, self._talk.session.status.players
        things, targets = area.cut_top(TOUCH + 6, 8)
        for thing, cell in zip(Thing, things.columns(len(Thing), _GAP), strict=True):
            is_on, label = thing is self._thing, words(f"thing.{thing}")
            scene.box(cell, theme.TEAL if is_on else theme.SAND, 8)
            _draw_thing(scene, cell.centred(TOUCH, TOUCH), thing)
            pick = partial(self._pick, thing)
            scene.controls.append(Control(f"thing:{thing}", label, cell, pick, on=is_on))
        seats = [seat for seat in SEATS if seat is not self._talk.session.status.seat]
        for seat, cell in zip(seats, targets.cut_top(76)[0].columns(len(seats), _GAP), strict=True):
            name, (below, face) = player_name(words, players, seat), cell.cut_bottom(22)
            draw_portrait(scene, face.centred(face.h, face.h), players[seat])
            scene.text(name, below, 14, theme.INK, elide=True, read=False)
            throw = partial(self._say, Saying(thrown=(self._thing, seat)))
            label = words("talk.throw_at", name=name)
            scene.controls.append(Control(f"throw:{seat.title}", label, cell, throw))

    def _line(self, scene: Scene, area: Area) -> None:
        words, (line, below) = scene.words, area.cut_top(TOUCH + 2, 8)
        field = Field("line", words("talk.line"), self._talk.draft, self._type, self._send_line)
        widgets.field(scene, line, field)
        send = Button("send", words("talk.send"), self._send_line, widgets.PRIMARY)
        widgets.button(scene, below.cut_top(TOUCH + 2)[0].cut_right(120)[0], send)
