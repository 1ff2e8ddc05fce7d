import hashlib
import io
import json
import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from game import ASSETS
from game.cli import main
from game.web import pins, runtime
from game.web.downloads import cache_folder
from game.web.serve import open_server
from game.web.site import build_site
from game.web.steps import BuildError
from tests.serving import serving
from tests.web.quick_site import names_in
from tests.web.runtime_choice import RUNTIME

ROOT = ASSETS.parent


@pytest.fixture
def published(tmp_path, monkeypatch):
    """A stand-in for Pyodide's distribution, on loopback, and an empty cache."""
    folder = tmp_path / "published"
    folder.mkdir()
    wheel = {"file_name": "pygame_ce.whl", "sha256": hashlib.sha256(b"wheel").hexdigest()}
    files = {name: name.encode() for name in pins.PYODIDE_FILES}
    files["pyodide-lock.json"] = json.dumps({"packages": {"pygame-ce": wheel}}).encode()
    monkeypatch.setattr(
        pins, "PYODIDE_FILES", {n: hashlib.sha256(data).hexdigest() for n, data in files.items()}
    )
    for name, data in {**files, "pygame_ce.whl": b"wheel"}.items():
        (folder / name).write_bytes(data)
    monkeypatch.setenv("TWENTYNINE_CACHE", str(tmp_path / "cache"))
    with serving(folder) as address:
        monkeypatch.setenv("TWENTYNINE_RUNTIME_URL", address)
        yield folder


def test_the_published_runtime_is_downloaded_once_and_again_if_the_cache_is_damaged(
    published, capsys
):
    cached = runtime.find_runtime()
    assert "Downloading pygame_ce.whl" in capsys.readouterr().out
    assert runtime.find_runtime() == cached and capsys.readouterr().out == ""
    (cached / "pygame_ce.whl").write_bytes(b"rot")
    assert (runtime.find_runtime() / "pygame_ce.whl").read_bytes() == b"wheel"


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pygame_ce.whl"])
def test_a_wrong_checksum_is_refused_and_is_not_cached(published, name):
    (published / name).write_bytes(b"something else")
    with pytest.raises(BuildError, match=f"{name} has the wrong checksum"):
        runtime.find_runtime()
    assert list(cache_folder().rglob(name)) == []


def test_a_failed_download_and_a_missing_tool_are_both_named(published, monkeypatch):
    (published / "python_stdlib.zip").unlink()
    monkeypatch.setenv("PATH", str(published))
    with pytest.raises(BuildError, match=r"python_stdlib\.zip.*404.*npm is needed"):
        runtime.find_runtime()


def test_a_busy_port_is_named_before_anything_is_built(tmp_path, capsys):
    with open_server(tmp_path, 0) as taken:
        assert main(["web", "--port", str(taken.server_port), "--out", str(tmp_path / "site")]) == 1
    assert (
        "choose another with --port" in capsys.readouterr().err and not (tmp_path / "site").exists()
    )


def test_another_site_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="some other site"):
        build_site(tmp_path)


def assert_only_the_game(names, is_for_stock_page=True):
    assert {name.split("/")[1] for name in names} <= {"main.py", "game", "assets", "LICENSE"}
    assert {"assets/main.py", "assets/game/__init__.py"} <= set(names)
    # Our page has the kernel and its script as files of their own.
    kernel = {"assets/game/host/browser/kernel.js", "assets/assets/kernel/kernel.wasm"}
    assert kernel & set(names) == (kernel if is_for_stock_page else set())
    unwanted = ("/web/", "/training/", "/source/", "/bots/kernel/", "/native", "/arena", "/making/")
    assert not [name for name in names if any(part in name for part in unwanted)]


def test_the_stock_page_is_pygbags_template_with_both_archives(tmp_path, monkeypatch):
    (tmp_path / "default.tmpl").write_text(
        "stock {{cookiecutter.archive}} {{cookiecutter.ume_block}}"
    )
    with serving(tmp_path) as address:
        monkeypatch.setenv("TWENTYNINE_PYGBAG_TEMPLATE", address + "default.tmpl")
        build_site(tmp_path / "site", stock=True)
        monkeypatch.setenv("TWENTYNINE_PYGBAG_TEMPLATE", address + "gone.tmpl")
        with pytest.raises(BuildError, match="needs the internet"):
            build_site(tmp_path / "site", stock=True)
    assert (tmp_path / "site/index.html").read_text() == "stock twentynine 0"
    with tarfile.open(tmp_path / "site/twentynine.tar.gz") as archive:
        assert_only_the_game(archive.getnames())


def checkout_copy(folder):
    listed = subprocess.run(
        ["git", "ls-files", "-co", "--exclude-standard"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    for name in listed.stdout.splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes((ROOT / name).read_bytes())
    return folder


def test_plain_pygbag_packs_only_the_game_and_has_black_change_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    copy = checkout_copy(tmp_path / "copy")
    (copy / ".venv/lib").mkdir(parents=True)
    (copy / ".venv/lib/big.py").touch()
    (tmp_path / "page.tmpl").touch()
    local = ["--template", tmp_path / "page.tmpl", "--icon", ASSETS / "art/icon-192.png"]
    (copy / "game/untidy.py").write_text("x=1")
    done = subprocess.run(
        [sys.executable, "-m", "pygbag", "--build", *local, "."],
        cwd=copy,
        check=True,
        capture_output=True,
    )
    assert b"Applying black" in done.stdout and (copy / "game/untidy.py").read_text() == "x=1"
    assert_only_the_game(
        zipfile.ZipFile(io.BytesIO((copy / "build/web/copy.apk").read_bytes())).namelist()
    )


def test_installed_from_a_git_url_it_opens_the_window_and_builds_the_site(tmp_path):
    """pip builds the wheel from the URL, so this tries the wheel too."""
    copy, target = checkout_copy(tmp_path / "copy"), tmp_path / "installed"
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.test"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *command], check=True)
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--target",
        target,
        f"git+{copy.as_uri()}",
    ]
    subprocess.run(install, check=True, capture_output=True)
    there = {
        "cwd": tmp_path,
        "env": {**os.environ, "PYTHONPATH": str(target)},
        "check": True,
        "timeout": 600,
    }
    first_frame = (
        "import game.cli, game.host.base as base, sys\n"
        "base.Host.publish = lambda _, state: sys.exit(print(game.__file__, state['screen']))\n"
        "game.cli.main([])"
    )
    shown = subprocess.run(
        [sys.executable, "-c", first_frame], capture_output=True, text=True, **there
    )
    assert shown.stdout.split()[-2:] == [str(target / "game/__init__.py"), "notice"]
    subprocess.run(
        [
            target / "bin/twentynine",
            "web",
            "--build-only",
            *(["--compile-runtime"] if RUNTIME == "compiled" else []),
            "--site",
            "https://example.org/29/",
            "--zip",
            "itch.zip",
        ],
        **there,
    )
    names = names_in(tmp_path / "build/web/game.bin")
    assert_only_the_game(names, is_for_stock_page=False)
    assert 'content="https://example.org/29/"' in (tmp_path / "build/web/index.html").read_text(
        "utf-8"
    )
    zipped = set(zipfile.ZipFile(tmp_path / "itch.zip").namelist())
    assert {
        "index.html",
        "bytecode.bin",
        "licences/pygame-ce.txt",
        "licences/twentynine.txt",
    } <= zipped
