"""An auction at a glance: a line for each seat, with its calls in order."""

from game.engine.actions import Raise
from game.engine.seats import Seat
from game.engine.view import View
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.theme import Colour
from game.ui.parts.naming import Names, action_name
from game.words import Words


def calls_of(words: Words, view: View, seat: Seat) -> list[str]:
    """Its bids and doubles, and its last pass if that ended its part in the first auction."""
    first = [call for call in view.auction.calls if call.seat is seat]
    made = [call.action for call in first if call.bid or call is first[-1]]
    made += [action for who, action in view.turns if who is seat and isinstance(action, Raise)]
    made += [call.action for call in view.auction.second_calls if call.seat is seat and call.bid]
    return [action_name(words, action) for action in made]


def draw_auction(
    scene: Scene, area: Area, view: View, names: Names, ink: Colour, bidders_ink: Colour
) -> None:
    seats = view.rules.round_from(view.rules.after(view.dealer))
    for seat, line in zip(seats, area.rows(len(seats)), strict=True):
        colour, size = bidders_ink if seat is view.bidder else ink, min(16, line.h * 0.8)
        name, rest = line.cut_left(line.w * 0.38, 4)
        calls = ", ".join(calls_of(scene.words, view, seat)[-4:])
        scene.text(names.seat(seat), name, size, colour, 0, elide=True, read=False)
        scene.text(calls, rest, size, colour, 0, elide=True, read=False)
        if calls:
            scene.tell(f"{names.seat(seat)}: {calls}")


def draw_auction_panel(scene: Scene, area: Area, view: View, names: Names) -> None:
    """The same, on the cloth."""
    scene.box(area, theme.PANEL, 12)
    draw_auction(scene, area.inset(16, 4), view, names, theme.PAPER, theme.GOLD)
