import os
from pathlib import Path

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# Their tests build the site, or need a browser or a relay.
SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "network", "web")]


def pytest_itemcollected(item):
    if item.path.parent in SLOW_FOLDERS:
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test reads or writes the real player's saves."""
    monkeypatch.setenv("TWENTYNINE_DATA", str(tmp_path / "data"))
    # Nothing listens there, so a test that goes online by mistake reaches no public relay.
    monkeypatch.setenv("TWENTYNINE_RELAYS", "ws://127.0.0.1:9")
    monkeypatch.setenv("TWENTYNINE_SITE", "https://29.test/")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "data"


@pytest.fixture
def quick_bots(monkeypatch):
    """For tests of the table, where how well the bots play is beside the point."""
    monkeypatch.setattr("game.bots.levels.BUDGET", 60)
