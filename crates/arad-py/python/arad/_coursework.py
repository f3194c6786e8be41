"""Checks of a student's own searcher, and their grades."""

import html
import json
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _native
from ._commands import draw, trace
from ._probe import Explorer
from ._results import Picture, Result
from ._run import Text


@dataclass(frozen=True, repr=False)
class Check:
    """What `check_searcher` found. It is true if it passed, so `assert check` shows the fault."""

    #: The searcher that was checked.
    searcher: Callable[..., Any]
    #: What is wrong, or None.
    fault: str | None
    #: A tiny graph that shows it, as the text of a file that arad reads; or None.
    counterexample: str | None

    @property
    def passed(self) -> bool:
        """Whether nothing is wrong."""
        return self.fault is None

    def trace(self) -> Result:
        """What your searcher does on the counterexample, step by step."""
        return trace(self._graph(), self.searcher)

    def draw(self) -> Picture:
        """The same as a picture."""
        return draw(self._graph(), self.searcher)

    def _graph(self) -> Text:
        if self.counterexample is None:
            raise ValueError("the check passed, so there is no counterexample")
        return Text("counterexample.txt", self.counterexample)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{self.fault}\n\n{self.counterexample}" if self.fault else "Passed."

    def _repr_html_(self) -> str:
        return f'<pre style="white-space:pre-wrap">{html.escape(repr(self))}</pre>'


def check_searcher(
    searcher: Callable[..., Any],
    reference: str,
    *,
    convention: str | None = None,
    steps: bool | None = None,
) -> Check:
    """Holds `searcher` to the `reference`, such as `"bfs"`, on 3,000 small random graphs.

    `searcher` takes a problem, with the methods of your course, and returns a list of actions or
    of states, a node, or None. If it has a parameter `heuristic` or `h`, it is given one.

    Its answers must keep the algorithm's promise. Given a `convention`, it must also expand
    states in that convention's order, unless `steps` is False.
    """
    if not callable(searcher):
        raise TypeError(f"the searcher must be a function, not {searcher!r}")
    steps = convention is not None if steps is None else steps
    explore = Explorer(searcher, reraises=False)
    found = _native.check_searcher(explore, reference, convention or "standard", steps)
    return Check(searcher, *(found or (None, None)))


def grade(
    checks: Iterable[tuple[str, float, Callable[[], object]]],
    output: str | os.PathLike[str] | None = None,
) -> Result:
    """Runs each (name, points, function), and writes Gradescope's `results.json` to `output`.

    A function earns its points unless it raises, or returns False or a check that failed.
    """

    def fault(check: Callable[[], object]) -> str | None:
        try:
            verdict = check()
        except Exception as error:
            return f"It raises {error!r}"
        return None if verdict is None or verdict else str(verdict)

    result = Result(_native.grade([(name, points, fault(check)) for name, points, check in checks]))
    if output is not None:
        Path(output).write_text(json.dumps(result.data), encoding="utf-8")
    return result
