"""Runs a student's code so that it can neither hang its caller, end the program nor flood it."""

import ctypes
import io
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any, TextIO

_MOST_LETTERS_KEPT = 2000
#: A bare `except` may catch one attempt to stop a thread, and a blocked thread hears none.
_ATTEMPTS_TO_STOP = 25
_SECONDS_AN_ATTEMPT = 0.002


class _Stop(BaseException):
    """Stops code from the inside. Its own `except Exception` does not catch it."""


@dataclass
class Ending:
    """How a call ended."""

    value: Any = None
    error: BaseException | None = None
    #: False if it had to be stopped.
    has_ended: bool = False
    #: True if it was the time that ran out, and not the lines.
    is_late: bool = False
    lines_run: int = 0
    #: The first of what it printed.
    printed: str = ""
    lines_printed: int = 0


class _Router(io.TextIOBase):
    """Stands in for a standard stream. Guarded threads write nothing to it and read nothing."""

    def __init__(self, real: TextIO) -> None:
        self.real = real

    def write(self, text: str) -> int:
        ending: Ending | None = getattr(_this_thread, "ending", None)
        if ending is None:
            return self.real.write(text)
        ending.printed += text[: _MOST_LETTERS_KEPT - len(ending.printed)]
        ending.lines_printed += text.count("\n")
        return len(text)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return "" if getattr(_this_thread, "ending", None) else self.real.readline(size)

    def flush(self) -> None:
        if not self.real.closed:
            self.real.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


_this_thread = threading.local()
_lock = threading.Lock()
_quiet_threads: set[threading.Thread] = set()


def _route_streams() -> None:
    """Routers stand for as long as any quiet thread lives, even one that was given up on."""
    _quiet_threads.difference_update(
        [one for one in _quiet_threads if one.ident and not one.is_alive()]
    )
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if _quiet_threads and stream and not isinstance(stream, _Router):
            setattr(sys, name, _Router(stream))
        elif not _quiet_threads and isinstance(stream, _Router):
            setattr(sys, name, stream.real)


def guarded(
    call: Callable[[], Any], seconds: float, *, lines: int | None = None, is_quiet: bool = True
) -> Ending:
    """Makes the `call` on a thread that is stopped after so many `seconds`, or `lines` of code."""
    ending = Ending()

    def count(frame: FrameType, event: str, argument: object) -> Any:
        ending.lines_run += 1
        if lines is not None and ending.lines_run > lines:
            raise _Stop
        return count

    def work() -> None:
        _this_thread.ending = ending if is_quiet else None
        try:
            sys.settrace(count if lines else None)
            ending.value, ending.has_ended = call(), True
        except _Stop:
            pass
        except BaseException as error:
            ending.error, ending.has_ended = error, True

    worker = threading.Thread(target=work, daemon=True)
    with _lock:
        _quiet_threads.update([worker] if is_quiet else [])
        _route_streams()
    try:
        worker.start()
        worker.join(min(seconds, threading.TIMEOUT_MAX))
        ending.is_late = worker.is_alive()
    finally:
        _stop(worker)
        with _lock:
            _route_streams()
    # Code that catches everything can return after it has been told to stop.
    if ending.is_late or (lines is not None and ending.lines_run > lines):
        return Ending(
            is_late=ending.is_late, printed=ending.printed, lines_printed=ending.lines_printed
        )
    return ending


def _stop(worker: threading.Thread) -> None:
    for _ in range(_ATTEMPTS_TO_STOP):
        if not worker.is_alive() or worker.ident is None:
            return
        # Python has no other way to raise an exception in another thread.
        thread, error = ctypes.c_ulong(worker.ident), ctypes.py_object(_Stop)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
        worker.join(_SECONDS_AN_ATTEMPT)
