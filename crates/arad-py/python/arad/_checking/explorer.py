"""Runs a student's path searcher on one graph after another."""

import inspect
import itertools
from functools import cached_property
from typing import Any, NamedTuple

from .._guard import Ending, guarded
from .._rules import Method
from . import answers, lab_answers, parameters, surroundings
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
#: last three, whichever child comes first, one order of visits is no path.
_SAMPLES: list[tuple[list[str], Moves]] = [
    (["S", "G"], [(0, 1, _TELLING_COST)]),
    (["S", "A", "B", "C", "G"], [(0, 1, 1), (0, 2, 2), (0, 3, 1), (2, 4, 3)]),
    (["S", "Z", "B", "A", "C", "G"], [(0, 2, 2), (0, 3, 1), (0, 4, 1), (3, 5, 3), (1, 0, 1)]),
    (["Start", "Ash", "Birch", "Cedar", "Goal"], [(0, 1, 1), (0, 2, 2), (0, 3, 1), (2, 4, 3)]),
]
#: No move leads to it, so only a function that reads the whole graph first comes to it early.
_OUT_OF_REACH = "Z"
#: A search that seemed not to end is given this many times as long, before that is said of it.
_SECOND_CHANCE = 5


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

    def __init__(
        self, searcher: Method, reference: str | None = None, limit: int | None = None
    ) -> None:
        self._limit = limit
        self._has_hung_on: set[str] = set()
        self._fixtures = surroundings.fixtures_of(searcher)
        has_a_graph = any(one.role == "graph" for one in self._fixtures)
        self._is_checked = reference is not None
        self._is_informed = reference in ("greedy", "astar", "idastar")
        self._parameters = parameters.Parameters(
            searcher, is_informed=self._is_informed, has_a_graph=has_a_graph
        )
        if not self._parameters.takes_a_graph:
            self._fixtures = []
        #: What it is given, through its parameters or in place of what it finds round it.
        self._roles = {*self._parameters.roles.values(), *(one.role for one in self._fixtures)}
        self._is_a_traversal = (
            self._parameters.takes_a_graph and not {"goal", "goals"} & self._roles
        )
        self._needs_costs = reference not in ("bfs", "dfs", "dls", "ids", "greedy")
        self._seconds = _SECONDS
        self.lines_printed = 0

    def __call__(self, states: States, moves: Moves) -> Journey:
        probe = Probe(states, moves)
        ending = self._run(probe, self._form, is_quiet=self._is_checked)
        self.lines_printed += ending.lines_printed
        if not ending.has_ended:
            self._has_hung_on.add(str(probe.leaving))
            return None
        if ending.error is not None:
            if not self._is_checked:
                raise ending.error
            return deed(ending.error)
        try:
            path = self._answer(ending, probe)
        except (Foul, NotUnderstood) as error:
            return str(error).rstrip(".")
        order = self._order(probe)
        expanded = [probe.places[name] for name in order if name in probe.places]
        return expanded, None if path is None else [arc.place for arc in path]

    def refuse_if_not_understood(self) -> None:
        """Tells a function that arad cannot work with from one whose search is wrong."""
        endings = [sample.ending for sample in self._samples]
        if any(isinstance(one.error, EOFError) for one in endings):
            raise NotUnderstood(
                "Your function waits for input(), and nobody types during a check. Take that out."
            )
        error = endings[0].error
        if all(one.error for one in endings) and error and self._is_a_mismatch(error):
            given = f"with {self._form.words} as graph[node]" if self._form else "with its problem"
            raise NotUnderstood(
                f"arad could not run your function on even the simplest graph: {given}, it "
                f"{deed(error)}. Unless that is a slip, it wants something else. "
                + parameters.ACCEPTED
            )
        is_unread = not any(sample.probe.expansions for sample in self._samples)
        # An error of another kind is a slip of its own, which the check goes on to report.
        has_crashed = all(one.error and not isinstance(one.error, TypeError) for one in endings)
        has_hung = not any(one.has_ended for one in endings)
        ignores_its_problem = self._never_asks_its_problem() and not has_hung
        if is_unread and not has_crashed and (self._form or ignores_its_problem):
            what = (
                "goes through graph[node] in the graph"
                if self._form
                else "asks anything of the problem"
            )
            raise NotUnderstood(
                f"Your function never {what} that it is given. {parameters.ACCEPTED}"
            )
        if self._is_informed and "heuristic" not in self._roles and self._form and not has_crashed:
            raise NotUnderstood(
                "arad could not give your function the estimates: it takes no heuristic, and "
                "reads no global table or function of them."
            )
        if self._limit is not None and "limit" not in self._roles:
            raise NotUnderstood("arad could not give your function its depth limit.")
        if self._manner is None and not all(one.error or not one.has_ended for one in endings):
            refusal = next(filter(None, map(self._refusal, self._samples)), "gives no answer")
            raise NotUnderstood(f"arad cannot read your function's answer: it {refusal}")

    def _never_asks_its_problem(self) -> bool:
        return not any(sample.probe.is_asked for sample in self._samples)

    @cached_property
    def copies_the_graph(self) -> bool:
        """Whether it reads every node's neighbours first, so that its own order cannot be seen."""
        orders = [sample.probe.expansions for sample in self._samples]
        return any(_OUT_OF_REACH in order[:2] for order in orders)

    @property
    def gives_no_answer(self) -> bool:
        """Whether only its order can be judged."""
        return self._manner == "visits"

    def notes(self) -> list[str]:
        """What was assumed in calling it."""
        notes = []
        if self._form:
            notes.append(f"It was given a graph in which graph[node] is {self._form.words}.")
        own = ("scratch", "flag")
        if replaced := [one.name for one in self._fixtures if one.role not in own]:
            notes.append(f"For each problem, arad put its own in place of: {', '.join(replaced)}.")
        manners = {
            "printed": "Its path was read from what it prints.",
            "cost": "It gives a cost and no path, so the cost was checked.",
            "moves": "It gives a number of moves and no path, so that number was checked.",
            "visits": "It gives no path, so only the order in which it expands states was checked.",
        }
        notes += [manners[self._manner]] if self._manner in manners else []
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
            "limit": len(probe.places) + 1 if self._limit is None else self._limit,
            "level": 0,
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
                if exit.code or not (probe.expansions or probe.initial in probe.goals):
                    raise
                return None
            # A generator of paths is taken at its first.
            return next(answer, None) if inspect.isgenerator(answer) else answer

        chances = _SECOND_CHANCE if str(probe.leaving) in self._has_hung_on else 1
        seconds = chances * (self._seconds + _SECONDS_A_MOVE * len(probe.arcs))
        lines = chances * _LINES_A_MOVE * (len(probe.arcs) + 5)
        with surroundings.standing_in(self._fixtures, values):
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
            if not failed and all(len(set(one.probe.expansions)) > 1 for one in samples[1:]):
                return paths, 0, _LINES_A_MOVE**2
            return (
                paths,
                -len(failed),
                expansions * _LINES_A_MOVE + sum(one.lines_run for one in failed),
            )

        wants_costs = self._needs_costs and "costs" not in self._roles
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

    @cached_property
    def _manner(self) -> str | None:
        """How it answers, as the easy graphs show. None if that cannot be told."""
        samples = [one for one in self._samples if one.ending.has_ended and not one.ending.error]
        values = [one.ending.value for one in samples]

        def is_an_order(value: Any, probe: Probe) -> bool:
            listed = answers.states_in(value, probe)
            return (
                listed is not None
                and len(listed) > 3
                and not _Sample(probe, Ending()).is_a_path(listed)
            )

        def prints_its_path(sample: _Sample) -> bool:
            return sample.is_a_path(lab_answers.printed_path(sample.ending.printed, sample.probe))

        if not samples or not self._is_checked:
            return "path" if samples else None
        if self._is_a_traversal:
            return "visits"
        if any(one.is_a_path(part) for one in samples[1:] for part in one.parts()):
            return "path"
        if all(map(prints_its_path, samples)):
            return "printed"
        numbers = [part for part in samples[0].parts() if type(part) in (int, float)]
        if numbers == [_TELLING_COST] and self._form:
            return "cost"
        if values[:2] == [1, 2] and values[0] is not True:
            return "moves"
        says_little = all(
            one.ending.value in (None, True, False, one.probe.goal) for one in samples
        )
        is_silent = all(one.ending.value is None and not one.ending.printed for one in samples)
        lists_visits = any(is_an_order(part, one.probe) for one in samples for part in one.parts())
        if self._form and ((says_little and not is_silent) or lists_visits):
            return "visits"
        return None if all(map(self._refusal, samples)) else "path"

    def _answer(self, ending: Ending, probe: Probe) -> list[Arc] | None:
        """The path that it gives, or one that stands for an answer of another kind."""
        if self._manner == "printed":
            return answers.path_in(lab_answers.printed_path(ending.printed, probe), probe)
        if self._manner in ("cost", "moves"):
            return lab_answers.path_costing(
                ending.value, probe, counts_moves=self._manner == "moves"
            )
        if self._manner != "visits":
            return self._path_in(ending.value, probe)
        paths = [
            path
            for path in lab_answers.simple_paths(probe)
            if self._limit is None or len(path) <= self._limit
        ]
        missed = [one for one in lab_answers.reachable(probe) if one not in probe.expansions]
        if self._is_a_traversal and self._limit is None and "limit" not in self._roles:
            if unseen := [state for state in missed if probe.leaving[state]]:
                raise Foul(f"never expands {unseen[0]}, which can be reached")
        elif ending.value is True and not paths:
            raise Foul("says that it has found the goal, where no path leads there")
        elif ending.value is False:
            return None
        best = (lambda path: sum(arc.cost for arc in path)) if self._needs_costs else len
        return min(paths, key=best, default=None)

    def _order(self, probe: Probe) -> list[str]:
        """The states that it expands. A traversal is followed as far as the goal."""
        if self.copies_the_graph:
            return []
        if not self._is_a_traversal:
            return probe.expansions
        within = set(lab_answers.reachable(probe)) - set(probe.goals)
        return list(itertools.takewhile(within.__contains__, probe.expansions))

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
