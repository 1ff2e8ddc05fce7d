"""Put the static site together: the packed game, our page, the runtime and the licences."""

import json
import re
import shutil
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game import ASSETS
from game.web.packing import PAGE, pack, stock_template, top_level
from game.web.parts import add_parts, describe
from game.web.runtime import find_runtime
from game.web.steps import BuildError, digest, say, stamp

_PAGE_FILES = ("boot.js", "bridge.js", "reader.js", "manifest.json")
_RUNTIME_FOLDER = re.compile("runtime-[0-9a-f]{12}")


def build_site(
    out: Path, stock: bool = False, compile_runtime: bool = False, zip_file: Path | None = None
) -> None:
    if (out / "index.html").exists() and not any(out.glob("*.apk")):
        raise BuildError(f"{out} holds some other site's index.html: choose another --out")
    runtime = None if stock else find_runtime(compile_runtime)
    with tempfile.TemporaryDirectory(prefix="twentynine-") as folder:
        scratch = Path(folder)
        template = stock_template(scratch) if stock else PAGE / "index.tmpl"
        say("Packing the game")
        site = pack(scratch, template)
        _add_licences(site / "licences", stock)
        if runtime:
            (site / "twentynine.tar.gz").unlink()
            _finish_page(site, add_parts(site, runtime, scratch))
        if zip_file:
            _write_zip(site, zip_file)
        for old in out.glob("runtime-*"):
            if _RUNTIME_FOLDER.fullmatch(old.name):
                shutil.rmtree(old)
        shutil.copytree(site, out, dirs_exist_ok=True)
    say(f"The site is in {out}" + (f", and zipped in {zip_file}" if zip_file else ""))


def _add_licences(folder: Path, stock: bool) -> None:
    folder.mkdir()
    shutil.copy(top_level("LICENSE"), folder / "twentynine.txt")
    shutil.copy(ASSETS / "fonts/OFL.txt", folder / "baloo-fonts.txt")
    if not stock:
        shutil.copytree(PAGE / "licences", folder, dirs_exist_ok=True)


def _finish_page(site: Path, parts: dict[str, str]) -> None:
    """Tie the page and the offline cache to this release's files and no other's."""
    for name in _PAGE_FILES:
        shutil.copy(PAGE / name, site)
    shutil.copy(ASSETS / "art/icon-512.png", site)
    release = stamp([PAGE / "sw.js", *sorted(p for p in site.rglob("*") if p.is_file())])

    def address(name: str) -> str:
        # The query gets past a stale HTTP cache. Icons and the runtime need no such help.
        return name if "/" in name or name.endswith(".png") else f"{name}?v={release}"

    sized = {part: {"url": address(name), **describe(site / name)} for part, name in parts.items()}
    page = (site / "index.html").read_text(encoding="utf-8")
    page = page.replace("@RELEASE@", release).replace("@PARTS@", json.dumps(sized))
    (site / "index.html").write_text(page, encoding="utf-8")
    names = [*parts.values(), *_PAGE_FILES, "favicon.png", "icon-512.png"]
    sums = json.dumps({address(name): digest(site / name) for name in names}, indent=2)
    worker = (PAGE / "sw.js").read_text(encoding="utf-8")
    worker = worker.replace("@RELEASE@", release).replace('"@FILES@"', sums)
    (site / "sw.js").write_text(worker, encoding="utf-8")


def _write_zip(site: Path, zip_file: Path) -> None:
    """itch.io wants index.html at the top."""
    zip_file.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(zip_file, "w", ZIP_DEFLATED) as archive:
        for path in sorted(site.rglob("*")):
            if path.is_file():
                archive.write(path, path.relative_to(site))
