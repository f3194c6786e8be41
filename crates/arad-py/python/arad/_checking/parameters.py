"""What each parameter of a student's path searcher is for, by its name or else by its place."""

import copy
import inspect
import itertools
import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from .._rules import Method
from .blame import NotUnderstood

ACCEPTED = (
    "It can call f(problem), with the methods of Berkeley's, aima's, Stanford's or AIPython's "
    "problems, and f(graph, start, goal), where graph[node] is a list of nodes, a list of "
    "(node, cost) or a dict of costs. Either may also take a heuristic, and the graph may be "
    "a global dict."
)
_VISITS = "visit|explored|seen|^vis"
_PARENTS = "parent|came_?from|^prev|^pred"
_NAMES = {
    "heuristic": r"heur|estim|^h($|s$|_|f|v|t)",
    "problem": r"prob",
    "costs": r"cost|weight",
    "limit": r"depth|limit|^maxd|level|^lim$",
    "goals": r"(goal|target)(s$|_nodes|_states)",
    "goal": r"goal|target|dest|^end|stop|finish|^t$|^dst$|^key$",
    "start": r"start|source|src|init|root|origin|begin|^s$",
    "graph": r"graph|adj|^g$|map|edges|neighbou?r|tree|roads",
    "scratch": rf"{_VISITS}|{_PARENTS}|open|close|front|fringe|queue|stack|path|order|result|^ans$",
}
#: What a parameter is, if it is left over when the graph, the start and the goal are placed.
_LEFT_OVER = {"level": r"iter|step|^count", "count": r"^(n|v)$|num|size|vertices"}


class _Scratch(list[Any]):
    """An empty list of visits, for a function that may take it for a set."""

    def add(self, node: Any) -> None:
        if node not in self:
            self.append(node)

    def discard(self, node: Any) -> None:
        if node in self:
            self.remove(node)

    def copy(self) -> "_Scratch":
        return _Scratch(self)

    def union(self, nodes: Any) -> set[Any]:
        return {*self, *nodes}

    __or__ = union


def _scratch(name: str, marks_visits: bool) -> Any:
    if re.search(_PARENTS, name.lower()):
        return {}
    return defaultdict(bool) if marks_visits and re.search(_VISITS, name.lower()) else _Scratch()


def _role_named(name: str) -> str | None:
    return next((role for role, words in _NAMES.items() if re.search(words, name.lower())), None)


class Parameters:
    """How to call one function."""

    def __init__(
        self,
        searcher: Method,
        *,
        is_informed: bool,
        may_take_a_limit: bool,
        needs_a_limit: bool,
        has_a_graph: bool,
    ) -> None:
        """A function that `has_a_graph` in a global or in its object need not take one."""
        self._searcher = searcher
        signature = inspect.signature(searcher)
        kinds = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
        self._all = [one for one in signature.parameters.values() if one.kind not in kinds]
        required = [one.name for one in self._all if one.default is one.empty]
        named = {one.name: _role_named(one.name) for one in self._all}
        if needs_a_limit and "limit" not in named.values():
            named.update((name, "limit") for name in required[1:][-1:] if named[name] is None)
        #: Whether it takes a graph, a start and a goal, and not a problem.
        self.takes_a_graph = "problem" not in named.values() and (
            has_a_graph
            or len(required) >= 3
            or (len(self._all) >= 2 and bool({"start", "graph", "goal"} & {*named.values()}))
            or any(re.match("graph|adj|root|start", name.lower()) for name in required)
        )
        #: The parameters whose default it has changed, which all of its calls would share.
        self.changed_defaults: set[str] = set()
        #: The role of each parameter that is to be filled.
        self.roles: dict[str, str] = {}
        if self.takes_a_graph:
            self._fill_for_a_graph(named, required, has_a_graph)
            self._fill_what_is_left(
                [name for name in required if name not in self.roles], may_take_a_limit
            )
        else:
            self._fill_for_a_problem(named, required)
        self._find_a_heuristic(named, required, is_informed)

        call = f"{getattr(searcher, '__name__', 'your function')}({', '.join(named)})"
        if unknown := [name for name in required if name not in self.roles]:
            raise NotUnderstood(
                f"arad cannot call {call}, since it does not know what to give as {unknown[0]}. "
                f"Give that a default, or fill it in with a lambda. {ACCEPTED}"
            )
        if not self._all and not signature.parameters and not has_a_graph:
            raise NotUnderstood(f"arad cannot call {call}, which takes no problem. {ACCEPTED}")

    def _fill_for_a_problem(self, named: Mapping[str, str | None], required: list[str]) -> None:
        problem = [name for name in named if named[name] == "problem"] or list(named)
        self.roles = dict.fromkeys(problem[:1], "problem")
        for name in required:
            if name not in self.roles and named[name] in ("limit", "start", "goal"):
                self.roles[name] = str(named[name])

    def _fill_for_a_graph(
        self, named: Mapping[str, str | None], required: list[str], has_a_graph: bool
    ) -> None:
        depths = [name for name in named if named[name] == "limit"]
        # Beside a limit, a depth is how far down the call is.
        depths.sort(key=lambda name: not re.search("limit|max", name.lower()))
        self.roles.update(zip(depths, ("limit", "level"), strict=False))
        for name, role in named.items():
            is_needed = role in ("graph", "start", "goal", "goals")
            is_wanted = is_needed or (name in required and role in ("costs", "scratch"))
            if role and is_wanted and (role == "scratch" or role not in self.roles.values()):
                self.roles[name] = role
        if (
            len(depths) == 1
            and depths[0] not in required
            and depths[0].lower() in ("depth", "level")
        ):
            del self.roles[depths[0]]
        # The graph and the start come before a goal, so what follows a named one is neither.
        early = itertools.takewhile(lambda name: named[name] not in ("goal", "goals"), required)
        unnamed = [name for name in early if named[name] is None]
        filled = {role.removesuffix("s") for role in self.roles.values()}
        lacking = [role for role in ("graph", "start", "goal") if role not in filled]
        # With no place left for a graph, its nodes have their own children.
        has_no_place = "start" in lacking and len(unnamed) < 2
        if "graph" in lacking and (has_a_graph or has_no_place):
            lacking.remove("graph")
        self.roles.update(zip(unnamed, lacking, strict=False))
        places = {self.roles.get(name): place for place, name in enumerate(named)}
        if "goal" in lacking and places.get("goal", len(named)) < places.get("start", 0):
            del self.roles[list(named)[places["goal"]]]

    def _fill_what_is_left(self, left: list[str], may_take_a_limit: bool) -> None:
        if left and may_take_a_limit and "limit" not in self.roles.values():
            self.roles[left.pop()] = "limit"
        for name, (role, words) in itertools.product(left, _LEFT_OVER.items()):
            if re.search(words, name.lower()):
                self.roles.setdefault(name, role)

    def _find_a_heuristic(
        self, named: Mapping[str, str | None], required: list[str], is_informed: bool
    ) -> None:
        def may_be(one: inspect.Parameter) -> bool:
            is_open = one.default is None and is_informed
            has_default_one = one.default is not one.empty and callable(one.default)
            is_due = one.name in required and (is_informed or "problem" in named.values())
            return named[one.name] is None and (is_due or is_open or has_default_one)

        free = [one for one in self._all if one.name not in self.roles]
        by_name = [one for one in free if named[one.name] == "heuristic"]
        by_place = [one for one in free[:1] if may_be(one)]
        self.roles.update((one.name, "heuristic") for one in (by_name or by_place)[:1])

    def call(self, values: Mapping[str, Any], *, marks_visits: bool) -> Any:
        """Calls it with the value of each role, and with a fresh copy of each shared default."""
        if not self._all:
            return self._searcher() if self.takes_a_graph else self._searcher(values["problem"])
        given = {
            name: _scratch(name, marks_visits) if role == "scratch" else values[role]
            for name, role in self.roles.items()
        }
        shared = [one for one in self._all if isinstance(one.default, list | set | dict)]
        fresh = [(one, copy.copy(one.default)) for one in shared if one.name not in self.roles]
        given.update((one.name, value) for one, value in fresh)
        # By place as far as that goes, since a decorator's wrapper may have other names.
        places = []
        for one in self._all:
            if one.name not in given or one.kind is one.KEYWORD_ONLY:
                break
            places.append(given.pop(one.name))
        answer = self._searcher(*places, **given)
        self.changed_defaults.update(one.name for one, value in fresh if value != one.default)
        return answer
