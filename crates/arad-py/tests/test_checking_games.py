"""The checker on Berkeley's agents, aima's functions and CS50's minimax."""

from typing import Any

import pytest
import row_game
from aima3 import games
from students import Agent, agent_that

import arad


@pytest.mark.parametrize("searcher", [Agent, Agent(), Agent().getAction])
def test_an_agent_is_a_class_an_object_or_its_method(searcher: Any) -> None:
    assert arad.check_searcher(searcher, "alphabeta", convention="cs188")


def test_an_agents_mistake_is_named() -> None:
    check = arad.check_searcher(agent_that("swapped"), "alphabeta", convention="cs188")
    assert "players-swapped" in check.causes
    assert check.trace().rows


def test_a_depth_in_plies_is_told_that_it_counts_rounds() -> None:
    assert "whole rounds" in repr(arad.check_searcher(agent_that("counts plies"), "alphabeta"))


def test_minimax_is_not_taken_for_alphabeta() -> None:
    agent = agent_that("never prunes")
    assert "evaluates every leaf" in str(arad.check_searcher(agent, "alphabeta").fault)
    assert arad.check_searcher(agent, "alphabeta", any_algorithm=True).resembles == "minimax"


def test_ghosts_that_minimise_are_not_ghosts_at_random() -> None:
    assert "chance-as-min" in arad.check_searcher(agent_that("never prunes"), "expectimax").causes


def test_a_right_expectimax_passes() -> None:
    class Expectimax(Agent):
        def value(self, state: Any, ply: int, *_: float) -> tuple[float, Any]:
            agent = ply % state.getNumAgents()
            if state.isWin() or state.isLose() or ply == self.depth * state.getNumAgents():
                return self.evaluationFunction(state), None
            values = [
                (self.value(state.generateSuccessor(agent, move), ply + 1)[0], move)
                for move in state.getLegalActions(agent)
            ]
            return (sum(value for value, _ in values) / len(values), None) if agent else max(values)

    assert arad.check_searcher(Expectimax, "expectimax")


def test_aimas_own_searchers_pass() -> None:
    assert arad.check_searcher(games.minimax_decision, "minimax")
    assert arad.check_searcher(games.alphabeta_search, "alphabeta")


def test_a_minimax_is_checked_on_its_own_game() -> None:
    assert arad.check_searcher(row_game.minimax, "minimax", problem=row_game)
    assert arad.check_searcher(row_game.minimax, "minimax")


def test_its_blunder_is_shown_on_a_board() -> None:
    def always_max(board: Any) -> Any:
        moves = sorted(row_game.actions(board))
        return max(moves, key=lambda move: row_game.value(row_game.result(board, move)))

    check = arad.check_searcher(always_max, "minimax", problem=row_game)
    assert "MIN is to move" in repr(check)
    assert "'X'" in str(check.counterexample)


def test_a_value_in_place_of_a_move_is_said_to_be_one() -> None:
    check = arad.check_searcher(row_game.value, "minimax", problem=row_game)
    assert "should return one of the moves" in repr(check)
