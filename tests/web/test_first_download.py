"""What is left out of the first download."""

import gzip
import io
from zipfile import ZipFile

import pytest

from game.web import precompile
from game.web.later import move_late_assets

FIRST = ["assets/assets/art/back.png", "assets/assets/art/later.png", "assets/main.py"]


@pytest.mark.parametrize(
    "late", [[], ["assets/assets/art/later/kite.png", "assets/assets/sounds/won.pcm"]]
)
def test_the_late_assets_leave_the_games_archive_whole(tmp_path, late):
    with ZipFile(tmp_path / "game.apk", "w") as archive:
        for name in late + FIRST:
            archive.writestr(name, name)
    move_late_assets(tmp_path, tmp_path / "game.apk")
    later = io.BytesIO(gzip.decompress((tmp_path / "later/assets.bin").read_bytes()))
    for file, names in ((tmp_path / "game.apk", FIRST), (later, late)):
        with ZipFile(file) as archive:
            assert [archive.read(name).decode() for name in archive.namelist()] == names


@pytest.mark.parametrize(
    ("source", "is_real"),
    [("import json", False), ("import logging", True), ("def f(): from logging import info", True)],
)
def test_a_module_has_a_stand_in_only_while_the_game_does_not_import_it(tmp_path, source, is_real):
    (tmp_path / "customize.py").write_text("import logging")
    for name, files in {
        "stdlib": {"logging/__init__.py": "REAL = 1"},
        "pygame": {},
        "game": {"assets/main.py": source},
    }.items():
        with ZipFile(tmp_path / f"{name}.zip", "w") as archive:
            for path, text in files.items():
                archive.writestr(path, text)
    precompile.precompile(tmp_path)
    with ZipFile(tmp_path / "slim-stdlib.zip") as slim:
        assert (b"REAL" in slim.read("logging/__init__.pyc")) == is_real
