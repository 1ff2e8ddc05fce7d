"""Stage the game and have pygbag pack it."""

import os
import shutil
import sys
import urllib.request
from pathlib import Path

from game import ASSETS
from game.web.steps import BuildError, run

PAGE = Path(__file__).parent / "page"
PACKAGE = Path(__file__).parent.parent
# What only a desktop needs. pygbag.ini leaves out the same folders for plain `pygbag .`.
_NOT_FOR_PLAYERS = """__pycache__ assets web training source cli arena.py
yardstick.py native_*.py icon-512.png"""
# What start-up imports of game/online. The rest comes when a player first plays with friends.
ONLINE_AT_START = ("__init__.py", "invitation.py", "seat_save.py", "session.py")
_STOCK_TEMPLATE = "https://pygame-web.github.io/cdn/0.9.3/default.tmpl"


def top_level(name: str) -> Path:
    """A file from the top of the checkout, which a wheel carries beside the page."""
    return PAGE / name if (PAGE / name).exists() else PACKAGE.parent / name


def late_sources() -> dict[str, Path]:
    """The modules left out of pygbag's archive, by the names that they would have in it."""
    folder = PACKAGE / "online"
    names = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.py"))}
    return {
        f"assets/game/online/{n}": path for n, path in names.items() if n not in ONLINE_AT_START
    }


def stock_template(scratch: Path) -> Path:
    """Fetched here, because pygbag itself would retry for ever when offline."""
    url = os.environ.get("TWENTYNINE_PYGBAG_TEMPLATE") or _STOCK_TEMPLATE
    try:
        with urllib.request.urlopen(url, timeout=30) as reply:
            (scratch / "stock.tmpl").write_bytes(reply.read())
    except (OSError, ValueError) as error:
        raise BuildError(f"pygbag's stock page needs the internet: {url}: {error}") from None
    return scratch / "stock.tmpl"


def pack(scratch: Path, template: Path) -> Path:
    """The folder that pygbag writes. It gets a copy, since it packs and reformats all it finds."""
    stage = scratch / "twentynine"
    unwanted = shutil.ignore_patterns(*_NOT_FOR_PLAYERS.split())
    shutil.copytree(PACKAGE, stage / "game", ignore=unwanted)
    shutil.rmtree(stage / "game/bots/kernel", ignore_errors=True)  # its source
    for path in late_sources().values():
        (stage / "game" / path.relative_to(PACKAGE)).unlink()
    shutil.copytree(ASSETS, stage / "assets", ignore=unwanted)
    shutil.copy(top_level("main.py"), stage)
    for path in stage.rglob("*"):
        os.utime(path, (1e9, 1e9))  # so that the same game packs to the same bytes
    page = ("--template", template, "--icon", ASSETS / "art/icon-192.png", "--title", "Twenty-Nine")
    options = ("--build", "--no_opt", "--ume_block", "0", *page, stage)
    env = {**os.environ, "PYTHONUTF8": "1"}
    run("pack the game with pygbag", sys.executable, "-m", "pygbag", *options, cwd=stage, env=env)
    site = stage / "build/web"
    if not (site / "index.html").exists():
        raise BuildError("pygbag finished without writing a page")
    return site
