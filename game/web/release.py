"""A release: the parts' files, with the page and the offline cache that are tied to them."""

import html
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urljoin

import deflate

from game import ASSETS
from game.web.packing import PAGE
from game.web.parts import File, Keep, Part
from game.web.steps import digest, stamp

_APP_FILES = ("manifest.json", "favicon.png", "icon-512.png")  # for the home screen


def write_release(
    site: Path, parts: dict[str, Part], site_address: str, relays: Sequence[str] = ()
) -> None:
    """Add to the folder in which pygbag has put the page and its icon."""
    for part in parts.values():
        for file in part.files.values():
            (site / file.path).parent.mkdir(exist_ok=True)
            (site / file.path).write_bytes(file.data)
    for path in (PAGE / "manifest.json", PAGE / "sw.js", ASSETS / "art/icon-512.png"):
        shutil.copy(path, site)
    _fill(site / "index.html", _page_blanks(site_address, relays))
    release = stamp(path.read_bytes() for path in sorted(site.rglob("*")) if path.is_file())

    manifest = {}
    offline = {
        name: {"sha256": digest((site / name).read_bytes()), "keep": Keep.ALWAYS}
        for name in _APP_FILES
    }
    for name, part in parts.items():
        files = {key: _describe(file, release) for key, file in part.files.items()}
        manifest[name] = {"keep": part.keep, "files": files}
        for file in part.files.values():
            offline[_url(file, release)] = {"sha256": digest(file.data), "keep": part.keep}
    _fill(site / "index.html", {"@RELEASE@": release, "@PARTS@": _as_json(manifest)})
    _fill(
        site / "sw.js", {"@RELEASE@": release, "{ /* @FILES@ */ }": json.dumps(offline, indent=1)}
    )


def _page_blanks(site_address: str, relays: Sequence[str]) -> dict[str, str]:
    return {
        "@INLINE@": "\n".join(_read(path) for path in sorted(PAGE.glob("inline/*.js"))),
        "@WORDS@": _as_json(json.loads(_read(PAGE / "words.json"))),
        "@APP@": _as_json(json.loads(_read(PAGE / "manifest.json"))),
        "@SITE@": _as_attribute(site_address),
        "@PICTURE@": _as_attribute(urljoin(_as_folder(site_address), "icon-512.png")),
        "@RELAYS@": _as_attribute(" ".join(relays)),
    }


def _as_folder(address: str) -> str:
    """The address with a last slash, unless it is empty or names the page itself."""
    if not address or address.endswith(("/", ".html")):
        return address
    return f"{address}/"


def _url(file: File, release: str) -> str:
    """A file's address. The query gets past a stale HTTP cache, as the runtime's folder does."""
    return file.path if file.path.startswith("runtime-") else f"{file.path}?v={release}"


def _describe(file: File, release: str) -> dict[str, object]:
    """A `SiteFile` of page/types.d.ts. Until a host says otherwise, it is taken to compress."""
    is_packed = file.path.endswith(".bin")
    return {
        "url": _url(file, release),
        "size": len(file.data),
        "wireSize": len(file.data if is_packed else deflate.gzip_compress(file.data)),
        "sha256": digest(file.data),
        "isPacked": is_packed,
        "lastLine": file.last_line,
    }


def _as_attribute(text: str) -> str:
    return html.escape(text).replace("@", "&#64;")  # or it could pass for a blank


def _as_json(value: object) -> str:
    """JSON that is safe inside a script element."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _fill(path: Path, blanks: dict[str, str]) -> None:
    text = _read(path)
    for blank, value in blanks.items():
        text = text.replace(blank, value)
    path.write_text(text, "utf-8", newline="\n")
