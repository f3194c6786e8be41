"""Whatever a student's code does, the grader and the referee finish."""

import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from models import HeapGame, Race
from students import Agent, bfs

import arad

needs_fork = pytest.mark.skipif(sys.platform == "win32", reason="there a check has only a thread")


def stub(*_: object) -> None:
    sys.exit(1)


def endless(*_: object) -> None:
    while True:
        try:
            time.sleep(0.001)
        except Exception:
            continue


def chatty(problem: Any) -> Any:
    print("a line\n" * 50)
    return bfs(problem)


def test_every_check_gets_its_result(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    checks: list[Any] = [
        ("Right", 3, lambda: arad.check_searcher(chatty, "bfs")),
        ("Wrong", 2, lambda: arad.check_searcher(partial(bfs, bug="stack"), "bfs")),
        ("Stub", 1, stub),
        ("Checked stub", 1, lambda: arad.check_searcher(stub, "bfs")),
        ("Loud", 1, lambda: sys.stdout.write("a line\n" * 6000)),
    ]
    arad.grade(checks, tmp_path / "results.json")
    tests = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))["tests"]
    assert [test["score"] for test in tests] == [3, 0, 0, 0, 1]
    assert [test["max_score"] for test in tests] == [3, 2, 1, 1, 1]
    assert "wrong-frontier" in tests[1]["extra_data"]["causes"]
    assert all("sys.exit" in test["output"] for test in tests[2:4])
    assert tests[4]["output"].count("\n") < 30
    assert capsys.readouterr().out == ""


def test_an_endless_check_is_stopped() -> None:
    scores = arad.grade([("Endless", 1, endless), ("Next", 1, lambda: True)], max_seconds=0.5)
    assert [test["score"] for test in scores.tests] == [0, 1]
    assert "did not end" in scores.tests[0]["output"]


def test_an_endless_searcher_is_a_fault() -> None:
    def spins(problem: Any) -> None:
        while problem:
            pass

    assert "does not end" in repr(arad.check_searcher(spins, "bfs"))


@needs_fork
def test_the_file_is_there_even_if_the_grader_is_killed(tmp_path: Path) -> None:
    checks = "[('Fine', 2, lambda: True), ('Fatal', 1, lambda: os.kill(grader, 9))]"
    program = f"import arad, os; grader = os.getpid(); arad.grade({checks}, 'results.json')"
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path).returncode == -9
    assert json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))["score"] == 2


@needs_fork
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import os; os._exit(0)", "ended the program"),
        ("input()", "EOFError"),
        ("10**10**10", "did not end"),
        ("[0] * 10**10", "ran out of memory"),
        ("import time; kept = b'x' * (200 << 20); time.sleep(9)", "of memory"),
        ("import sys; sys.setrecursionlimit(150)", "Passed."),
        ("import json; json.dumps = None", "Passed."),
        ("import sys; sys.stdout.close()", "Passed."),
        ("import threading as t; t.Thread(target=t.Event().wait).start()", "Passed."),
    ],
)
def test_a_check_cannot_touch_the_next(code: str, said: str) -> None:
    def run() -> bool:
        exec(code, {})
        return True

    limit = sys.getrecursionlimit()
    checks = [
        ("First", 1, run),
        ("Next", 1, lambda: json.dumps(sys.getrecursionlimit()) == f"{limit}"),
    ]
    seconds = 1 if said == "did not end" else 30
    first, following = arad.grade(checks, max_seconds=seconds, max_megabytes=100).tests
    assert said in first["output"]
    assert following["score"] == 1


def test_a_check_that_returns_nothing_earns_nothing() -> None:
    (test,) = arad.grade([("Forgetful", 1, lambda: None)]).tests
    assert (test["score"], test["extra_data"]["verdict"]) == (0, "failed")
    assert "returned None" in test["output"]


def test_what_cannot_be_checked_has_not_failed() -> None:
    def jugs(four_litres: int, three_litres: int, wanted: int, most: int, tries: int) -> None:
        pass

    check = arad.Check(jugs, "It cannot be called.", None, _is_unchecked=True)
    scores = arad.grade([("Jugs", 1, lambda: check)])
    assert scores.tests[0]["extra_data"]["verdict"] == "unchecked"
    assert "status" not in scores.tests[0]
    assert "Not checked" in repr(scores)


EMPTY = object()


class Matches(arad.Game):
    def start(self) -> Any:
        return [10, EMPTY]

    def moves(self, state: Any) -> list[int]:
        return [move for move in (1, 2, 3) if move <= state[0]]

    def apply(self, state: Any, move: int) -> Any:
        return [state[0] - move, EMPTY]

    def is_goal(self, state: Any) -> bool:
        return bool(state[0] == 0)

    def payoff(self, state: Any) -> int:
        return -1


def test_a_player_that_changes_the_state_changes_only_its_own() -> None:
    def perfect(state: Any, moves: list[int]) -> Any:
        assert state[1] is EMPTY
        return state[0] % 4 or 1

    def first(state: Any, moves: list[int]) -> int:
        return moves[0]

    def never_undoes(state: Any, moves: list[int]) -> int:
        state[0] -= sum(moves)
        return moves[0]

    tidy, untidy = (
        arad.tournament(Matches(), {"Perfect": perfect, "Other": other}, games=4)
        for other in (first, never_undoes)
    )
    assert untidy.rows == tidy.rows
    assert "forfeited" not in repr(untidy)


def test_a_player_that_exits_or_hangs_forfeits() -> None:
    players = {"Stub": stub, "Endless": endless, "Dice": "random"}
    table = arad.tournament(HeapGame(3, 3, 3), players, games=2, max_seconds=0.3)
    assert table.rows[0]["player"] == "Dice"
    assert "SystemExit" in repr(table)
    assert "did not move" in repr(table)


def test_a_berkeley_agent_is_a_player() -> None:
    table = arad.match(Race(5, 2), [Agent(), "random"], games=2)
    assert not table.forfeits
