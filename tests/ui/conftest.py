import pytest

from tests.online.fake import World, seeded_randomness


@pytest.fixture(autouse=True)
def _quick(quick_bots):
    pass


@pytest.fixture(autouse=True)
def _drawn_at_once(monkeypatch):
    """So that this machine's speed has no say in when a control can be pressed."""
    monkeypatch.setattr("game.ui.kit.stage.perf_counter", lambda: 0.0)


@pytest.fixture(autouse=True)
def _unpainted(request, monkeypatch):
    """Painting is most of a frame's cost, so only a test marked `paints` does it."""
    if not request.node.get_closest_marker("paints"):
        monkeypatch.setattr("game.ui.kit.renderer.Renderer.draw", lambda *_: [])
        monkeypatch.setattr("game.ui.kit.stage.Stage.paint_ahead", lambda *_: False)
        monkeypatch.setattr("game.ui.app._backdrop", lambda *_: None)


@pytest.fixture
def world():
    """Relays in memory, and an event loop whose time the test moves."""
    with World() as world, seeded_randomness(1):
        yield world
