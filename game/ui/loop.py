"""The one async loop, for the window and the browser alike."""

from time import perf_counter

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.host.base import Host
from game.host.detect import open_host
from game.ui.app import App


def start(host: Host, opened: tuple[Hand, Seat] | bytes | None = None) -> App:
    """Start the game, on any hand and seat to look at, or exported file to import."""
    app = App(host)
    app.navigator.arrive(opened)
    return app


async def run(app: App) -> None:
    while app.running:
        await app.host.next_frame(app.frame(perf_counter()))


async def play(host: Host, opened: tuple[Hand, Seat] | bytes | None = None) -> None:
    """Start and run the game within the loop, since an invitation needs it at once."""
    await run(start(host, opened))


async def main() -> None:
    """Play until the window closes."""
    await play(open_host())
