"""A grader that always finishes."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from . import _isolation, _native
from ._checking.blame import deed
from ._checking.check import Check
from ._guard import guarded
from ._isolation import Outcome
from .results import Scores

_MOST_LINES_SHOWN = 20


class _Mark(NamedTuple):
    fault: str | None
    causes: Sequence[str] = ()
    #: What to show after the fault, or after "Passed."
    remarks: Sequence[str] = ()
    is_unchecked: bool = False


_NOT_RUN = _Mark("The grader was stopped before this check ended.")


def grade(
    checks: Iterable[tuple[str, float, Callable[[], object]]],
    output: str | os.PathLike[str] | None = None,
    *,
    max_seconds: float = 60,
    max_megabytes: int = 1024,
) -> Scores:
    """Runs each (name, points, function), and writes Gradescope's `results.json` to `output`.

    A function earns its points by returning True, or a check that passed, within `max_seconds` and
    `max_megabytes`. Each runs in a copy of this process, or on Windows in a thread. What it prints
    is held back, and the first lines go in its result.
    """
    listed = list(checks)
    # Student code may change the working folder.
    path = None if output is None else Path(output).resolve()
    marks = [_NOT_RUN] * len(listed)
    for place, (_, _, check) in enumerate(listed):
        # Written beforehand, so that there is a file even if the grader is killed.
        _write(_scores(listed, marks), path)
        marks[place] = _mark(check, max_seconds, max_megabytes)
    scores = _scores(listed, marks)
    _write(scores, path)
    return scores


def _judge(check: Callable[[], object]) -> _Mark:
    try:
        verdict = check()
        if verdict is None:
            return _Mark("The check returned None, so it earns nothing. It must return True.")
        fault = None if verdict else str(verdict)
    except MemoryError:
        raise
    except BaseException as error:
        return _Mark(f"It {deed(error)}.")
    if not isinstance(verdict, Check):
        return _Mark(fault)
    notes = [] if fault else verdict.notes
    return _Mark(fault, verdict.causes, notes, verdict.verdict == "unchecked")


def _apart(call: Callable[[], _Mark], seconds: float, megabytes: int) -> Outcome:
    if sys.platform != "win32":
        return _isolation.in_a_fork(call, seconds=seconds, megabytes=megabytes)
    else:
        # A closure cannot be sent to a fresh interpreter, so a thread has to do.
        ending = guarded(call, seconds)
        failure = "ran out of memory" if ending.error else None
        failure = failure if ending.has_ended else f"did not end within {seconds:g} s"
        return Outcome(ending.value, failure, ending.printed, ending.lines_printed)


def _mark(check: Callable[[], object], seconds: float, megabytes: int) -> _Mark:
    outcome = _apart(lambda: _judge(check), seconds, megabytes)
    if outcome.failure is None:
        mark = _Mark(*outcome.value)
    else:
        hint = " Look for an endless loop." if outcome.failure.startswith("did not end") else ""
        mark = _Mark(f"It {outcome.failure}.{hint}")
    lines = outcome.printed.splitlines()[:_MOST_LINES_SHOWN]
    if outcome.lines_printed > len(lines):
        lines.append(f"… and {outcome.lines_printed - len(lines):,} more lines")
    printed = ["", "It printed:", *lines] if lines else []
    return mark._replace(remarks=[*mark.remarks, *printed])


def _scores(checks: list[tuple[str, float, Callable[[], object]]], marks: list[_Mark]) -> Scores:
    faults = [mark.fault and mark.fault.encode(errors="replace").decode() for mark in marks]
    graded = [
        (name, points, fault) for (name, points, _), fault in zip(checks, faults, strict=True)
    ]
    scores = Scores(_native.grade(graded))
    for test, mark in zip(scores.tests, marks, strict=True):
        test["output"] = "\n".join([test["output"], *mark.remarks])
        test["extra_data"]["causes"] = list(mark.causes)
        test["extra_data"]["verdict"] = "unchecked" if mark.is_unchecked else test["status"]
        if mark.is_unchecked:
            # Gradescope has only "passed" and "failed".
            del test["status"]
    return scores


def _write(scores: Scores, path: Path | None) -> None:
    if path is not None:
        path.write_text(json.dumps(scores.data), encoding="utf-8")
