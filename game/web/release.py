"""Fill in our page and its offline cache, and tie both to this release's files and no other's."""

import gzip
import html
import json
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from game import ASSETS
from game.web import kernel, languages, later, online
from game.web.packing import PACKAGE, PAGE
from game.web.steps import digest, stamp

_WORKER = "sw.js"
_SHARED_SCRIPT = PACKAGE / "host/kernel.js"  # the stock page needs it too
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}
_USUAL_GZIP_LEVEL = 6


def finish_page(
    site: Path, parts: dict[str, str], site_address: str, relays: Sequence[str] = ()
) -> None:
    """`parts` says where each download lies. Every script in page/ is added to them."""
    scripts = _add_scripts(site)
    parts = {name: name for name in scripts} | parts
    shutil.copy(PAGE / "manifest.json", site)
    shutil.copy(ASSETS / "art/icon-512.png", site)
    shutil.copy(PAGE / _WORKER, site)
    inline = "\n".join(_read(path) for path in sorted(PAGE.glob("inline/*.js")))
    words = _as_json(json.loads(_read(PAGE / "words.json")))
    app = _as_json(json.loads(_read(PAGE / "manifest.json")))
    addresses = {"@SITE@": _as_attribute(site_address), "@RELAYS@": _as_attribute(" ".join(relays))}
    _fill(site / "index.html", {"@INLINE@": inline, "@WORDS@": words, "@APP@": app, **addresses})
    release = stamp(sorted(path for path in site.rglob("*") if path.is_file()))

    def address(name: str) -> str:
        # The query gets past a stale HTTP cache. Icons and the runtime need no such help.
        return (
            name
            if name.startswith("runtime-") or name.endswith((".png", ".json"))
            else f"{name}?v={release}"
        )

    def described(some: dict[str, str]) -> str:
        return _as_json(
            {
                part: {
                    "url": address(name),
                    "lastLine": scripts.get(name, ""),
                    **_describe(site / name),
                }
                for part, name in some.items()
            }
        )

    def sums(names: Iterable[str]) -> str:
        return json.dumps({address(name): digest(site / name) for name in names}, indent=2)

    for_friends, assets = _parts_in(site / online.FOLDER), _parts_in(site / later.FOLDER)
    bots, on_request = _parts_in(site / kernel.FOLDER), _parts_in(site / languages.FOLDER)
    lists = {
        "@PARTS@": described(parts),
        "@KERNEL_PARTS@": described(bots),
        "@ONLINE_PARTS@": described(for_friends),
        "@LATER_PARTS@": described(assets),
        "@LANGUAGE_PARTS@": described(on_request),
    }
    _fill(site / "index.html", {"@RELEASE@": release, **lists})
    lists = {
        '{ "@FILES@": "" }': sums(
            [*parts.values(), *bots.values(), "manifest.json", "favicon.png", "icon-512.png"]
        ),
        '{ "@ONLINE_FILES@": "" }': sums(for_friends.values()),
        '{ "@LATER_FILES@": "" }': sums(assets.values()),
        '{ "@LANGUAGE_FILES@": "" }': sums(on_request.values()),
    }
    _fill(site / _WORKER, {"@RELEASE@": release, **lists})


def _parts_in(folder: Path) -> dict[str, str]:
    return {path.stem: f"{folder.name}/{path.name}" for path in sorted(folder.glob("*"))}


def _add_scripts(site: Path) -> dict[str, str]:
    """Return each one's last line, which names it in a stack trace and shows that it is whole."""
    paths = [path for path in (*sorted(PAGE.glob("*.js")), _SHARED_SCRIPT) if path.name != _WORKER]
    last_lines = {path.name: f"//# sourceURL={path.name}" for path in paths}
    for path in paths:
        text = f"{_read(path)}\n{last_lines[path.name]}"
        (site / path.name).write_text(text, "utf-8", newline="\n")
    return last_lines


def _describe(path: Path) -> dict[str, object]:
    """What the page must know of a part. Until a host says otherwise, it is taken to compress."""
    data = path.read_bytes()
    return {
        "size": len(data),
        "wireSize": min(len(data), len(gzip.compress(data, _USUAL_GZIP_LEVEL))),
        "sha256": digest(path),
        "type": _TYPES.get(path.suffix, ""),
        "gzipped": path.suffix == ".bin",
    }


def _as_attribute(text: str) -> str:
    return html.escape(text).replace("@", "&#64;")  # or it could pass for a blank


def _as_json(value: object) -> str:
    """Safe inside a script element."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _fill(path: Path, blanks: dict[str, str]) -> None:
    text = _read(path)
    for blank, value in blanks.items():
        text = text.replace(blank, value)
    path.write_text(text, "utf-8", newline="\n")
