"""Put the static site together: the packed game, our page, the runtime and the licences."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile

from game.online.invitation import InvitationError, read_relays
from game.web.archives import read_zip
from game.web.libraries import find_libraries
from game.web.licences import add_bundled_licences, add_game_licences
from game.web.packing import PAGE, pack, stock_template
from game.web.parts import make_parts
from game.web.release import write_release
from game.web.runtime import find_runtime
from game.web.steps import BuildError, say

_RUNTIME_FOLDER = re.compile("runtime-[0-9a-f]{12}")


def build_site(
    out: Path,
    stock: bool = False,
    compile_runtime: bool = False,
    zip_file: Path | None = None,
    site_address: str = "",
    relays: Sequence[str] = (),
) -> None:
    """Write the site into `out`.

    `site_address` is where links that the game makes should point, if not at the page itself.
    `relays` take the place of the default ones.
    """
    if site_address:
        _check_address(site_address, stock)
    for relay in relays:
        _check_relay(relay, stock)
    is_ours = (out / "licences/twentynine.txt").exists() or any(out.glob("*.apk"))
    if (out / "index.html").exists() and not is_ours:
        raise BuildError(f"{out} holds some other site's index.html: choose another --out")
    runtime = None if stock else find_runtime(compile_runtime)
    with tempfile.TemporaryDirectory(prefix="twentynine-") as folder:
        scratch = Path(folder)
        template = stock_template(scratch) if stock else PAGE / "index.tmpl"
        say("Packing the game")
        site = pack(scratch, template)
        add_game_licences(site / "licences")
        if runtime:
            game = read_zip(site / "twentynine.apk")
            _remove_archives(site)
            libraries = find_libraries(npm_only=compile_runtime)
            add_bundled_licences(site / "licences", runtime, libraries)
            write_release(site, make_parts(game, runtime, libraries), site_address, relays)
        if zip_file:
            _write_zip(site, zip_file)
        _remove_archives(out)
        for old in out.glob("runtime-*"):
            if _RUNTIME_FOLDER.fullmatch(old.name):
                shutil.rmtree(old)
        shutil.copytree(site, out, dirs_exist_ok=True)
    say(f"The site is in {out}" + (f", and zipped in {zip_file}" if zip_file else ""))


def _remove_archives(site: Path) -> None:
    """Our page has no use for pygbag's own, and Firebase refuses a site that holds an .apk."""
    for name in ("twentynine.apk", "twentynine.tar.gz"):
        (site / name).unlink(missing_ok=True)


def _check_address(address: str, stock: bool) -> None:
    if stock:
        raise BuildError("--site does not go with --runtime pygbag")
    if not _is_web_address(address):
        raise BuildError(f"--site takes an address such as https://example.org/29/: {address!r}")
    if "?" in address or "#" in address:
        raise BuildError(f"--site takes no ? or #, since a link adds its own: {address!r}")


def _check_relay(address: str, stock: bool) -> None:
    if stock:
        raise BuildError("--relay does not go with --runtime pygbag, whose page has no online play")
    try:
        read_relays([address])
    except InvitationError:
        example = "wss://relay.example.org/mqtt"
        message = f"--relay takes a ws:// or wss:// address such as {example}: {address!r}"
        raise BuildError(message) from None


def _is_web_address(address: str) -> bool:
    try:
        url = urlsplit(address)
        has_host = bool(url.hostname) and url.port != 0 and "@" not in url.netloc
    except ValueError:
        return False
    is_web = url.scheme in ("http", "https")
    return has_host and is_web and address.isprintable() and " " not in address


def _write_zip(site: Path, zip_file: Path) -> None:
    """Zip the site with index.html at the top, as itch.io wants."""
    zip_file.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(zip_file, "w", ZIP_DEFLATED) as archive:
        for path in sorted(site.rglob("*")):
            if path.is_file():
                archive.write(path, path.relative_to(site))
