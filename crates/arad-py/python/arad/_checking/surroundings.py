"""What a lab's function finds round it: a global graph, a table of estimates, a list of visits.

While it is checked, each of those stands for the problem in hand, and afterwards is put back.
"""

import contextlib
import dis
import inspect
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from types import CodeType
from typing import Any, NamedTuple

from .._rules import Method

_HEURISTIC = re.compile(r"heur|estim|sld|straight|^(get_?)?h($|[_(ns]|val|cost|func|fn|dist)", re.I)
_SCRATCH = re.compile(r"visit|explor|seen|closed|open|front|fringe|queue|stack|path|parent", re.I)
_SCALARS = {
    "start": re.compile(r"^(start|source|src|initial)(_?(node|state|city|vertex))?$", re.I),
    "goal": re.compile(r"^(goal|target|dest(ination)?|end)(_?(node|state|city|vertex))?$", re.I),
    "limit": re.compile(r"^(max_?(depth|level)|(depth_?|max_?)?limit)$", re.I),
    "count": re.compile(r"^(n|v|(num|no)_?(of_?)?(nodes|vertices)|vertices)$", re.I),
}
_GRAPH = re.compile("graph|adj|edges|tree", re.I)


class Fixture(NamedTuple):
    """One thing that the function reads, and where it is kept."""

    home: MutableMapping[str, Any]
    name: str
    role: str


def is_a_graph(value: Any) -> bool:
    """Whether it maps nodes to their neighbours."""
    if not isinstance(value, Mapping):
        return False
    if getattr(value, "default_factory", None) in (list, set, dict):
        return True
    lists = [one for one in value.values() if one is not None]
    is_all_lists = all(isinstance(one, list | tuple | set | dict) for one in lists)
    has_coordinates = bool(lists) and all(map(_is_a_point, lists)) and not _has_numbers(value)
    return bool(lists) and is_all_lists and not has_coordinates


def _is_a_point(value: Any) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2 and _has_numbers(value)


def _has_numbers(values: Any) -> bool:
    return all(isinstance(one, int | float) for one in values)


def _role_of(name: str, value: Any) -> str | None:
    is_a_table = isinstance(value, Mapping) and bool(value) and _has_numbers(value.values())
    if _SCRATCH.search(name) and isinstance(value, list | set | dict | deque):
        return "scratch"
    if is_a_table and all(isinstance(key, tuple) and len(key) == 2 for key in value):
        return "costs"
    is_rows = isinstance(value, list) and all(isinstance(row, list) for row in value)
    if is_a_graph(value) or ((is_rows or value == {}) and _GRAPH.search(name)):
        return "graph"
    if isinstance(value, list | set | deque) and not value:
        return "scratch"
    if _HEURISTIC.search(name) and (isinstance(value, Mapping) or inspect.isroutine(value)):
        return "heuristic"
    if is_a_table and not re.search("cost|dist|^g", name, re.I):
        return "heuristic"
    is_plain = isinstance(value, str | int)
    return next((role for role, words in _SCALARS.items() if is_plain and words.match(name)), None)


def stand_in_for(name: str) -> Any:
    """For a fixture that was never made: what would be taken for one of this name, if any."""
    if _GRAPH.search(name) or _HEURISTIC.search(name):
        return {}
    return 0 if any(words.match(name) for words in _SCALARS.values()) else None


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def fixtures_of(
    searcher: Method, role_of: Callable[[str, Any], str | None] = _role_of
) -> list[Fixture]:
    """What it reads from its module or its object, itself or through its helpers there."""
    owner = getattr(searcher, "__self__", None)
    first = getattr(inspect.unwrap(searcher), "__func__", inspect.unwrap(searcher))
    if not inspect.isfunction(first):
        return []
    found: dict[tuple[int, str], Fixture] = {}
    functions = [first]
    for function in functions:
        steps = dis.get_instructions(function)
        # Such as `global found`, which one call would leave set for the next.
        rebound = {step.argval for step in steps if step.opname == "STORE_GLOBAL"}
        for name in _names_in(function.__code__):
            is_own = hasattr(owner, "__dict__") and hasattr(owner, name)
            home = vars(owner) if is_own else function.__globals__
            value = getattr(owner, name) if is_own else home.get(name)
            helper = getattr(value, "__func__", value)
            if helper is not first and (role := role_of(name, value)):
                found[id(home), name] = Fixture(home, name, role)
            elif name in rebound and name in home:
                found[id(home), name] = Fixture(home, name, "flag")
            elif inspect.isfunction(helper) and helper not in functions:
                is_near = function.__name__ == "<lambda>" or helper.__globals__ is first.__globals__
                functions += [helper] if is_near else []
    return list(found.values())


def _afresh(scratch: Any, nodes: Any) -> Any:
    """An empty one of its kind; or if it has a blank for each node, one for each of these."""
    items = list(scratch.values() if isinstance(scratch, dict) else scratch)
    has_blanks = len(items) > 1 and all(
        item in (None, 0, -1) and item == items[0] for item in items
    )
    if has_blanks and isinstance(scratch, dict | list):
        blanks = dict.fromkeys(nodes, items[0])
        return blanks if isinstance(scratch, dict) else list(blanks.values())
    fresh = scratch.copy()
    fresh.clear()
    return fresh


@contextlib.contextmanager
def standing_in(fixtures: list[Fixture], values: Mapping[str, Any]) -> Iterator[None]:
    """Puts the value of each fixture's role in its place. A list of visits is given afresh."""
    homes = [(one, one.home.get(one.name, one)) for one in fixtures]
    for (home, name, role), before in homes:
        if role == "scratch":
            home[name] = _afresh(before, values.get("graph", ()))
        elif role in values:
            home[name] = values[role]
    try:
        yield
    finally:
        for fixture, before in homes:
            # A method was found on the object's class, so the object itself had nothing there.
            if before is fixture:
                fixture.home.pop(fixture.name, None)
            else:
                fixture.home[fixture.name] = before
