"""Backtracking beside python-constraint and OR-Tools, with the answers asserted equal.

Usage: python benches/constraints.py ARAD SUDOKUS [QUEENS]

ARAD is the release binary, and SUDOKUS a file with a Sudoku on each line. arad's time is that of
a whole process on one thread; a peer's is that of building its model and solving it.
"""

import itertools
import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import constraint
from ortools.constraint_solver import pywrapcp

ROUNDS = 3
UNITS = (
    [[9 * row + column for column in range(9)] for row in range(9)]
    + [[9 * row + column for row in range(9)] for column in range(9)]
    + [
        [corner + 9 * row + column for row in range(3) for column in range(3)]
        for corner in (0, 3, 6, 27, 30, 33, 54, 57, 60)
    ]
)


def arad(binary: str, *words: str) -> Any:
    """The JSON that the command prints."""
    return json.loads(subprocess.check_output([binary, *words, "--json"]))


def arad_queens(binary: str, size: int) -> object:
    """The number of solutions."""
    using = "backtracking+forward+mrv"
    return arad(binary, "search", f"queens:{size}", "--using", using, "--all")["solutions"]


def python_constraint_queens(size: int) -> object:
    """The number of solutions, by its default solver: forward checking, degree and MRV."""
    problem = constraint.Problem()
    problem.addVariables(range(size), range(size))
    for left, right in itertools.combinations(range(size), 2):
        problem.addConstraint(
            lambda a, b, apart=right - left: a != b and abs(a - b) != apart, (left, right)
        )
    return sum(1 for _ in problem.getSolutionIter())


def or_tools_queens(size: int) -> object:
    """The number of solutions, counted inside the solver so that Python is not called."""
    solver = pywrapcp.Solver("queens")
    rows = [solver.IntVar(0, size - 1) for _ in range(size)]
    for slope in (0, 1, -1):
        lines = [row + slope * column for column, row in enumerate(rows)]
        solver.Add(solver.AllDifferent(lines, False))
    phase = solver.Phase(rows, solver.CHOOSE_MIN_SIZE_LOWEST_MIN, solver.ASSIGN_MIN_VALUE)
    solver.Solve(phase, [solver.AllSolutionCollector()])
    return solver.Solutions()


def arad_sudokus(binary: str, path: str, using: str) -> object:
    """Each solution's digits."""
    runs = arad(binary, "experiment", path, "--using", using, "--threads", "1")["runs"]
    return [run["solution"] for run in runs]


def or_tools_sudokus(path: str, *, bounds: bool) -> object:
    """Each solution's digits. `bounds` chooses its stronger all-different."""
    solutions = []
    for clues in Path(path).read_text().split():
        solver = pywrapcp.Solver("sudoku")
        ranges = [(1, 9) if clue in ".0" else (int(clue), int(clue)) for clue in clues]
        cells = [solver.IntVar(low, high) for low, high in ranges]
        for unit in UNITS:
            solver.Add(solver.AllDifferent([cells[cell] for cell in unit], bounds))
        phase = solver.Phase(cells, solver.CHOOSE_MIN_SIZE_LOWEST_MIN, solver.ASSIGN_MIN_VALUE)
        solver.NewSearch(phase)
        solver.NextSolution()
        solutions.append("".join(str(cell.Value()) for cell in cells))
        solver.EndSearch()
    return solutions


def race(work: str, entrants: dict[str, Callable[[], object]]) -> None:
    """Runs the entrants by turns, and prints each one's best time as a ratio to the first's."""
    best = dict.fromkeys(entrants, float("inf"))
    answers = []
    for _, (name, solve) in itertools.product(range(ROUNDS), entrants.items()):
        started = time.perf_counter()
        answers.append(solve())
        best[name] = min(best[name], time.perf_counter() - started)
        assert answers[-1] == answers[0], f"{name} has another answer"
    first = next(iter(best.values()))
    print(work)
    for name, seconds in best.items():
        print(f"  {name:28}{seconds:8.3f} s{seconds / first:8.2f}")


def main(binary: str, sudokus: str, queens: str = "12") -> None:
    """Runs both races."""
    size = int(queens)
    race(
        f"All solutions of {size} queens",
        {
            "arad, forward+mrv": partial(arad_queens, binary, size),
            "OR-Tools": partial(or_tools_queens, size),
            "python-constraint": partial(python_constraint_queens, size),
        },
    )
    race(
        Path(sudokus).name,
        {
            "arad, alldiff+mrv": partial(arad_sudokus, binary, sudokus, "backtracking+alldiff+mrv"),
            "arad, mac+mrv": partial(arad_sudokus, binary, sudokus, "backtracking+mac+mrv"),
            "OR-Tools, by values": partial(or_tools_sudokus, sudokus, bounds=False),
            "OR-Tools, by bounds": partial(or_tools_sudokus, sudokus, bounds=True),
        },
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
