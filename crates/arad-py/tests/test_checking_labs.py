"""Functions in the style of a lab: with globals, prints, and a bare tree."""

import heapq
from typing import Any

import pytest

import arad

GRAPH: dict[str, Any] = {"A": ["B"], "B": []}
ROADS: dict[str, Any] = {"A": [("B", 1)], "B": []}
H = {"A": 10, "B": 8, "G": 5}
TREE: dict[str, Any] = {"A": ["B"], "B": [3, 5]}
visited = ["left over"]


def traverse(node: str) -> None:
    if node not in visited:
        print(node, end=" ")
        visited.append(node)
        for child in GRAPH[node]:
            traverse(child)


def cheapest(start: str, goal: str, bug: str = "") -> tuple[list[str], int] | None:
    frontier = [(0, 0, [start])]
    best = {start: 0}
    while frontier:
        _, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path, g
        for child, cost in ROADS[path[-1]] if g <= best[path[-1]] else []:
            if g + cost < best.get(child, 999):
                best[child] = g + cost
                f = (0 if bug == "h alone" else g + cost) + H[child]
                heapq.heappush(frontier, (f, g + cost, [*path, child]))
    return None


def test_a_traversal_of_a_global_graph_is_checked_and_its_globals_are_put_back() -> None:
    assert arad.check_searcher(traverse, "dfs")
    assert arad.check_searcher(traverse, "bfs").verdict == "failed"
    assert (list(GRAPH), visited) == (["A", "B"], ["left over"])


def test_a_printed_path_and_a_cost_alone_are_read_with_our_estimates() -> None:
    def prints(start: str, goal: str) -> None:
        found = cheapest(start, goal)
        print(f"A* path from {start} to {goal}:", " -> ".join(found[0]) if found else "none")

    def costs(start: str, goal: str) -> int:
        found = cheapest(start, goal, "h alone")
        return found[1] if found else -1

    assert arad.check_searcher(prints, "astar")
    assert "ignores-g" in arad.check_searcher(costs, "astar").causes


def test_a_bfs_that_misses_a_start_at_the_goal_fails() -> None:
    def bfs(graph: Any, start: str, goal: str) -> Any:
        paths, reached = [[start]], {start}
        for path in paths:
            for child in graph[path[-1]]:
                if child == goal:
                    return [*path, child]
                paths += [] if child in reached else [[*path, child]]
                reached.add(child)
        return None

    assert "start is the goal" in str(arad.check_searcher(bfs, "bfs").fault)


def test_an_order_of_visits_may_be_one_part_of_the_answer() -> None:
    def bfs(graph: Any, start: str, goal: str) -> Any:
        reached = [start]
        for place, node in enumerate(reached):
            if node == goal:
                return [reached[: place + 1], goal]
            reached += [child for child in graph[node] if child not in reached]
        return [reached, -1]

    assert arad.check_searcher(bfs, "bfs")


has_found = False


def test_a_global_flag_is_put_back_after_each_call() -> None:
    def bfs(graph: Any, start: str, goal: str) -> Any:
        global has_found
        paths, reached = [[start]], {start}
        while paths and not has_found:
            path = paths.pop(0)
            if has_found := path[-1] == goal:
                return path
            children = [child for child in dict.fromkeys(graph[path[-1]]) if child not in reached]
            reached.update(children)
            paths += [[*path, child] for child in children]
        return None

    assert arad.check_searcher(bfs, "bfs")
    assert not has_found


def test_what_follows_the_goal_is_not_taken_for_the_start() -> None:
    def bfs(graph: Any, goal: str, d: Any) -> Any:
        root = next(iter(graph))
        return [root, *graph[root]]

    check = arad.check_searcher(bfs, "bfs")
    assert check.verdict == "unchecked"
    assert "what to give as d" in str(check)


def test_a_search_that_pauses_for_a_key_is_not_failed() -> None:
    def bfs(graph: Any, start: str, goal: str) -> Any:
        input("Press Enter")
        return [start, *graph[start]]

    check = arad.check_searcher(bfs, "bfs")
    assert check.verdict == "unchecked"
    assert "input()" in str(check)


def test_depth_limited_search_may_only_say_whether_it_found_the_goal() -> None:
    def dls(graph: Any, node: str, goal: str, limit: int) -> bool:
        below = (dls(graph, child, goal, limit - 1) for child in (graph[node] if limit else []))
        return node == goal or any(below)

    assert arad.check_searcher(dls, "dls")
    assert arad.check_searcher(dls, "dls:2")


def by_index(depth: int, index: int, is_max: bool, values: list[int], a: float, b: float) -> float:
    if depth == 3:
        return values[index]
    for child in (2 * index, 2 * index + 1):
        value = by_index(depth + 1, child, not is_max, values, a, b)
        a, b = (max(a, value), b) if is_max else (a, min(b, value))
        if a >= b:
            break
    return a if is_max else b


def by_name(node: str | int, maximizing: bool) -> int:
    if isinstance(node, int):
        return node
    return (max if maximizing else min)(by_name(child, not maximizing) for child in TREE[node])


@pytest.mark.parametrize(
    ("searcher", "own", "other"),
    [(by_index, "alphabeta", "minimax"), (by_name, "minimax", "alphabeta")],
)
def test_a_search_of_a_bare_tree_passes_only_as_itself(searcher: Any, own: str, other: str) -> None:
    assert arad.check_searcher(searcher, own)
    assert arad.check_searcher(searcher, other).verdict == "failed"
