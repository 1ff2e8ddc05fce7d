"""What goes in the first download, and what comes later."""

import pytest

from game.web.parts import ONLINE_AT_START
from game.web.slimming import slim_stdlib
from tests.web.quick_site import build_test_site, names_in


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Built over what an earlier release left."""
    folder = tmp_path_factory.mktemp("site")
    for name in ("index.html", "twentynine.apk"):
        (folder / name).touch()
    build_test_site(folder)
    return folder


def test_no_file_has_a_name_or_first_bytes_that_a_host_would_act_on(site):
    for path in site.rglob("*.*"):
        assert path.suffix not in (".apk", ".gz", ".br", ".py")
        assert not path.read_bytes().startswith(b"\x1f\x8b"), path


def test_each_of_the_games_files_is_in_one_part_and_the_late_ones_are_not_in_the_first(site):
    first = names_in(site / "game.bin") + names_in(site / "bytecode.bin")
    later, online, language = (
        names_in(site / f"{name}.bin") for name in ("later/assets", "online/python", "languages/ml")
    )
    every = first + later + online + language + names_in(site / "later/practice.bin")
    assert len(set(every)) == len(every)
    assert {name.split("/")[2] for name in later} == {"art", "sounds"}
    assert {name.rpartition("/")[2] for name in language} == {"ml.json", "malayalam.ttf"}
    late = ("/sounds/", "/later/", "/kernel/", "/ml.json", "/native", "/practice/", "/pasted/")
    assert [name for name in first if any(mark in name for mark in late)] == []
    at_start = {name for name in first if "/game/online/" in name}
    assert at_start == {f"assets/game/online/{name}.pyc" for name in ONLINE_AT_START}


def test_the_libraries_licences_are_listed(site):
    index = (site / "licences/README.txt").read_text()
    for licence, kind in {"mqtt.txt": "MIT", "uqr.txt": "MIT", "libsodium.txt": "ISC"}.items():
        assert licence in index and kind in (site / "licences" / licence).read_text()


@pytest.mark.parametrize(
    ("source", "is_real"),
    [("import json", False), ("import logging", True), ("def f(): from logging import info", True)],
)
def test_a_module_has_a_stub_only_while_the_game_does_not_import_it(source, is_real):
    stdlib, pygame = {"logging/__init__.py": b"REAL = 1"}, {"pygame/a.py": b"import logging"}
    slim = slim_stdlib(stdlib, pygame, {"assets/main.py": source.encode()})
    assert (b"REAL" in slim["logging/__init__.py"]) == is_real


def test_a_module_in_a_newer_pythons_syntax_still_brings_what_it_imports():
    newer = b"import wanted\nfrom also import this\nclass Box[T]: pass"
    stdlib = {"newer.py": newer, "wanted.py": b"", "also.py": b"", "unused.py": b""}
    slim = slim_stdlib(stdlib, {}, {"assets/main.py": b"import newer"})
    assert set(slim) == {"newer.py", "wanted.py", "also.py"}
