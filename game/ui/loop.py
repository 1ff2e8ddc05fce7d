"""The one async loop, for the window and the browser alike."""

from time import perf_counter

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.host.base import Host
from game.host.detect import open_host
from game.ui.app import App


def start(host: Host, opened: tuple[Hand, Seat] | bytes | None = None) -> App:
    """`opened` is a hand and a seat to look at, or an exported file to import."""
    app = App(host)
    app.navigator.arrive(opened)
    return app


async def run(app: App) -> None:
    while app.running:
        await app.host.next_frame(app.frame(perf_counter()))


async def main() -> None:
    """Play until the window closes."""
    await run(start(open_host()))
