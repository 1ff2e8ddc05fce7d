"""Standard output and error, which may be closed, full or unable to show the suit signs."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path


@contextmanager
def forgiving_streams() -> Iterator[None]:
    with ExitStack() as stack:
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            if stream is None:
                stack.enter_context(redirect(stack.enter_context(Path(os.devnull).open("w"))))
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        yield
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                # Python would try again on the way out, and print why it failed.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(problem: object) -> None:
    with suppress(OSError):
        print("twentynine:", *str(problem).splitlines(), file=sys.stderr)
