"""Right code passes in each style that labs have, and wrong code is told its own mistake."""

import heapq
from collections.abc import Callable
from typing import Any

import pytest

import arad


def numbered(adj: list[list[int]]) -> list[int]:
    order, is_reached = [0], [True] + [False] * (len(adj) - 1)
    for node in order:
        for child in adj[node]:
            if not is_reached[child]:
                is_reached[child] = True
                order.append(child)
    return order


def on_a_matrix(graph: list[list[int]], node: int, visited: list[bool]) -> None:
    visited[node] = True
    for other in range(len(graph)):
        if not visited[other] and graph[node][other] > 0:
            on_a_matrix(graph, other, visited)


def on_objects(start: Any, goal: str) -> str:
    reached = [start]
    for node in reached:
        if node.name == goal:
            return "Found"
        print("Children:", [child.name for child in node.children])
        reached += [child for child in node.children if child not in reached]
    return "Not found"


def past_dead_ends(graph: Any, start: str, goal: str) -> Any:
    paths, reached = [[start]], {start}
    for path in paths:
        if path[-1] == goal:
            return path
        if graph.adjacency[path[-1]]:
            children = [child for child in graph.adjacency[path[-1]] if child not in reached]
            reached.update(children)
            paths += [[*path, child] for child in children]
    return None


def estimates_on_edges(graph: Any, start: str, goal: str) -> Any:
    frontier, reached = [(99, [start])], {start}
    while frontier:
        _, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        for child, estimate in graph[path[-1]]:
            if child not in reached:
                reached.add(child)
                heapq.heappush(frontier, (estimate, [*path, child]))
    return None


def down_to_the_limit(graph: Any, node: str, k: int) -> None:
    print(node)
    for child in graph[node] if k else []:
        down_to_the_limit(graph, child, k - 1)


def with_a_spare(vistd: set[str], graph: Any, root: str) -> None:
    if root not in vistd:
        vistd.add(root)
        for child in graph[root]:
            with_a_spare(vistd, graph, child)


def on_pairs(node: Any, depth: int, player: str) -> Any:
    if depth == 0:
        return node[0]
    best, other = (max, "MIN") if player == "MAX" else (min, "MAX")
    return best(on_pairs(child, depth - 1, other) for child in node[1])


def four_levels(depth: int, index: int, is_max: bool, values: list[int]) -> int:
    if depth == 4:
        return values[index]
    below = (four_levels(depth + 1, 2 * index + side, not is_max, values) for side in (0, 1))
    return max(below) if is_max else min(below)


@pytest.mark.parametrize(
    ("searcher", "own"),
    [
        (numbered, "bfs"),
        (on_a_matrix, "dfs"),
        (on_objects, "bfs"),
        (past_dead_ends, "bfs"),
        (estimates_on_edges, "greedy"),
        (down_to_the_limit, "dls"),
        (with_a_spare, "dfs"),
        (on_pairs, "minimax"),
        (four_levels, "minimax"),
    ],
)
def test_right_code_passes_only_as_itself(searcher: Callable[..., Any], own: str) -> None:
    check = arad.check_searcher(searcher, own)
    assert check, check
    other = {"bfs": "dfs", "minimax": "alphabeta"}.get(own, "bfs")
    assert not arad.check_searcher(searcher, other)


def shares_its_visits(graph: Any, start: str, goal: str, limit: int) -> bool:
    stack = [(start, 0)]
    visited: set[str] = set()
    while stack:
        node, depth = stack.pop()
        if node == goal:
            return True
        if node not in visited and depth < limit:
            visited.add(node)
            stack += [(child, depth + 1) for child in graph[node]]
    return False


def counts_expansions(graph: Any, start: str, goal: str, limit: int) -> bool:
    stack = [start]
    visited: set[str] = set()
    while stack and len(visited) <= limit:
        if (node := stack.pop()) == goal:
            return True
        if node not in visited:
            visited.add(node)
            stack += graph[node]
    return False


def climbs(graph: Any, start: str, goal: str, h: Any) -> Any:
    path = [start]
    while path[-1] != goal:
        children = [child for child in graph[path[-1]] if child not in path]
        if not children:
            return None
        path.append(min(children, key=h))
    return path


def overwrites_parents(graph: Any, start: str, goal: str) -> Any:
    frontier, parents, expanded = [(0, start)], {start: start}, set()
    while frontier:
        g, node = heapq.heappop(frontier)
        if node == goal:
            return parents
        if node not in expanded:
            expanded.add(node)
            for child, cost in graph[node]:
                if child not in expanded:
                    parents[child] = node
                    heapq.heappush(frontier, (g + cost, child))
    return None


def crashes_with_no_path(graph: Any, start: str, goal: str) -> Any:
    frontier = [(0, [start])]
    while frontier[0][1][-1] != goal:
        g, path = heapq.heappop(frontier)
        for child, cost in graph[path[-1]]:
            heapq.heappush(frontier, (g + cost, [*path, child]))
    return frontier[0][1]


@pytest.mark.parametrize(
    ("searcher", "reference", "causes"),
    [
        (shares_its_visits, "dls", ["visited-set-in-dls"]),
        (counts_expansions, "dls", []),
        (climbs, "greedy", ["follows-last-node"]),
        (overwrites_parents, "ucs", ["wrong-parent"]),
        (crashes_with_no_path, "ucs", []),
    ],
)
def test_wrong_code_is_told_only_its_own_mistake(
    searcher: Callable[..., Any], reference: str, causes: list[str]
) -> None:
    check = arad.check_searcher(searcher, reference)
    assert (check.verdict, check.causes) == ("failed", causes)
