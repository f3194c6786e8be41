"""arad on a problem written in Python, beside bare loops and aima-python's searches.

Usage: python benches/from_python.py

All get the same 8-puzzle class. They run by turns, and the ratios are those of their best times.
"""

import heapq
import itertools
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from aima3 import search

import arad

Board = tuple[int, ...]
GOAL: Board = (1, 2, 3, 4, 5, 6, 7, 8, 0)
STEPS = {"up": -3, "down": 3, "left": -1, "right": 1}
ROUNDS = 15
#: aima-python looks through its whole frontier for each child, so one run takes long enough.
SLOW_SECONDS = 5


class Puzzle(search.Problem):  # type: ignore[misc]
    """The 8-puzzle in aima-python's style."""

    def actions(self, state: Board) -> list[str]:
        """The ways that the blank can go."""
        row, column = divmod(state.index(0), 3)
        allowed = (row > 0, row < 2, column > 0, column < 2)
        return list(itertools.compress(STEPS, allowed))

    def result(self, state: Board, action: str) -> Board:
        """The board after the blank has gone that way."""
        tiles = list(state)
        blank = state.index(0)
        other = blank + STEPS[action]
        tiles[blank], tiles[other] = tiles[other], tiles[blank]
        return tuple(tiles)

    def h(self, node: Any) -> int:
        """The number of misplaced tiles."""
        return misplaced(node.state)


def misplaced(state: Board) -> int:
    """The heuristic itself, which the bare loop calls with no node around the state."""
    return sum(tile not in (0, wanted) for tile, wanted in zip(state, GOAL, strict=True))


def length(parents: dict[Board, Any], state: Board) -> int:
    """The number of moves from the start."""
    moves = 0
    while state := parents[state]:
        moves += 1
    return moves


def bare_bfs(problem: Puzzle) -> int:
    """The least that BFS can do."""
    parents: dict[Board, Any] = {problem.initial: None}
    frontier = deque([problem.initial])
    while True:
        state = frontier.popleft()
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in parents:
                parents[child] = state
                if problem.goal_test(child):
                    return length(parents, child)
                frontier.append(child)


def bare_astar(problem: Puzzle) -> int:
    """The least that A* can do."""
    parents: dict[Board, Any] = {problem.initial: None}
    costs = {problem.initial: 0}
    order = itertools.count()
    frontier = [(0, next(order), 0, problem.initial)]
    while True:
        _, _, g, state = heapq.heappop(frontier)
        if g > costs[state]:
            continue
        if problem.goal_test(state):
            return length(parents, state)
        for action in problem.actions(state):
            child = problem.result(state, action)
            cost = problem.path_cost(g, state, action, child)
            if child not in costs or cost < costs[child]:
                costs[child] = cost
                parents[child] = state
                heapq.heappush(frontier, (cost + misplaced(child), next(order), cost, child))


def board_at(depth: int) -> Board:
    """The least board that needs this many moves."""
    problem = Puzzle(GOAL)
    seen, level = {GOAL}, {GOAL}
    for _ in range(depth):
        level = {problem.result(one, way) for one in level for way in problem.actions(one)} - seen
        seen |= level
    return min(level)


def best_times(entrants: list[Callable[[], int]], depth: int) -> list[float]:
    """Each entrant's best time, with its answer asserted."""
    times: list[list[float]] = [[] for _ in entrants]
    for _ in range(ROUNDS):
        for entrant, taken in zip(entrants, times, strict=True):
            if sum(taken) < SLOW_SECONDS:
                began = time.perf_counter()
                assert entrant() == depth
                taken.append(time.perf_counter() - began)
    return [min(taken) for taken in times]


def with_arad(problem: Puzzle, searcher: str) -> int:
    """The length of arad's path."""
    return len(arad.search(problem, searcher).moves)


def with_aima(problem: Puzzle, searcher: Any) -> int:
    """The length of aima-python's path."""
    return len(searcher(problem).solution())


def main() -> None:
    """Prints the table."""
    print(
        "| Work | Nodes | arad | Against a bare loop | Against aima-python |\n|---|--:|--:|--:|--:|"
    )
    rivals = {
        "bfs": (bare_bfs, search.breadth_first_search),
        "astar": (bare_astar, search.astar_search),
    }
    for depth, (name, (bare, aima)) in itertools.product((16, 20), rivals.items()):
        problem = Puzzle(board_at(depth), GOAL)
        entrants: list[Callable[[], int]] = [
            partial(with_arad, problem, name),
            partial(bare, problem),
            partial(with_aima, problem, aima),
        ]
        ours, loop, theirs = best_times(entrants, depth)
        work = f"{name}, {depth} moves | {arad.search(problem, name).generated:,}"
        print(f"| {work} | {ours * 1000:.1f} ms | {loop / ours:.2f} | {theirs / ours:.0f} |")


if __name__ == "__main__":
    main()
