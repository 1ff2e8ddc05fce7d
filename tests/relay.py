"""A real relay for tests: Debian's mosquitto, with a WebSocket listener on loopback."""

import getpass
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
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
