"""Finds how a student's path searcher wants to be called, by trying it on easy graphs."""

import inspect
import itertools
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from .._guard import Ending, guarded
from .._rules import Method
from . import graph_forms, surroundings
from .blame import NotUnderstood
from .graph_forms import Form
from .node_forms import Names, Numbers, Objects
from .parameters import Parameters
from .probe import Probe
from .samples import Sample, easy_graphs, forks

_SECONDS = 2.0
#: Once a searcher has hung, it is likely to again on each smaller graph.
_SECONDS_AFTER_A_HANG = 0.2
#: What a searcher may use for each move of the problem.
_SECONDS_A_MOVE = 0.002
_LINES_A_MOVE = 20_000
#: A search that seemed not to end is given this many times as long, before that is said of it.
_SECOND_CHANCE = 5


class Style(NamedTuple):
    """How a function has its graph."""

    form: Form
    nodes: type[Names] = Names
    #: Whether it writes `visited[node] = True`, and not `visited.add(node)`.
    marks_visits: bool = False


class Caller:
    """Calls one function on any probe, with the `reference`'s name and depth `limit`, if any."""

    def __init__(self, searcher: Method, reference: str | None, limit: int | None) -> None:
        self._limit = limit
        self._has_hung_on: set[str] = set()
        self._seconds = _SECONDS
        self.is_informed = reference in ("greedy", "astar", "idastar")
        #: Whether it may start again, as it may for all that is known of one that is only watched.
        self.deepens = reference in ("ids", "idastar", None)
        self.needs_costs = reference not in ("bfs", "dfs", "dls", "ids", "greedy")
        self.fixtures = surroundings.fixtures_of(searcher)
        self.parameters = Parameters(
            searcher,
            is_informed=self.is_informed,
            may_take_a_limit=reference in ("dls", "ids"),
            needs_a_limit=limit is not None and all(one.role != "limit" for one in self.fixtures),
            has_a_graph=any(one.role == "graph" for one in self.fixtures),
        )
        if not self.parameters.takes_a_graph:
            self.fixtures = []
        #: What it is given, through its parameters or in place of what it finds round it.
        self.roles = {*self.parameters.roles.values(), *(one.role for one in self.fixtures)}

    @cached_property
    def style(self) -> Style | None:
        """The one with which it gets furthest, if it takes a graph."""
        if not self.parameters.takes_a_graph:
            return None
        plain: dict[Style, list[Sample]] = {}
        for style in self._styles(Names):
            # A set has an order of its own, so it is only for code that cannot take a list.
            as_a_list = plain.get(style._replace(form=graph_forms.LIST), [])
            if style.form is graph_forms.SET and any(one.has_returned for one in as_a_list[1:]):
                continue
            plain[style] = self._try(style, easy_graphs())
            if all(one.has_a_path() for one in plain[style]):
                return style
        best = max(plain, key=lambda style: _progress(plain[style]))
        if _all_search(plain[best]):
            return best
        # Other nodes are a guess of ours, which is kept only if the function then searches.
        others = itertools.chain(self._styles(Numbers), self._styles(Objects))
        return next((one for one in others if _all_search(self._try(one, easy_graphs()))), best)

    @cached_property
    def samples(self) -> list[Sample]:
        """What it does on the easy graphs."""
        return self._try(self.style, easy_graphs())

    def sample_on(self, probe: Probe) -> Sample:
        return self._try(self.style, [probe])[0]

    def follows_estimates(self) -> bool:
        """Whether they reach a function that takes no heuristic, by its edges or its nodes."""
        return all(
            self.sample_on(probe).probe.expansions[1:2] == [lowest] for probe, lowest in forks()
        )

    def run(self, probe: Probe, *, is_quiet: bool) -> Ending:
        return self._run(probe, self.style, is_quiet=is_quiet)

    def _styles(self, nodes: type[Names]) -> Iterator[Style]:
        wants_costs = self.needs_costs and "costs" not in self.roles
        forms = sorted(graph_forms.FORMS, key=lambda form: form.has_costs != wants_costs)
        if nodes is Numbers:
            forms.append(graph_forms.MATRIX)
        if self.is_informed and "heuristic" not in self.roles:
            forms[:0] = graph_forms.WITH_BOTH if self.needs_costs else graph_forms.WITH_ESTIMATES
        marks = (False, True) if "scratch" in self.parameters.roles.values() else (False,)
        return (Style(form, nodes, marks_visits) for marks_visits in marks for form in forms)

    def _try(self, style: Style | None, probes: list[Probe]) -> list[Sample]:
        return [Sample(probe, self._run(probe, style, is_quiet=True)) for probe in probes]

    def _run(self, probe: Probe, style: Style | None, *, is_quiet: bool) -> Ending:
        given = style.nodes(probe, style.form) if style else None
        values = self._values(probe, given)
        marks_visits = bool(style and style.marks_visits)

        def search() -> Any:
            try:
                answer = self.parameters.call(values, marks_visits=marks_visits)
            except SystemExit as exit:
                # A stub exits with an error, but some searches print their path and quit().
                if exit.code or not (probe.expansions or probe.initial in probe.goals):
                    raise
                return None
            # A generator of paths is taken at its first.
            return next(answer, None) if inspect.isgenerator(answer) else answer

        chances = (
            _SECOND_CHANCE if self._has_hung_on and str(probe.leaving) in self._has_hung_on else 1
        )
        seconds = chances * (self._seconds + _SECONDS_A_MOVE * len(probe.arcs))
        lines = chances * _LINES_A_MOVE * (len(probe.arcs) + 5)
        with surroundings.standing_in(self.fixtures, values):
            ending = guarded(search, seconds, lines=lines, is_quiet=is_quiet)
        if not ending.has_ended:
            self._has_hung_on.add(str(probe.leaving))
            self._seconds = _SECONDS_AFTER_A_HANG if ending.is_late else _SECONDS
        return given.by_name(ending) if given else ending

    def _values(self, probe: Probe, given: Names | None) -> dict[str, Any]:
        """What fills each role."""
        limit = len(probe.places) + 1 if self._limit is None else self._limit
        values = {
            "limit": limit,
            "level": 0,
        }
        if given is None:
            ends = {"start": probe.initial, "goal": probe.goal}
            return {**values, **ends, "problem": probe, "heuristic": probe.heuristic}
        if len(probe.goals) > 1 and "goal" in self.parameters.roles.values():
            raise NotUnderstood("your function takes one goal, and this problem has several")
        return {
            **values,
            "graph": given.graph,
            "count": len(given.graph),
            "costs": given.graph.costs,
            "heuristic": given.graph.estimates,
            "start": given.nodes[probe.initial],
            "goal": given.nodes[probe.goal],
            "goals": [given.nodes[goal] for goal in probe.goals or [probe.goal]],
        }


def _all_search(samples: list[Sample]) -> bool:
    """The last has long names, which code that joins letters into a path cannot take."""
    return all(one.searches() for one in samples[:-1])


def _progress(samples: list[Sample]) -> tuple[int, bool, int, int]:
    """How far a function gets. Of the styles in which it searches, none gets further."""
    paths = sum(one.has_a_path() for one in samples)
    if _all_search(samples):
        return paths, True, 0, 0
    failed = [one.ending for one in samples if not one.has_returned]
    expansions = sum(len(set(one.probe.expansions)) for one in samples)
    lines = sum(one.lines_run for one in failed)
    return paths, False, -len(failed), expansions * _LINES_A_MOVE + lines
