"""What every build step shares: progress, tools, checksums and one kind of error."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path


class BuildError(Exception):
    """The site cannot be built or served. The message is one line for the user."""


class UnreachableError(BuildError):
    """A download failed, so another source may be worth trying."""


def say(text: str) -> None:
    print(text, flush=True)


def progress(label: str, done: int, total: int) -> None:
    """A line that updates in place on a terminal, and is printed once when finished elsewhere."""
    if sys.stdout.isatty():
        print(f"\r{label} {100 * done // total}%", end="\n" if done == total else "", flush=True)
    elif done == total:
        say(f"{label} 100%")


def tool(name: str, purpose: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{name} is needed to {purpose}, and is not on the PATH")
    return path


def run(
    step: str, *command: object, cwd: Path | None = None, env: dict[str, str] | None = None
) -> str:
    """Run a program quietly and return its output. On failure, say why in its own last words."""
    try:
        done = subprocess.run(
            [str(word) for word in command],
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"could not {step}: {error}") from None
    if done.returncode:
        last = (done.stderr.strip() or done.stdout.strip()).splitlines()[-3:]
        raise BuildError(f"could not {step}: {' '.join(last)[-400:]}")
    return done.stdout


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def stamp(files: Iterable[bytes]) -> str:
    """A short name that changes whenever one of the files does."""
    return digest("".join(map(digest, files)).encode())[:12]
