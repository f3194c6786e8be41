"""Runs a student's path searcher on one graph after another."""

import inspect
from functools import cached_property
from typing import Any, NamedTuple

from .._guard import Ending, guarded
from .._rules import Method
from . import answers, parameters
from .blame import Foul, NotUnderstood, deed, short
from .graph_forms import FORMS, Form, Graph
from .probe import Arc, Moves, Probe, States

#: What was expanded and the moves of the path; or how the searcher failed; or None if it hung.
Journey = tuple[list[int], list[int] | None] | str | None

_SECONDS = 2.0
#: Once a searcher has hung, it is likely to again on each smaller graph.
_SECONDS_AFTER_A_HANG = 0.2
#: What a searcher may use for each move of the problem.
_SECONDS_A_MOVE = 0.002
_LINES_A_MOVE = 20_000

#: No count on the first sample comes near this cost, so a number above a tenth of it is a cost.
_TELLING_COST = 100
#: Easy graphs, on which a function shows how it wants to be called and how it answers. In the
#: last two, whichever child comes first, one order of visits is no path.
_SAMPLES: list[tuple[list[str], Moves]] = [
    (["S", "G"], [(0, 1, _TELLING_COST)]),
    (["S", "A", "B", "C", "G"], [(0, 1, 1), (0, 2, 2), (0, 3, 1), (2, 4, 3)]),
    (["Start", "Ash", "Birch", "Cedar", "Goal"], [(0, 1, 1), (0, 2, 2), (0, 3, 1), (2, 4, 3)]),
]


class _Sample(NamedTuple):
    probe: Probe
    ending: Ending

    def parts(self) -> list[Any]:
        return answers.parts_of(self.ending.value, self.probe) or [self.ending.value]

    def is_a_path(self, part: Any) -> bool:
        try:
            return bool(answers.path_in(part, self.probe))
        except (Foul, NotUnderstood):
            return False


class Explorer:
    """It is called with a graph's states and moves, and gives the searcher's `Journey`.

    With no `reference`, the searcher is being watched and not checked: what it raises is raised,
    and what it prints is printed.
    """

    def __init__(self, searcher: Method, reference: str | None = None) -> None:
        self._is_checked = reference is not None
        self._is_informed = reference in ("greedy", "astar", "idastar")
        self._parameters = parameters.Parameters(searcher, is_informed=self._is_informed)
        self._needs_costs = reference not in ("bfs", "dfs", "ids", "greedy")
        self._seconds = _SECONDS
        self.lines_printed = 0

    def __call__(self, states: States, moves: Moves) -> Journey:
        probe = Probe(states, moves)
        ending = self._run(probe, self._form, is_quiet=self._is_checked)
        self.lines_printed += ending.lines_printed
        if not ending.has_ended:
            return None
        if ending.error is not None:
            if not self._is_checked:
                raise ending.error
            return deed(ending.error)
        try:
            path = self._path_in(ending.value, probe)
        except (Foul, NotUnderstood) as error:
            return str(error).rstrip(".")
        expanded = [probe.places[name] for name in probe.expansions if name in probe.places]
        return expanded, None if path is None else [arc.place for arc in path]

    def refuse_if_not_understood(self) -> None:
        """Tells a function that arad cannot work with from one whose search is wrong."""
        endings = [sample.ending for sample in self._samples]
        error = endings[0].error
        if all(one.error for one in endings) and error and self._is_a_mismatch(error):
            given = f"with {self._form.words} as graph[node]" if self._form else "with its problem"
            raise NotUnderstood(
                f"arad could not run your function on even the simplest graph: {given}, it "
                f"{deed(error)}. Unless that is a slip, it wants something else. "
                + parameters.ACCEPTED
            )
        if all(one.has_ended and one.printed and not (one.value or one.error) for one in endings):
            raise NotUnderstood(f"Your function prints, but returns no path. {answers.ACCEPTED}")
        is_unread = not any(sample.probe.expansions for sample in self._samples)
        if self._form and is_unread and not all(one.error for one in endings):
            raise NotUnderstood(
                "Your function never goes through graph[node] in the graph that it is given. If it "
                "or a helper reads a global graph, have it use the parameter."
            )
        refusals = [self._refusal(sample) for sample in self._samples]
        if all(refusals):
            raise NotUnderstood(f"arad cannot read your function's answer: it {refusals[0]}")

    def notes(self) -> list[str]:
        """What was assumed in calling it."""
        notes = []
        if self._form:
            notes.append(f"It was given a graph in which graph[node] is {self._form.words}.")
            if self._is_informed and "heuristic" not in self._parameters.roles.values():
                notes.append("It takes no heuristic, so it could not be given the estimates.")
        for name in self._parameters.shared_defaults:
            notes.append(
                f"Each call was given a fresh {name}. Python makes a default only once, so in "
                "your own program a second call would find what the first had left there."
            )
        return notes

    def _run(self, probe: Probe, form: Form | None, *, is_quiet: bool) -> Ending:
        values = {
            "problem": probe,
            "start": probe.initial,
            "goal": probe.goal,
            "goals": probe.goals or [probe.goal],
            "heuristic": probe.heuristic,
            "limit": len(probe.places),
        }
        if form:
            if len(probe.goals) > 1 and "goal" in self._parameters.roles.values():
                raise NotUnderstood("your function takes one goal, and this problem has several")
            graph = Graph(probe, form)
            values.update(graph=graph, costs=graph.costs)

        def search() -> Any:
            try:
                answer = self._parameters.call(values)
            except SystemExit as exit:
                # A stub exits with an error, but some searches print their path and quit().
                if exit.code or not probe.expansions:
                    raise
                return None
            # A generator of paths is taken at its first.
            return next(answer, None) if inspect.isgenerator(answer) else answer

        seconds = self._seconds + _SECONDS_A_MOVE * len(probe.arcs)
        lines = _LINES_A_MOVE * (len(probe.arcs) + 5)
        ending = guarded(search, seconds, lines=lines, is_quiet=is_quiet)
        if not ending.has_ended:
            self._seconds = _SECONDS_AFTER_A_HANG if ending.is_late else _SECONDS
        return ending

    def _try(self, form: Form | None) -> list[_Sample]:
        probes = [
            Probe([(name, 0, name == names[-1]) for name in names], moves)
            for names, moves in _SAMPLES
        ]
        return [_Sample(probe, self._run(probe, form, is_quiet=True)) for probe in probes]

    @cached_property
    def _form(self) -> Form | None:
        """The form of graph with which it gets furthest, if it takes a graph."""
        if not self._parameters.takes_a_graph:
            return None

        def progress(form: Form) -> tuple[int, int, int]:
            samples = self._try(form)
            paths = sum(any(map(one.is_a_path, one.parts())) for one in samples)
            failed = [one.ending for one in samples if one.ending.error or not one.ending.has_ended]
            expansions = sum(len(set(one.probe.expansions)) for one in samples)
            if paths == len(samples):
                return paths, 0, 0
            return (
                paths,
                -len(failed),
                expansions * _LINES_A_MOVE + sum(one.lines_run for one in failed),
            )

        wants_costs = self._needs_costs and "costs" not in self._parameters.roles.values()
        return max(sorted(FORMS, key=lambda form: form.has_costs != wants_costs), key=progress)

    @cached_property
    def _samples(self) -> list[_Sample]:
        return self._try(self._form)

    @cached_property
    def _layout(self) -> tuple[int, int | None]:
        """Which part of an answer such as (cost, path, visited) is the path, and which its cost."""

        def merit(place: int) -> tuple[int, bool]:
            parts = [(one, one.parts()[place]) for one in self._samples if place < len(one.parts())]
            return sum(one.is_a_path(part) for one, part in parts), isinstance(first[place], list)

        first = self._samples[0].parts()
        is_cost = [isinstance(part, int | float) and part > _TELLING_COST / 10 for part in first]
        cost_place = is_cost.index(True) if is_cost.count(True) == 1 else None
        return max(range(len(first)), key=merit), cost_place

    def _path_in(self, answer: Any, probe: Probe) -> list[Arc] | None:
        parts = answers.parts_of(answer, probe)
        if parts is None:
            return answers.path_in(answer, probe)
        path_place, cost_place = self._layout
        if len(parts) != len(self._samples[0].parts()):
            return answers.path_in(parts[0], probe)
        path = answers.path_in(parts[path_place], probe)
        if path and cost_place is not None:
            cost = sum(arc.cost for arc in path)
            claimed = parts[cost_place]
            if not isinstance(claimed, int | float) or abs(claimed - cost) > 1e-9 * cost:
                states = ", ".join([probe.initial, *(arc.to_node for arc in path)])
                raise Foul(f"says that its path costs {short(claimed)}, but {states} costs {cost}")
        return path

    def _refusal(self, sample: _Sample) -> str | None:
        try:
            self._path_in(sample.ending.value, sample.probe)
        except NotUnderstood as error:
            return str(error)
        except Foul:
            pass
        return None

    def _is_a_mismatch(self, error: BaseException) -> bool:
        """Whether the error is of a kind that comes of being given the wrong sort of thing."""
        if self._form:
            return isinstance(error, TypeError | AttributeError | LookupError | ValueError)
        return Probe.__name__ in repr(error)
