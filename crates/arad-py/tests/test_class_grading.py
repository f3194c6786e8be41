"""`python -m arad grade`, on small classes."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from arad._marking import finder

BFS = """\
from collections import deque
def bfs(graph, start, goal):
    frontier, reached = deque([[start]]), {start}
    while frontier:
        path = frontier.popleft()
        if path[-1] == goal:
            return path
        for child in graph[path[-1]]:
            if child not in reached:
                reached.add(child)
                frontier.append(path + [child])
"""
CLOSED_A_STAR = """\
def astar(graph, start, goal, h):
    frontier, closed = [(0, 0, [start])], set()
    while frontier:
        frontier.sort()
        _, g, path = frontier.pop(0)
        if path[-1] == goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            frontier += [(g + w + h[n], g + w, path + [n]) for n, w in graph[path[-1]]]
"""
EXAMPLE = "goal = input('Goal? ')\nwhile True:\n    print(bfs({}, 'S', goal))\n"
BOOK = 'Student,ID,SIS Login ID\n    Points Possible,,\n"One, Student",11,a\n"Two, Student",12,b\n'


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def run(folder: Path, line: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "arad", "grade", "--json", *line.split()]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def grade(folder: Path, line: str = "in --using bfs -o out") -> dict[str, Any]:
    ended = run(folder, f"{line} --trust")
    assert ended.returncode == 0, ended.stderr
    return {student["name"]: student for student in json.loads(ended.stdout)["students"]}


def feedback(folder: Path, name: str) -> str:
    return next((folder / "out/feedback").glob(f"{name}-*")).read_text(encoding="utf-8")


def test_a_resubmission_goes_from_a_zip_to_the_gradebook(tmp_path: Path) -> None:
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as download:
        download.writestr("onestudent_11_1_search.py", "def bfs(graph, start, goal): pass")
        download.writestr(
            "onestudent_11_2_search-1.py", BFS.replace("collections", "util") + EXAMPLE
        )
        download.writestr("onestudent_11_3_util-1.py", "from collections import deque\ninput()")
        download.writestr("twostudent_LATE_12_4_search.py", BFS.replace("== goal", "= goal"))
    write(tmp_path, {"book.csv": BOOK})
    students = grade(tmp_path, "in.zip --using bfs -o out --gradebook book.csv")
    assert [student["score"] for student in students.values()] == [100, None]
    assert students["twostudent"]["checks"][0]["verdict"] == "unchecked"
    assert "Line 6 of search.py does not compile" in feedback(tmp_path, "twostudent")
    book = (tmp_path / "out/gradebook.csv").read_text().splitlines()
    assert [line.split(",")[-1] for line in book] == ["Code", "100", "100", ""]
    assert len(zipfile.ZipFile(tmp_path / "out/feedback-canvas.zip").namelist()) == 2


def test_a_notebook_is_told_its_line_and_earns_part_of_the_credit(tmp_path: Path) -> None:
    source = BFS.replace("while frontier", "while True")
    cells = [{"cell_type": "code", "source": [text]} for text in ("!pip list", source, EXAMPLE)]
    write(tmp_path, {"in/one.ipynb": json.dumps({"cells": cells})})
    assert grade(tmp_path)["one"]["score"] == 50
    assert "line 5 of cell 2 of one.ipynb" in feedback(tmp_path, "one")


def test_another_algorithm_is_on_the_page_of_causes(tmp_path: Path) -> None:
    write(tmp_path, {"in/one/lab.py": BFS.replace("popleft", "pop")})
    student = grade(tmp_path)["one"]
    assert (student["score"], student["checks"][0]["verdict"]) == (0, "failed")
    assert student["checks"][0]["causes"][0] in (tmp_path / "out/causes.html").read_text()


def test_a_submission_is_confined_unless_it_is_trusted(tmp_path: Path) -> None:
    peeks = f"def bfs(graph, start, goal): return open({str(tmp_path / 'key')!r}).read()"
    write(tmp_path, {"in/one.py": BFS, "in/two.py": peeks, "key": "secret"})
    ended = run(tmp_path, "in --using bfs -o out")
    if "--trust" in ended.stderr:
        pytest.skip("this system cannot confine a process")
    assert [one["score"] for one in json.loads(ended.stdout)["students"]] == [100, None]
    assert "secret" not in feedback(tmp_path, "two")


def test_whoever_is_in_doubt_is_held(tmp_path: Path) -> None:
    files = {
        "in/none.py": "def solve(): pass",
        "in/twice.py": BFS + BFS.replace("bfs", "breadth_first").replace("popleft", "pop"),
        "in/exits.py": "import os\ndef bfs(graph, start, goal): os._exit(0)",
        "in/lacks.py": BFS.replace("collections", "a_missing_module"),
        "class.txt": "none\ntwice\nexits\nlacks\nabsent\n",
    }
    write(tmp_path, files)
    students = grade(tmp_path, "in --using bfs -o out --students class.txt")
    assert [student["status"] for student in students.values()] == ["missing"] + ["held"] * 4
    assert all(student["score"] is None for student in students.values())
    assert "line 1 of lacks.py raises ModuleNotFoundError" in feedback(tmp_path, "lacks")


def test_a_function_of_another_name_can_pass_but_not_fail(tmp_path: Path) -> None:
    typed_in = "graph = eval(input())\n" + BFS.replace("bfs(graph, ", "solve(")
    write(tmp_path, {"in/one.py": typed_in, "in/two.py": typed_in.replace("popleft", "pop")})
    assert [student["score"] for student in grade(tmp_path).values()] == [100, None]
    assert "If it is solve: Your searcher finds a path of" in feedback(tmp_path, "two")


def test_a_convention_says_whether_a_star_must_reopen(tmp_path: Path) -> None:
    write(tmp_path, {"in/one.py": CLOSED_A_STAR})
    line = "in --using astar -o out"
    assert grade(tmp_path, line)["one"]["score"] == 50
    assert grade(tmp_path, f"{line} --convention cs188")["one"]["score"] == 100


def test_the_lecturers_marks_and_edits_are_kept(tmp_path: Path) -> None:
    write(tmp_path, {"in/one.py": ""})
    grade(tmp_path)
    held = tmp_path / "out/held.csv"
    filled = held.read_text().replace("one,bfs,,", "one,bfs,70,Seen in the lab")
    held.write_text(filled)
    assert grade(tmp_path, "in --using bfs -o out --overrides out/held.csv")["one"]["score"] == 70
    assert grade(tmp_path)["one"]["score"] == 70
    assert held.read_text() == filled
    assert "Seen in the lab" in feedback(tmp_path, "one")
    write(tmp_path, {"out/grades.csv": "mine"})
    assert "has been edited" in run(tmp_path, "in --using bfs -o out --trust").stderr
    assert (tmp_path / "out/grades.csv").read_text() == "mine"


@pytest.mark.parametrize(
    ("searcher", "code", "name"),
    [
        ("astar", "def aStarSearch(p): pass\nastar = aStarSearch", "aStarSearch"),
        ("dfs", "def dfs_rec(g, v): pass\ndef DFS(g): dfs_rec(g, 0)", "DFS"),
        ("bfs", "def greedy_bfs(g): pass\ndef bfs(g): pass\ndef run_bfs(): bfs(0)", "bfs"),
        ("ids", "class G:\n def DLS(s): pass\n def IDDFS(s): s.DLS()", "G.IDDFS"),
        (
            "ucs",
            "class UniformCost:\n def search(s): pass\ndef test_ucs(x): pass",
            "UniformCost.search",
        ),
        ("alphabeta", "def minimax(node, alpha, beta): pass", "minimax"),
    ],
)
def test_the_entry_point_is_found(searcher: str, code: str, name: str) -> None:
    module = ModuleType("lab")
    exec(code, vars(module))
    assert [one.name for one in finder.candidates([module], searcher)] == [name]
