"""The other side of `_isolation`: what happens inside a student's process."""

import contextlib
import importlib
import json
import os
import site
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from . import _native
from ._checking.blame import short

#: The exit status of a process that took too much memory.
OUT_OF_MEMORY = 113
#: So long after its time is up, a process ends by itself, in case the grader has been killed.
_SECONDS_OF_GRACE = 5


def serve() -> NoReturn:
    """Carries out the request on the standard input, and replies on the standard output."""
    request = json.load(sys.stdin)
    function = getattr(importlib.import_module(request["module"]), request["name"])
    if home := request["home"]:
        os.chdir(home)
        _native.confine_this_thread(home, [*_own_files(), *request["libraries"]])
    seconds, megabytes = request["seconds"], request["megabytes"]
    answer(lambda: function(*request["arguments"]), os.dup(1), 2, seconds, megabytes)


def _own_files() -> list[str]:
    """Python's and arad's. Not all of `sys.path`, where a course's own folder may be."""
    prefixes = (Path(sys.prefix), Path(sys.base_prefix))
    return [
        *(str(prefix / part) for prefix in prefixes for part in ("bin", "lib", "pyvenv.cfg")),
        sysconfig.get_path("stdlib"),
        *site.getsitepackages(),
        str(Path(__file__).parent),
        "/proc/self",
    ]


def answer(
    call: Callable[[], Any], reply: int, printing: int, seconds: float, megabytes: int
) -> NoReturn:
    """Makes the `call` within the limits, writes a line of JSON to `reply`, and exits."""
    # The call may replace any of these, and its own standard streams.
    encode, leave, process, this_process = json.dumps, os._exit, os.getpid(), os.getpid
    recursion_limit = sys.getrecursionlimit()
    replies = os.fdopen(reply, "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(printing, 1)
    os.dup2(printing, 2)
    sys.stdin = os.fdopen(0, closefd=False)
    output = os.fdopen(1, "w", 1, "utf-8", "replace", newline="\n", closefd=False)
    sys.stdout = sys.stderr = output
    _limit(seconds, megabytes << 20)
    try:
        try:
            value = call()
        finally:
            sys.setrecursionlimit(recursion_limit)
        line = encode({"value": value})
    except MemoryError:
        leave(OUT_OF_MEMORY)
    except SystemExit:
        line = encode({"failure": "ended the program"})
    except BaseException as error:
        line = encode({"failure": f"raised {short(error)}"})
    with contextlib.suppress(ValueError, OSError):
        output.flush()
    # A call that forks comes back twice.
    if this_process() == process:
        replies.write(line + "\n")
        replies.flush()
    leave(0)


def _limit(seconds: float, size: int) -> None:
    _native.limit_this_process(seconds + _SECONDS_OF_GRACE, size, OUT_OF_MEMORY)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # This holds for the processes that it starts too. It counts memory that is only reserved,
        # such as threads' stacks, so it leaves room for that.
        pages = int(Path("/proc/self/statm").read_text().split()[5])
        most = pages * resource.getpagesize() + size + (1 << 30)
        if not 0 <= resource.getrlimit(resource.RLIMIT_DATA)[0] <= most:
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
