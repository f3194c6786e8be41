"""The manual's pages and the notebooks run as they are written."""

import doctest
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("name", ["python.md", "checking-code.md", "mistakes.md"])
def test_a_page(name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    names: dict[str, object] = {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for language, code in re.findall(r"```(python|pycon)\n(.*?)```", page, re.DOTALL):
        if language == "python":
            exec(code, names)
        else:
            # To doctest, a blank line would end the output.
            marked = re.sub(r"(?m)^$(?=\n)", "<BLANKLINE>", code)
            session = doctest.DocTestParser().get_doctest(marked, names, name, None, 0)
            runner.run(session, clear_globs=False)
            names = session.globs
    assert runner.tries >= 3
    assert runner.failures == 0


def test_the_notebook() -> None:
    notebook = nbformat.read(ROOT / "examples/heaps.ipynb", as_version=4)
    shown = str(NotebookClient(notebook).execute())
    assert all(part in shown for part in ("123,456", "933", "image/svg+xml", "<iframe"))


def test_the_notebook_that_names_a_mistake() -> None:
    notebook = nbformat.read(ROOT / "examples/find_the_bug.ipynb", as_version=4)
    shown = str([cell.get("outputs") for cell in NotebookClient(notebook).execute().cells])
    assert all(part in shown for part in ("['early-goal-test']", "image/svg+xml", "Passed."))
