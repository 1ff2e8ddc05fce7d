import pytest

from tests.online.fake import World, seeded_randomness


@pytest.fixture(autouse=True)
def _quick(quick_bots):
    pass


@pytest.fixture
def world():
    """Relays in memory, and an event loop whose time the test moves."""
    with World() as world, seeded_randomness(1):
        yield world
