"""The checker passes right searchers, and catches the classic bugs on tiny graphs."""

import heapq
import itertools
import json
from collections import deque
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from aima3 import search
from simpleai.search import uniform_cost

import arad


def bfs(problem: Any, bug: str = "") -> list[str] | None:
    frontier: deque[tuple[str, list[str]]] = deque([(problem.getStartState(), [])])
    closed = set()
    while frontier:
        state, actions = frontier.pop() if bug == "stack" else frontier.popleft()
        if problem.isGoalState(state):
            return actions[::-1] if bug == "backwards" else actions
        if state not in closed or bug == "forgetful":
            closed.add(state)
            frontier.extend((to, [*actions, way]) for to, way, _ in problem.getSuccessors(state))
    return None


def astar(problem: Any, heuristic: Any, bug: str = "") -> list[str] | None:
    order = itertools.count()
    frontier: list[Any] = [(0, next(order), 0, problem.getStartState(), [])]
    closed = set()
    while frontier:
        _, _, g, state, actions = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return list(actions)
        if state in closed and bug != "closed on push":
            continue
        closed.add(state)
        for to, way, cost in problem.getSuccessors(state):
            if bug == "early goal" and problem.isGoalState(to):
                return [*actions, way]
            if bug == "closed on push":
                if to in closed:
                    continue
                closed.add(to)
            f = heuristic(to, problem) + (cost if bug == "last step only" else g + cost)
            heapq.heappush(frontier, (f, next(order), g + cost, to, [*actions, way]))
    return None


def test_right_searchers_pass() -> None:
    assert arad.check_searcher(bfs, "bfs", convention="cs188")
    assert arad.check_searcher(astar, "astar", convention="cs188")


def test_other_libraries_searchers_are_understood() -> None:
    assert arad.check_searcher(search.breadth_first_search, "bfs")
    assert arad.check_searcher(partial(uniform_cost, graph_search=True), "ucs")


@pytest.mark.parametrize(
    ("searcher", "reference"),
    [
        *((partial(bfs, bug=bug), "bfs") for bug in ("stack", "backwards", "forgetful")),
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


def test_gradescope_results(tmp_path: Path) -> None:
    wrong = partial(bfs, bug="stack")
    checks: list[Any] = [
        ("Right", 3, lambda: arad.check_searcher(bfs, "bfs")),
        ("Wrong", 2, lambda: arad.check_searcher(wrong, "bfs")),
    ]
    arad.grade(checks, tmp_path / "results.json")
    tests = json.loads((tmp_path / "results.json").read_text())["tests"]
    assert [(test["score"], test["max_score"]) for test in tests] == [(3, 3), (0, 2)]
