"""Stand-ins for the hosts that the manual names, each with the habits that could break a site."""

import gzip
import mimetypes
from contextlib import contextmanager
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from game.web.archives import read_zip
from tests.serving import PlainHost, serving

_GZIP_MAGIC = b"\x1f\x8b\x08"
_ITCH_MOST_FILES = 100  # the default of itch.io's zipserver
_ITCH_FOLDER = "/html/1234567/"
# itch.io's frame allows neither the clipboard nor the wake lock.
_ITCH_PAGE = """<!doctype html><body style="margin:0">
<iframe src="{}" scrolling="no" allowfullscreen
 style="position: fixed; top: 40px; border: 0; width: 100%; height: calc(100% - 40px)"
 allow="autoplay; fullscreen *; gamepad; cross-origin-isolated; web-share"></iframe>"""
_FIREBASE_REFUSES = (".apk", ".bat", ".dll", ".exe", ".ipa")  # on its free plan


def _files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _reply(name, data, **headers):
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return 200, {"Content-Type": kind, **headers}, data


def _compressed(name, data):
    headers = {
        "Content-Encoding": "gzip",
        "Cache-Control": "max-age=600",
    }
    return _reply(name, gzip.compress(data, 1), **headers)


def _redirect(path):
    return 301, {"Location": path}, b""


@contextmanager
def _answering(replies):
    """A server with a status, headers and a body for each path. It gives its origin."""

    class Handler(PlainHost):
        def do_GET(self):  # noqa: N802
            status, headers, body = replies.get(unquote(urlsplit(self.path).path), (404, {}, b""))
            self.send_response(status)
            for header in {**headers, "Content-Length": len(body)}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    with serving("", Handler) as address:
        yield address.rstrip("/")


@contextmanager
def itch(zip_file, query=""):
    """The address of a page that frames the unzipped game, from another site.

    A file that starts as gzip does is sent as `Content-Encoding: gzip`, whatever its name.
    A .br is sent as brotli, and a folder has no index.
    """
    files = read_zip(zip_file)
    assert "index.html" in files and len(files) <= _ITCH_MOST_FILES
    replies = {}
    for name, data in files.items():
        headers = {}
        if data.startswith(_GZIP_MAGIC):
            headers["Content-Encoding"] = "gzip"
        elif name.endswith(".br"):
            headers["Content-Encoding"] = "br"
        replies[_ITCH_FOLDER + name] = _reply(name, data, **headers)
    with _answering(replies) as storage:
        game = f"{storage.replace('127.0.0.1', 'localhost')}{_ITCH_FOLDER}index.html{query}"
        with _answering({"/29": _reply("page.html", _ITCH_PAGE.format(game).encode())}) as shop:
            yield f"{shop}/29"


@contextmanager
def github_pages(folder):
    """Under the repository's name, compressed on the way. Jekyll would drop some names."""
    replies = {
        f"/repo/{name}": _compressed(name, data)
        for name, data in _files_in(folder).items()
        if not any(part.startswith((".", "_")) for part in PurePosixPath(name).parts)
    }
    replies |= {"/repo/": replies["/repo/index.html"], "/repo": _redirect("/repo/")}
    with _answering(replies) as origin:
        yield f"{origin}/repo"


@contextmanager
def firebase(folder):
    """It refuses a whole site for one executable's name. With clean URLs, the page has no name."""
    files = _files_in(folder)
    assert [name for name in files if name.endswith(_FIREBASE_REFUSES)] == []
    replies = {f"/{name}": _compressed(name, data) for name, data in files.items()}
    replies |= {"/": replies["/index.html"], "/index.html": _redirect("/")}
    with _answering(replies) as origin:
        yield f"{origin}/"
