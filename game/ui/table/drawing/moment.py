"""One moment at the table, with all that its parts need to draw it."""

from typing import NamedTuple

from game.engine.seats import SEATS, Seat
from game.engine.view import View
from game.table.link import GameInfo
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.parts.naming import Names
from game.ui.table.drawing.layout import TableLayout
from game.ui.table.pacing.beats import Beat, BeatKind


class Moment(NamedTuple):
    scene: Scene
    layout: TableLayout
    view: View
    beat: Beat | None
    names: Names
    game: GameInfo

    @property
    def kind(self) -> BeatKind | None:
        return self.beat.kind if self.beat else None

    def edge(self, seat: Seat) -> int:
        return (seat - self.view.seat) % len(SEATS)

    def face(self, seat: Seat) -> Area:
        return self.layout.faces[self.edge(seat)]

    def at_seat(self, seat: Seat) -> Area:
        return self.layout.at_seat(self.edge(seat))
