"""Loads a student's files without running their examples.

Imports, definitions and plain data are kept. Each statement runs on its own, so one that fails
loses only what it would have made.
"""

import __future__

import ast
import builtins
import importlib.abc
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from .._checking.blame import short
from .sources import Piece, pieces_of

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
#: These modules' functions only make data.
_PLAIN_MODULES = ("builtins", "math", "collections", "copy", "itertools", "functools", "typing")
_NOT_PLAIN = (input, open, print, eval, exec, breakpoint)


class Submission(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """One student's files, which may import one another. It is for a process of their own."""

    def __init__(self, folder: Path) -> None:
        files = [file for file in folder.rglob("*") if file.suffix.lower() in (".py", ".ipynb")]
        self._files = sorted(filter(Path.is_file, files), key=lambda file: (len(file.parts), file))
        self.modules: dict[Path, ModuleType] = {}
        #: The files and cells that do not compile.
        self.broken: list[Piece] = []
        #: For each name that a statement would have set, a sentence on why it did not.
        self.lost: dict[str, str] = {}
        sys.meta_path.insert(0, self)
        sys.path += sorted({str(folder), *(str(file.parent) for file in self._files)})
        for place, file in enumerate(self._files):
            if file not in self.modules and file.name != "setup.py":
                name = file.stem if self._file_of(file.stem) == file else f"submitted_{place}"
                sys.modules[name] = ModuleType(name)
                self._load(file, sys.modules[name])

    def _file_of(self, name: str) -> Path | None:
        parts = tuple(name.split("."))
        if parts[0] in sys.stdlib_module_names or parts[0] == "arad":
            return None
        scripts = (file for file in self._files if file.suffix == ".py")
        return next((f for f in scripts if f.with_suffix("").parts[-len(parts) :] == parts), None)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Claims the import of a file of theirs, so that its example does not run either."""
        file = self._file_of(name)
        return ModuleSpec(name, self, loader_state=file) if file else None

    def exec_module(self, module: ModuleType) -> None:
        """Fills in a module that `find_spec` claimed."""
        assert module.__spec__
        self._load(module.__spec__.loader_state, module)

    def _load(self, file: Path, module: ModuleType) -> None:
        self.modules.setdefault(file, module)
        module.__file__ = str(file)
        for piece in pieces_of(file):
            self.broken += [piece] if piece.flaw else []
            self._run(piece.statements, piece.name, vars(module))

    def _run(self, statements: list[ast.stmt], file: str, names: dict[str, Any]) -> None:
        for statement in statements:
            if isinstance(statement, ast.If) and "__name__" in _names_in(statement.test, ast.Load):
                self._run(statement.body, file, names)
                continue
            place = f"line {statement.lineno} of {file}"
            try:
                if _is_kept(statement, names):
                    # Annotations are not evaluated, since they may name what was left out.
                    flags = __future__.annotations.compiler_flag
                    exec(compile(ast.Module([statement], []), file, "exec", flags), names)
                    continue
                why = f"arad does not run {place}, which is no definition or plain data."
            except (Exception, SystemExit) as error:
                why = f"On loading, {place} raises {short(error)}."
            self.lost.update(dict.fromkeys(_names_set_by(statement), why))


def _is_kept(statement: ast.stmt, names: dict[str, Any]) -> bool:
    if isinstance(statement, _DEFINITIONS):
        return True
    if isinstance(statement, ast.Try | ast.If):
        parts = statement.body + statement.orelse
        tests = [statement.test] if isinstance(statement, ast.If) else []
        has_a_definition = any(isinstance(part, _DEFINITIONS) for part in parts)
        is_plain = all(_only_makes_data(test, names) for test in tests)
        return has_a_definition and is_plain and all(_is_kept(part, names) for part in parts)
    return isinstance(statement, _ASSIGNMENTS) and _only_makes_data(statement, names)


def _only_makes_data(code: ast.AST, names: dict[str, Any]) -> bool:
    """Whether all that it calls is a class, such as `deque`, or a function such as `len`."""
    if isinstance(code, ast.Lambda):
        return True
    if isinstance(code, ast.Call) and not _is_plain(_value_of(code.func, names)):
        return False
    return all(_only_makes_data(part, names) for part in ast.iter_child_nodes(code))


def _is_plain(callee: Any) -> bool:
    if any(callee is other for other in _NOT_PLAIN):
        return False
    owner = getattr(callee, "__self__", None)
    is_of_data = owner is dict or isinstance(owner, dict | list | set | str | tuple)
    module = getattr(callee, "__module__", None)
    return isinstance(callee, type) or is_of_data or module in _PLAIN_MODULES


def _value_of(code: ast.expr, names: dict[str, Any]) -> Any:
    if isinstance(code, ast.Attribute):
        return getattr(_value_of(code.value, names), code.attr, None)
    if isinstance(code, ast.Name):
        return names.get(code.id, vars(builtins).get(code.id))
    return code.value if isinstance(code, ast.Constant) else None


def _names_in(code: ast.AST, use: type[ast.expr_context]) -> Iterator[str]:
    parts = ast.walk(code)
    return (one.id for one in parts if isinstance(one, ast.Name) and isinstance(one.ctx, use))


def _names_set_by(statement: ast.stmt) -> Iterator[str]:
    yield from _names_in(statement, ast.Store)
    for part in ast.walk(statement):
        if isinstance(part, ast.alias):
            yield part.asname or part.name.partition(".")[0]
        elif isinstance(part, ast.FunctionDef | ast.ClassDef):
            yield part.name
