"""Runs a student's code in a process of its own, and takes nothing back from it but text."""

import contextlib
import json
import os
import signal
import site
import subprocess
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NamedTuple

from . import _isolated, _native

_MOST_BYTES_PRINTED = 2000
_MOST_BYTES_RETURNED = 16 << 20
#: How long to wait for the last output. A daemon that it started may keep the pipe open for ever.
_SECONDS_TO_DRAIN = 1
#: The variables that Python needs. Any other may hold a secret.
_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")
_START = (
    "import sys; sys.path = sys.path[1:] + sys.argv[1:]; del sys.argv[1:]; "
    "from arad._isolated import serve; serve()"
)


class Outcome(NamedTuple):
    """How a call in another process ended."""

    value: Any
    #: Why there is no value, as a clause such as "ran out of memory", or None.
    failure: str | None
    #: The first of what it printed.
    printed: str
    lines_printed: int


def require_confinement() -> None:
    """Raises a ValueError that names `--trust`, unless this system can confine a process."""
    _native.require_confinement()


def in_a_process(
    function: Callable[..., Any],
    *arguments: Any,
    seconds: float,
    megabytes: int = 1024,
    confined_to: Path | None = None,
) -> Outcome:
    """Calls a module-level `function` of arad's in a fresh interpreter, on and for JSON values.

    It works in `confined_to`, the only place that it may write, or read apart from Python, arad and
    the system's own files. Without that it has the user's rights, in an empty temporary folder.
    """
    if confined_to is not None:
        require_confinement()
    home = None if confined_to is None else str(confined_to.resolve())
    libraries = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    request = {
        "module": function.__module__,
        "name": function.__name__,
        "arguments": arguments,
        "seconds": seconds,
        "megabytes": megabytes,
        "home": home,
        "libraries": libraries,
    }
    # It starts in an empty folder, so that no student's `json.py` runs before it is confined.
    with (
        tempfile.TemporaryDirectory(prefix="arad-", ignore_cleanup_errors=True) as empty,
        tempfile.TemporaryFile() as question,
    ):
        question.write(json.dumps(request).encode())
        question.seek(0)
        child = subprocess.Popen(
            [sys.executable, "-s", "-c", _START, str(Path(__file__).parent.parent), *libraries],
            stdin=question,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=empty,
            env=_environment(home or empty),
            start_new_session=True,
        )

        def end() -> int:
            _kill(child.pid)
            return child.wait()

        assert child.stdout and child.stderr
        return _outcome(child.stdout, child.stderr, seconds, end)


def _environment(home: str) -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _VARIABLES if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), home),
        # A set then has the same order in every run, and so a submission has the same grade.
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }


if sys.platform == "win32":

    def _kill(process: int) -> None:
        # What it started is in a job that ends with it.
        with contextlib.suppress(OSError):
            os.kill(process, signal.SIGTERM)

else:

    def _kill(process: int) -> None:
        for kill in (os.kill, os.killpg):
            with contextlib.suppress(ProcessLookupError, PermissionError):
                kill(process, signal.SIGKILL)

    def in_a_fork(call: Callable[[], Any], *, seconds: float, megabytes: int = 1024) -> Outcome:
        """Makes the `call`, which gives a JSON value, in a copy of this process."""
        (replies, reply), (output, printing) = os.pipe(), os.pipe()
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(AttributeError, ValueError):
                stream.flush()
        with warnings.catch_warnings():
            # A notebook always has other threads. At worst the copy waits, and runs out of time.
            warnings.simplefilter("ignore", DeprecationWarning)
            child = os.fork()
        if child == 0:
            try:
                os.setsid()
                os.close(replies)
                os.close(output)
                _isolated.answer(call, reply, printing, seconds, megabytes)
            finally:
                os._exit(1)
        os.close(reply)
        os.close(printing)

        def end() -> int:
            _kill(child)
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])

        return _outcome(os.fdopen(replies, "rb"), os.fdopen(output, "rb"), seconds, end)


def _outcome(
    replies: IO[bytes], output: IO[bytes], seconds: float, end: Callable[[], int]
) -> Outcome:
    """Waits for a process's reply, and then has `end` stop it and give its exit status."""
    reply, printed, lines = b"", b"", 0

    def read_reply() -> None:
        nonlocal reply
        with replies:
            reply = replies.readline(_MOST_BYTES_RETURNED)

    def read_output() -> None:
        nonlocal printed, lines
        with output:
            while piece := os.read(output.fileno(), 1 << 16):
                printed += piece[: _MOST_BYTES_PRINTED - len(printed)]
                lines += piece.count(b"\n")

    readers = [threading.Thread(target=read, daemon=True) for read in (read_reply, read_output)]
    try:
        for reader in readers:
            reader.start()
        readers[0].join(min(seconds, threading.TIMEOUT_MAX))
        is_late = readers[0].is_alive()
    finally:
        status = end()
    for reader in readers:
        reader.join(_SECONDS_TO_DRAIN)
    value, failure = (
        (None, f"did not end within {seconds:g} s") if is_late else _read(reply, status)
    )
    return Outcome(value, failure, printed.decode(errors="replace"), lines)


def _read(reply: bytes, status: int) -> tuple[Any, str | None]:
    if status == _isolated.OUT_OF_MEMORY:
        return None, "ran out of memory"
    if not reply:
        return None, "ended the program"
    with contextlib.suppress(ValueError, RecursionError):
        match json.loads(reply):
            case {"value": value}:
                return value, None
            case {"failure": str(failure)}:
                return None, failure
    return None, "gave a result that cannot be read"
