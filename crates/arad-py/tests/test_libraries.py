"""Classes written for other libraries run unchanged, and agree with those libraries."""

from typing import Any

import networkx
import pytest
from aima3 import csp, games, search
from easyAI import AI_Player, Negamax
from easyAI.games import Nim, TicTacToe
from simpleai.search import CspProblem, SearchProblem, astar, backtrack

import arad


def romania() -> Any:
    return search.GraphProblem("Arad", "Bucharest", search.romania_map)


def test_an_aima_problem_gives_aimas_own_path() -> None:
    theirs = search.astar_search(romania())
    ours = arad.search(romania(), "astar")
    assert (ours.moves, ours.cost) == (theirs.solution(), 418)
    assert ours.expanded < arad.search(romania(), "ucs").expanded


def test_an_aima_heuristic_is_given_a_node() -> None:
    seen = []

    def h(node: Any) -> float:
        seen.append(node.state)
        return 0

    assert arad.search(romania(), "astar", heuristic=h).cost == 418
    assert seen[0] == "Arad"


def test_the_fourth_editions_names_are_known() -> None:
    class Stairs:
        initial = 0

        def actions(self, state: int) -> list[int]:
            return [1, 2]

        def result(self, state: int, action: int) -> int:
            return state + action

        def is_goal(self, state: int) -> bool:
            return state == 4

        def action_cost(self, state: int, action: int, after: int) -> int:
            return action**2

    assert arad.search(Stairs(), "ucs").moves == [1, 1, 1, 1]


def test_an_aima_game_with_unhashable_states() -> None:
    game = games.TicTacToe()
    for move in [(1, 1), (1, 2), (2, 2), (3, 3)]:
        game.initial = game.result(game.initial, move)
    report = arad.search(game, "alphabeta")
    assert report.value == 1
    assert report.best_move == games.minimax_decision(game.initial, game)
    with pytest.raises(TypeError, match="hashable"):
        arad.search(game, "alphabeta+table")


def test_the_textbooks_game_tree() -> None:
    game = games.Fig52Game()
    assert (arad.search(game, "minimax").value, arad.search(game, "alphabeta").best_move) == (
        3,
        "a1",
    )


def test_an_aima_player_enters_a_tournament() -> None:
    def first(game: Any, state: Any) -> Any:
        return game.actions(state)[0]

    table = arad.tournament(games.TicTacToe(), [first, "random"], games=2)
    assert [game["forfeit"] for game in table.games] == [None, None]


def test_constraint_problems_keep_their_own_variables_and_values() -> None:
    queens = csp.NQueensCSP(8)
    assert arad.search(queens, "backtracking+forward").solution == csp.backtracking_search(queens)
    apart = [(pair, lambda _, values: values[0] < values[1]) for pair in ("AB", "BC")]
    problem = CspProblem(tuple("ABC"), {name: [1, 2, 3] for name in "ABC"}, apart)
    assert arad.search(problem, "backtracking").solution == backtrack(problem)


def test_a_simpleai_problem() -> None:
    class Spell(SearchProblem):  # type: ignore[misc]
        def actions(self, state: str) -> list[str]:
            return list("ADR") if len(state) < 4 else []

        def result(self, state: str, action: str) -> str:
            return state + action

        def is_goal(self, state: str) -> bool:
            return state == "ARAD"

        def heuristic(self, state: str) -> int:
            return 4 - sum(one == other for one, other in zip(state, "ARAD", strict=False))

    assert arad.search(Spell(""), "astar").path == [state for _, state in astar(Spell("")).path()]


@pytest.mark.parametrize("searcher", ["alphabeta", "alphabeta+table"])
def test_an_easyai_game_is_left_as_it_was(searcher: str) -> None:
    game = Nim([AI_Player(Negamax(9)), AI_Player(Negamax(9))], piles=(1, 2, 4))
    report = arad.search(game, searcher)
    assert list(game.piles) == [1, 2, 4]
    assert (report.value, report.best_move) == (100, Negamax(9)(game))


def test_an_easyai_game_is_scored_for_the_player_to_move() -> None:
    game = TicTacToe([AI_Player(Negamax(1)), AI_Player(Negamax(1))])
    for move in (1, 4, 2, 5, 9):
        game.play_move(move)
    report = arad.search(game, "minimax", limit=1)
    assert (report.value, report.best_move) == (100, 6)


@pytest.mark.parametrize("searcher", ["dfs", "bfs", "ucs", "astar"])
def test_berkeleys_own_counter_agrees(searcher: str) -> None:
    class Room:
        expanded = 0

        def getStartState(self) -> tuple[int, int]:
            return 0, 0

        def isGoalState(self, state: tuple[int, int]) -> bool:
            return state == (3, 2)

        def getSuccessors(self, state: tuple[int, int]) -> list[Any]:
            self.expanded += 1
            x, y = state
            steps = {"N": (x, y + 1), "S": (x, y - 1), "E": (x + 1, y), "W": (x - 1, y)}
            return [(to, way, 1) for way, to in steps.items() if 0 <= min(to) <= max(to) < 5]

    room = Room()
    report = arad.search(room, searcher, convention="cs188")
    assert report.path[-1] == (3, 2)
    assert report.expanded == room.expanded


def test_a_networkx_graph() -> None:
    graph = networkx.grid_2d_graph(6, 6)
    for number, edge in enumerate(graph.edges):
        graph.edges[edge]["weight"] = 1 + number * 7 % 5
    report = arad.search(graph, "ucs", start=(0, 0), goal=(5, 5))
    assert report.cost == networkx.dijkstra_path_length(graph, (0, 0), (5, 5))


@pytest.mark.parametrize(
    ("graph", "cost"),
    [
        ({"S": {"A": 1, "G": 5}, "A": {"G": 2}}, 3),
        ({"S": [("A", 1), ("G", 5)], "A": [("G", 2)]}, 3),
        ({"S": ["A"], "A": {"G"}}, 2),
    ],
)
def test_a_dict_is_a_graph(graph: dict[str, Any], cost: int) -> None:
    report = arad.search(graph, "ucs", start="S", goal="G")
    assert (report.path, report.cost) == (["S", "A", "G"], cost)
