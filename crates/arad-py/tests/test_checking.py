"""The checker passes right searchers, and catches the classic bugs on tiny graphs."""

import random
from collections import deque
from functools import partial
from typing import Any

import pytest
from aima3 import search
from simpleai.search import uniform_cost
from students import astar, bfs, cheapest

import arad


def test_right_searchers_pass() -> None:
    assert arad.check_searcher(bfs, "bfs", convention="cs188")
    assert arad.check_searcher(astar, "astar", convention="cs188")


def test_other_libraries_searchers_are_understood() -> None:
    assert arad.check_searcher(search.breadth_first_search, "bfs")
    assert arad.check_searcher(partial(uniform_cost, graph_search=True), "ucs")


@pytest.mark.parametrize(
    ("searcher", "reference"),
    [
        *((partial(bfs, bug=bug), "bfs") for bug in ("stack", "backwards")),
        *(
            (partial(astar, bug=bug), "astar")
            for bug in ("early goal", "closed on push", "last step only")
        ),
    ],
)
def test_a_classic_bug_is_caught_on_a_tiny_graph(searcher: Any, reference: str) -> None:
    check = arad.check_searcher(searcher, reference)
    assert not check.passed
    assert check.counterexample is not None
    assert 0 < check.counterexample.count("->") <= 6


def test_a_tree_search_passes_and_is_told_where_it_would_not_end() -> None:
    check = arad.check_searcher(partial(bfs, bug="forgetful"), "bfs")
    assert check
    assert "tree search" in repr(check)


def test_the_first_step_that_differs_is_named() -> None:
    check = arad.check_searcher(partial(bfs, bug="stack"), "bfs", convention="cs188")
    assert check.fault is not None
    assert "step" in check.fault.lower()
    assert check.trace().rows
    assert check.draw().svg.startswith("<svg")


def test_an_exception_is_a_fault_with_its_line() -> None:
    def careless(problem: Any) -> Any:
        return [problem.getSuccessors(problem.getStartState())[7]]

    assert "IndexError" in repr(arad.check_searcher(careless, "bfs"))


def test_a_students_search_is_counted_like_ours() -> None:
    theirs = arad.search("romania", bfs)
    ours = arad.search("romania", "bfs", convention="cs188")
    assert (theirs.path, theirs.expanded) == (ours.path, ours.expanded)


@pytest.mark.parametrize(
    ("bug", "cause"),
    [
        ("early goal", "early-goal-test"),
        ("closed on push", "keeps-dearer-path"),
        ("last step only", "last-edge-only"),
    ],
)
def test_the_mistake_is_named(bug: str, cause: str) -> None:
    assert cause in arad.check_searcher(partial(astar, bug=bug), "astar", convention="cs188").causes


@pytest.mark.parametrize(("reference", "end"), [("bfs", 0), ("dfs", -1)])
def test_an_explored_set_that_is_tested_only_on_adding_is_named(reference: str, end: int) -> None:
    def searcher(graph: Any, start: str, goal: str) -> Any:
        frontier, explored = [[start]], set()
        while frontier:
            path = frontier.pop(end)
            if path[-1] == goal:
                return path
            explored.add(path[-1])
            frontier += [[*path, child] for child in graph[path[-1]] if child not in explored]
        return None

    check = arad.check_searcher(searcher, reference, convention="cs188")
    assert check.causes == ["expands-again"]
    assert "when you take it" in repr(check)


def test_a_closed_set_is_told_that_the_heuristic_was_inconsistent() -> None:
    check = arad.check_searcher(astar, "astar")
    assert "inconsistent" in repr(check)
    assert check.causes == ["never-reopens"]


def test_so_it_is_when_it_breaks_ties_in_a_way_of_its_own() -> None:
    def astar(graph: Any, start: str, goal: str, h: Any) -> Any:
        frontier, closed = [(0, 0, [start])], set()
        while frontier:
            frontier.sort()
            _, g, path = frontier.pop(0)
            if path[-1] == goal:
                return path
            for node, cost in () if path[-1] in closed else graph[path[-1]]:
                frontier.append((g + cost + h[node], g + cost, [*path, node]))
            closed.add(path[-1])
        return None

    assert arad.check_searcher(astar, "astar").causes == ["never-reopens"]


@pytest.mark.parametrize(
    ("form", "edges"),
    [
        ("a list of (node, cost)", lambda graph, node: graph[node]),
        ("a dict of each neighbour's cost", lambda graph, node: graph[node].items()),
        ("a list of (cost, node)", lambda graph, node: [edge[::-1] for edge in graph[node]]),
    ],
)
def test_the_form_of_graph_that_a_function_wants_is_found(form: str, edges: Any) -> None:
    def ucs(graph: Any, start: str, goal: str) -> Any:
        return cheapest(partial(edges, graph), start, goal)

    check = arad.check_searcher(ucs, "ucs")
    assert check
    assert form in check.notes[0]


def parents_from(graph: Any, start: str, goal: str) -> dict[str, str | None]:
    parents: dict[str, str | None] = {start: None}
    frontier = deque([start])
    while frontier and goal not in parents:
        node = frontier.popleft()
        for child in graph[node]:
            if child not in parents:
                parents[child] = node
                frontier.append(child)
    return parents


def test_a_dict_of_parents_is_an_answer() -> None:
    check = arad.check_searcher(parents_from, "bfs")
    assert check
    assert "a list of nodes" in check.notes[0]


class Node:
    def __init__(self, states: list[str]) -> None:
        self.states = states

    def path(self) -> list[str]:
        return self.states


@pytest.mark.parametrize(
    "shape",
    [
        lambda path, cost: path,
        lambda path, cost: (cost, path),
        lambda path, cost: (path, cost, 7),
        lambda path, cost: {"path": path, "cost": cost},
        lambda path, cost: path and Node(path),
        lambda path, cost: " -> ".join(path) if path else "No path",
    ],
)
def test_every_usual_return_is_read(shape: Any) -> None:
    def ucs(graph: Any, start: str, goal: str) -> Any:
        return shape(*cheapest(graph.get, start, goal))

    assert arad.check_searcher(ucs, "ucs")


def test_a_wrong_cost_beside_a_right_path_is_a_fault() -> None:
    def ucs(graph: Any, start: str, goal: str) -> Any:
        path, cost = cheapest(graph.get, start, goal)
        return path, cost + 1

    assert "says that its path costs" in repr(arad.check_searcher(ucs, "ucs"))


def test_the_heuristic_is_found_by_its_place() -> None:
    def weighted(weight: int) -> Any:
        def astar(graph: Any, start: str, goal: str, guess: Any = None) -> Any:
            return cheapest(graph.get, start, goal, lambda node: weight * guess[node])

        return astar

    assert arad.check_searcher(weighted(1), "astar")
    assert not arad.check_searcher(weighted(5), "astar")


@pytest.mark.parametrize(
    ("searcher", "words"),
    [
        (lambda graph, start, goal, mood: [], "what to give as mood"),
        (
            lambda graph, start, goal: {len(list(graph[start]))},
            "cannot read your function's answer",
        ),
        (lambda a, b: a + b, "what to give as b"),
        (lambda graph, start, goal: [start, goal], "never goes through graph[node]"),
        (lambda problem: problem.walls, "could not run your function"),
    ],
)
def test_what_is_not_understood_is_not_blamed_on_the_search(searcher: Any, words: str) -> None:
    check = arad.check_searcher(searcher, "ucs")
    assert not check
    assert check.verdict == "unchecked"
    assert words in repr(check)
    assert check.counterexample is None


def test_a_fault_where_there_is_no_path_is_reported_apart() -> None:
    endless = partial(bfs, bug="no end")
    check = arad.check_searcher(endless, "bfs")
    assert "right whenever there is a path" in repr(check)
    assert "solvable=True" in repr(check)
    assert check.causes == []
    assert arad.check_searcher(endless, "bfs", solvable=True)


def test_an_exception_is_placed_on_the_students_line_and_not_a_helpers() -> None:
    class Queue:
        def pop(self) -> Any:
            return deque[str]().pop()

    def careless(problem: Any) -> Any:
        return Queue().pop()

    fault = repr(arad.check_searcher(careless, "bfs"))
    assert "in careless (`return Queue().pop()`)" in fault
    assert "deque[str]" not in fault


@pytest.mark.parametrize("reference", ["dfs", "greedy"])
def test_another_algorithm_that_keeps_the_promise_is_named(reference: str) -> None:
    assert arad.check_searcher(bfs, reference).verdict == "failed"
    check = arad.check_searcher(bfs, reference, any_algorithm=True)
    assert check
    assert check.resembles == "bfs"
    assert "another algorithm" in repr(check)


def test_uniform_cost_search_is_not_taken_for_a_star() -> None:
    def ucs(graph: Any, start: str, goal: str, heuristic: Any) -> Any:
        return cheapest(graph.get, start, goal)

    assert arad.check_searcher(ucs, "astar").resembles == "ucs"
    assert arad.check_searcher(ucs, "ucs").resembles is None


def test_right_answers_by_other_steps_are_blamed_on_no_mistake_that_merely_gives_them() -> None:
    def ucs(graph: Any, start: str, goal: str) -> Any:
        return cheapest(lambda node: sorted(graph[node], key=lambda edge: edge[1]), start, goal)

    check = arad.check_searcher(ucs, "ucs", convention="cs188")
    assert not check
    assert set(check.causes) <= {"wrong-tie"}


def test_each_choice_of_a_convention_is_a_keyword() -> None:
    assert arad.check_searcher(bfs, "bfs", repeats="expanded", goal_test="removal")
    assert not arad.check_searcher(bfs, "bfs", repeats="reached", goal_test="generation")


@pytest.mark.parametrize("seed", range(20))
def test_whatever_a_searcher_asks_in_whatever_order_it_can_be_traced_and_drawn(seed: int) -> None:
    def erratic(problem: Any) -> Any:
        dice = random.Random(seed)
        seen = [problem.getStartState()]
        for _ in range(dice.randrange(30)):
            seen += [state for state, _, _ in problem.getSuccessors(dice.choice(seen))]
        return bfs(problem) if seed % 2 else None

    trace = arad.trace("romania", erratic)
    assert (trace.outcome == "found") == bool(seed % 2)
    assert "Arad" in arad.draw("romania", erratic).steps().html
