"""Stage the game and have pygbag pack it."""

import os
import shutil
import sys
from pathlib import Path

from game import ASSETS
from game.web.downloads import download
from game.web.steps import BuildError, UnreachableError, run

PAGE = Path(__file__).parent / "page"
PACKAGE = Path(__file__).parent.parent
# What only a desktop needs. pygbag.ini leaves out the same folders for plain `pygbag .`.
_NOT_FOR_PLAYERS = """__pycache__ assets web training source cli making arena.py
yardstick.py native native_*.py icon-512.png"""
_NO_REFORMATTING = '[tool.black]\nforce-exclude = "."'  # pygbag runs black if it is installed
_STOCK_TEMPLATE = "https://pygame-web.github.io/cdn/0.9.3/default.tmpl"


def top_level(name: str) -> Path:
    """A file from the top of the checkout, which a wheel carries beside the page."""
    return PAGE / name if (PAGE / name).exists() else PACKAGE.parent / name


def stock_template(scratch: Path) -> Path:
    """pygbag's own page. It is fetched here, because pygbag would retry for ever when offline."""
    url = os.environ.get("TWENTYNINE_PYGBAG_TEMPLATE") or _STOCK_TEMPLATE
    try:
        download(url, scratch / "stock.tmpl", None)
    except UnreachableError as error:
        raise BuildError(f"pygbag's stock page needs the internet: {error}") from None
    return scratch / "stock.tmpl"


def pack(scratch: Path, template: Path) -> Path:
    """The folder that pygbag writes. It gets a copy, since it packs all that it finds."""
    stage = scratch / "twentynine"
    unwanted = shutil.ignore_patterns(*_NOT_FOR_PLAYERS.split())
    shutil.copytree(PACKAGE, stage / "game", ignore=unwanted)
    shutil.rmtree(stage / "game/bots/kernel", ignore_errors=True)  # its source
    shutil.copytree(ASSETS, stage / "assets", ignore=unwanted)
    shutil.copy(top_level("main.py"), stage)
    (scratch / "pyproject.toml").write_text(_NO_REFORMATTING)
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
