"""A real relay for tests, which is Debian's mosquitto on loopback, and a slow link to it."""

import getpass
import itertools
import os
import queue
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

_START_SECONDS = 30
# Below those that the system gives to outgoing connections, one of which could take a relay's
# port while it is down. Each test worker has its own.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = itertools.count(20_000 + 500 * _WORKER)


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", next(_PORTS))) as probe:
            return probe.getsockname()[1]


class Mosquitto:
    """`with Mosquitto() as relay:` runs one. Before `start`, its `url` is that of a dead relay.

    `tls` is a certificate's file and its key's, and `settings` are more lines of configuration.
    """

    def __init__(self, tls=None, settings=""):
        self.port = free_port()
        self.url = f"{'wss' if tls else 'ws'}://127.0.0.1:{self.port}"
        self._settings = ("certfile {}\nkeyfile {}\n".format(*tls) if tls else "") + settings
        self._process = self._folder = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        """Returns once it listens. It has no retained messages, even after a restart."""
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        assert program, "the tests need mosquitto: tests/run installs it"
        self._folder = Path(tempfile.mkdtemp(prefix="mosquitto-"))
        settings, log = self._folder / "mosquitto.conf", self._folder / "log"
        settings.write_text(
            f"user {getpass.getuser()}\nallow_anonymous true\nset_tcp_nodelay true\n"
            # Version 2.0.11 will not start with WebSockets alone.
            f"listener 0 {self._folder}/socket\n"
            f"listener {self.port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
            f"{self._settings}\n"
        )
        with log.open("w") as output:
            self._process = subprocess.Popen([program, "-c", settings], stderr=output)
        deadline = time.monotonic() + _START_SECONDS
        while " running" not in (said := log.read_text()):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"mosquitto did not start: {said}")
            time.sleep(0.01)
        return self

    def kill(self):
        """As a crash would, with no word to its clients."""
        if self._process:
            self._process.kill()
            self._process.wait()
            shutil.rmtree(self._folder)
            self._process = None

    def restart(self):
        self.kill()
        return self.start()

    def freeze(self):
        """Its sockets stay open and say nothing, as when a phone loses its signal."""
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def log(self):
        return (self._folder / "log").read_text()


class SlowLink:
    """`with SlowLink(relay, delay) as link:` gives a `url` with that many seconds each way."""

    def __init__(self, relay, delay):
        self._target, self.delay = relay.port, delay
        self._listener = socket.create_server(("127.0.0.1", free_port()))
        self.url = f"ws://127.0.0.1:{self._listener.getsockname()[1]}"
        self._stalled_until, self._sockets = 0.0, [self._listener]

    def __enter__(self):
        _in_background(self._accept)
        return self

    def __exit__(self, *_):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def stall(self, seconds):
        """Nothing passes for this long, and nothing is lost."""
        self._stalled_until = time.monotonic() + seconds

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_background(self._join, self._listener.accept()[0])

    def _join(self, near):
        self._sockets.append(near)
        time.sleep(2 * self.delay)  # TCP's own handshake
        try:
            far = socket.create_connection(("127.0.0.1", self._target))
        except OSError:
            near.close()
            return
        self._sockets.append(far)
        for source, sink in ((near, far), (far, near)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            held = queue.SimpleQueue()
            _in_background(self._read, source, held)
            _in_background(self._write, sink, held)

    def _read(self, source, held):
        with suppress(OSError):
            while data := source.recv(65536):
                held.put((time.monotonic() + self.delay, data))
        held.put((time.monotonic() + self.delay, b""))

    def _write(self, sink, held):
        with suppress(OSError):
            while True:
                due, data = held.get()
                while (wait := max(due, self._stalled_until) - time.monotonic()) > 0:
                    time.sleep(wait)
                if not data:
                    sink.shutdown(socket.SHUT_RDWR)
                    return
                sink.sendall(data)


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
