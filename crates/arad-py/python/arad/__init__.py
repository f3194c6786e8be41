"""AI search for teaching: textbook algorithms, exact node counts, traces and pictures.

A problem is a name such as `"heaps:3,2,1"`, a file, a dict, a networkx graph, a `Problem` or a
`Game`, or an object written for aima-python, Berkeley's Pacman projects, simpleai or easyAI.

Every function takes the options of the `arad` command as keywords: `--max-nodes 5` is
`max_nodes=5`, a switch is `True`, and `--from` and `--to` are `start` and `goal`.

>>> import arad
>>> arad.search("romania", "astar").cost
418
"""

from ._base import Game, Problem
from ._commands import (
    analyse,
    assign,
    audit,
    check,
    compare,
    count,
    draw,
    exercise,
    experiment,
    mark,
    overhead,
    search,
    tournament,
    trace,
)
from ._coursework import Check, check_searcher, grade
from ._results import Picture, Result

__all__ = [
    "Check",
    "Game",
    "Picture",
    "Problem",
    "Result",
    "analyse",
    "assign",
    "audit",
    "check",
    "check_searcher",
    "compare",
    "count",
    "draw",
    "exercise",
    "experiment",
    "grade",
    "mark",
    "overhead",
    "search",
    "tournament",
    "trace",
]
