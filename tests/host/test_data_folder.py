"""The window's saves on the disk."""

import os
import time

from game.host.native.folder import DataFolder


def test_a_killed_windows_drafts_are_cleared_and_a_live_ones_are_not(own_data_folder):
    DataFolder().write("match", "{}")
    an_hour_ago = time.time() - 3600
    for name in ("match.123.part", "film.mp4.part", "match.json"):
        (own_data_folder / name).touch()
        os.utime(own_data_folder / name, (an_hour_ago, an_hour_ago))
    (own_data_folder / "match.456.part").touch()
    assert DataFolder().names() == ["match"]
    left = {path.name for path in own_data_folder.iterdir()}
    assert left == {"match.json", "match.456.part", "film.mp4.part"}
