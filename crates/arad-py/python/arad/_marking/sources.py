"""The code in a `.py` file or a notebook, parsed, with the student's own line numbers."""

import ast
import importlib.util
import json
import linecache
import re
import warnings
from pathlib import Path
from typing import NamedTuple

#: A line that is for the notebook and is no Python, such as `%time` or `!pip install`.
_MAGIC = re.compile(r"^([ \t]*)[%!?].*$", re.MULTILINE)


class Piece(NamedTuple):
    """A file, or one cell of a notebook."""

    name: str
    text: str
    statements: list[ast.stmt]
    #: Why it has no statements, as a sentence.
    flaw: str | None = None


def pieces_of(file: Path) -> list[Piece]:
    """The pieces of code in a file, in order."""
    if file.suffix.lower() == ".py":
        try:
            return [_parsed(file.name, importlib.util.decode_source(file.read_bytes()))]
        except (SyntaxError, ValueError):
            # An editor's own encoding shows only in comments and strings.
            return [_parsed(file.name, file.read_text(encoding="utf-8", errors="replace"))]
    try:
        cells = enumerate(json.loads(file.read_bytes())["cells"], 1)
        texts = {at: "".join(cell["source"]) for at, cell in cells if cell["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError):
        return [Piece(file.name, "", [], f"{file.name} is no notebook that can be read.")]
    return [_cell(f"cell {at} of {file.name}", text) for at, text in texts.items()]


def _cell(name: str, text: str) -> Piece:
    piece = _parsed(name, text)
    return _parsed(name, _MAGIC.sub(r"\1pass", text)) if piece.flaw else piece


def _parsed(name: str, text: str) -> Piece:
    # A fault then quotes its line.
    linecache.cache[name] = (len(text), None, [f"{line}\n" for line in text.split("\n")], name)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(text, name, "exec", dont_inherit=True)
            return Piece(name, text, ast.parse(text).body)
    except SyntaxError as error:
        place = f"Line {error.lineno} of {name}" if error.lineno else name
        code = linecache.getline(name, error.lineno or 0).strip()[:100]
        return Piece(name, text, [], f"{place} does not compile: {error.msg} (`{code}`).")
    except (ValueError, RecursionError) as error:
        return Piece(name, text, [], f"{name} does not compile: {error}.")
