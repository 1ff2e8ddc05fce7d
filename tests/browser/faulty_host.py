"""A host that lets browsers cache everything, and serves some files wrongly until it is mended."""

from contextlib import contextmanager
from pathlib import Path
from threading import Event
from types import SimpleNamespace

from tests.serving import PlainHost, serving

FAULTS = {
    "html": lambda _: b"<!doctype html><title>Sign in to this network</title>",
    "half": lambda data: data[: len(data) // 2],
    "empty": lambda _: b"",
    "flipped": lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
}


@contextmanager
def faulty_host(folder):
    """`faults` maps a file's name to one of FAULTS, `missing`, or `stall` until `flow` is set."""
    host = SimpleNamespace(faults={}, flow=Event(), address="")

    class Handler(PlainHost):
        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

        def do_GET(self):  # noqa: N802
            path = Path(self.translate_path(self.path))
            fault = host.faults.get(path.name)
            if fault == "missing":
                self.send_error(404)
            elif fault:
                self.send_wrongly(path.read_bytes(), fault)
            else:
                super().do_GET()

        def send_wrongly(self, data, fault):
            data = data if fault == "stall" else FAULTS[fault](data)
            self.send_response(200)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data[: len(data) // 2])
            if fault == "stall":
                host.flow.wait()
            self.wfile.write(data[len(data) // 2 :])

    with serving(folder, Handler) as host.address:
        try:
            yield host
        finally:
            host.flow.set()
