"""Fetching the libraries of online play, and naming a site's relays."""

import hashlib
import tarfile

import pytest

from game.cli import main
from game.web import pins
from game.web.downloads import cache_folder
from game.web.libraries import find_libraries
from game.web.steps import BuildError
from tests.serving import serving


@pytest.fixture
def published(tmp_path, monkeypatch):
    """A stand-in for the published library, on loopback, with an empty cache and no npm."""
    file = tmp_path / "published/tiny@1.0/dist/tiny.js"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"tiny")
    pinned = pins.NpmFile("tiny@1.0", "dist/tiny.js", hashlib.sha256(b"tiny").hexdigest())
    monkeypatch.setattr(pins, "LIBRARY_FILES", {"tiny.js": pinned})
    monkeypatch.setenv("TWENTYNINE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with serving(tmp_path / "published") as address:
        monkeypatch.setenv("TWENTYNINE_LIBRARIES_URL", address)
        yield file


def add_npm(folder, library):
    """A stand-in that packs `library` as it is now."""
    with tarfile.open(folder / "tiny-1.0.tgz", "w:gz") as archive:
        archive.add(library, "package/dist/tiny.js")
    script = f'#!/bin/sh\n[ "$*" = "pack tiny@1.0" ] && /bin/cp "{folder}/tiny-1.0.tgz" .\n'
    (folder / "npm").write_text(script)
    (folder / "npm").chmod(0o755)


def test_they_are_downloaded_once(published):
    folder = find_libraries()
    published.unlink()
    assert find_libraries() == folder and (folder / "tiny.js").read_bytes() == b"tiny"


def test_npm_stands_in_for_a_failed_download(published, tmp_path):
    add_npm(tmp_path, published)
    published.unlink()
    assert (find_libraries() / "tiny.js").read_bytes() == b"tiny"


@pytest.mark.parametrize("npm_only", [False, True])
def test_a_wrong_checksum_is_refused_and_leaves_no_cache(published, tmp_path, npm_only):
    published.write_bytes(b"something else")
    add_npm(tmp_path, published)
    with pytest.raises(BuildError, match=r"tiny\.js has the wrong checksum"):
        find_libraries(npm_only)
    assert list(cache_folder().glob("*/*")) == []


def test_both_causes_are_named_when_they_cannot_be_had(published):
    with pytest.raises(BuildError, match=r"needs MQTT\.js, libsodium\.js and uqr: npm is needed"):
        find_libraries(npm_only=True)
    published.unlink()
    with pytest.raises(BuildError, match=r"needs MQTT\.js.*tiny\.js.*404.*npm is needed"):
        find_libraries()


@pytest.mark.parametrize(
    "arguments",
    [
        [""],
        ["relay.example"],
        ["https://relay.example"],
        ["mqtt://relay.example"],
        ["wss://"],
        ["wss://relay.example:port"],
        ["wss://me:se@cret@relay.example"],
        ["wss://a.example wss://b.example"],
        ["wss://relay.example/#"],
        ["wss://relay.example", "--relay", "second"],
        ["wss://relay.example", "--runtime", "pygbag"],
    ],
)
def test_a_bad_relay_is_refused_before_anything_is_built(tmp_path, capsys, arguments):
    out = tmp_path / "site"
    assert main(["web", "--build-only", "--out", str(out), "--relay", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "--relay" in line and not out.exists()
