from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class PlainHost(SimpleHTTPRequestHandler):
    """The least that a static host does: it does not even know what .wasm is."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}  # noqa: RUF012

    def handle(self):
        with suppress(ConnectionError):  # the page may be gone by now
            super().handle()

    def log_message(self, *_):
        pass


class UsualHost(PlainHost):
    extensions_map = {  # noqa: RUF012
        ".wasm": "application/wasm",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
    }


@contextmanager
def serving(folder, handler=PlainHost):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
