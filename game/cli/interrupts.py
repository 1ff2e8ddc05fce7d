"""Ctrl-C ends a command quietly, wherever it lands."""

import os
import signal
import sys
import threading
from collections.abc import Callable

INTERRUPTED = 130  # as a shell reports it


def interruptible(run: Callable[[], int]) -> int:
    """Run a command. The first Ctrl-C lets it tidy up, and a second ends the process."""
    is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_ours or threading.current_thread() is not threading.main_thread():
        return run()
    was_pressed = False
    usual_hook = sys.unraisablehook

    def on_press(*_: object) -> None:
        nonlocal was_pressed
        if was_pressed:
            os._exit(INTERRUPTED)
        was_pressed = True
        # In a finalizer, which every import runs, Python would print the interrupt and go on.
        sys.unraisablehook = lambda _: os._exit(INTERRUPTED)
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, on_press)
    try:
        status = run()
    except BaseException as error:
        # An import that is cut short may raise some other error in the interrupt's place.
        if was_pressed or isinstance(error, KeyboardInterrupt):
            return INTERRUPTED
        raise
    finally:
        if not was_pressed:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.unraisablehook = usual_hook
    return INTERRUPTED if was_pressed else status
