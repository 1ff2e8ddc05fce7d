"""The one async loop, for the window and the browser alike."""

from time import perf_counter

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.host.base import Host
from game.host.detect import open_host
from game.ui.app import App


def start(host: Host, opened: tuple[Hand, Seat] | None = None) -> App:
    app = App(host)
    app.navigator.arrive(opened)
    return app


async def run(app: App) -> None:
    while app.running:
        await app.host.next_frame(app.frame(perf_counter()))


async def main(opened: tuple[Hand, Seat] | None = None) -> None:
    """Play until the window closes, starting with a hand and a seat to look at, if given."""
    await run(start(open_host(), opened))
