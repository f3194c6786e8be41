"""A fresh process has only what it is given, and a confined one reaches only its own folder."""

import os
import select
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from arad._isolation import Outcome, in_a_process, require_confinement


def run(code: str, seconds: float = 60, home: Path | None = None) -> Outcome:
    return in_a_process(exec, code, {}, seconds=seconds, megabytes=100, confined_to=home)


@pytest.fixture
def home(tmp_path: Path) -> Path:
    (tmp_path / "own").mkdir()
    try:
        require_confinement()
    except ValueError:
        with pytest.raises(ValueError, match="--trust"):
            run("", home=tmp_path / "own")
        pytest.skip("this system cannot confine")
    return tmp_path / "own"


def test_each_thread_gets_its_own_value() -> None:
    with ThreadPoolExecutor() as pool:
        outcomes = pool.map(lambda n: in_a_process(sorted, [9, n], seconds=60), range(3))
    assert list(outcomes) == [Outcome([n, 9], None, "", 0) for n in range(3)]


@pytest.mark.parametrize(
    ("code", "failure"),
    [
        ("import os; os._exit(0)", "ended the program"),
        ("raise SystemExit", "ended the program"),
        ("input()", "raised EOFError"),
        ("import time; kept = b'x' * (200 << 20); time.sleep(30)", "ran out of memory"),
    ],
)
def test_a_failure_is_named(code: str, failure: str) -> None:
    assert str(run(code).failure).startswith(failure)


def test_time_runs_out_inside_compiled_code() -> None:
    assert run("sum(range(10**15))", seconds=1).failure == "did not end within 1 s"


def test_it_has_no_secrets_and_cannot_flood(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("COURSE_SECRET", "7")
    outcome = run("import os; print(os.getenv('COURSE_SECRET'), 'é\\n' * 99999)")
    assert outcome.printed.startswith("None é\n")
    assert len(outcome.printed) <= 2000
    assert outcome.lines_printed == 100000


@pytest.mark.skipif(sys.platform == "win32", reason="it takes a named pipe")
def test_what_it_started_ends_with_it(tmp_path: Path) -> None:
    if sys.platform != "win32":
        os.mkfifo(tmp_path / "pipe")
        reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        start = f"subprocess.Popen(['sleep', '99'], stdout=open({str(tmp_path / 'pipe')!r}, 'w'))"
        assert run(f"import subprocess; {start}").failure is None
        assert select.select([reader], [], [], 30)[0]
        assert os.read(reader, 1) == b""
        os.close(reader)


def test_a_confined_process_has_its_folder_and_python(home: Path) -> None:
    (home / "json.py").write_text("raise SystemExit")
    code = "import arad, decimal, tempfile; tempfile.TemporaryFile()\n"
    code += "open('mine', 'w').write(str(arad.search('romania', 'astar').cost))"
    assert run(code, home=home).failure is None
    assert (home / "mine").read_text() == "418"


@pytest.mark.parametrize(
    "code", ["open('../key')", "open('../new', 'w')", "os.listdir('..')", "os.remove('../key')"]
)
def test_a_confined_process_has_no_other_files(home: Path, code: str) -> None:
    (home.parent / "key").write_text("S, A, G")
    assert "PermissionError" in str(run(f"import os; {code}", home=home).failure)


def test_a_confined_process_cannot_connect(home: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import socket; socket.create_connection({server.getsockname()})"
        assert run(code).failure is None
        assert "PermissionError" in str(run(code, home=home).failure)


@pytest.mark.parametrize("kind", ["type=socket.SOCK_DGRAM", "proto=262"], ids=["UDP", "MPTCP"])
def test_a_confined_process_has_no_other_protocol(home: Path, kind: str) -> None:
    assert "PermissionError" in str(run(f"import socket; socket.socket({kind})", home=home).failure)
