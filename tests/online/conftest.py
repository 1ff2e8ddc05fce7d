import pytest

from tests.online.fake import World, seeded_randomness


@pytest.fixture
def world():
    with seeded_randomness(0), World() as world:
        yield world
