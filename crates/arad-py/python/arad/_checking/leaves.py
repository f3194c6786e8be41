"""Runs a lab's minimax or alpha-beta, which takes a bare tree and whose turn it is."""

import inspect
import itertools
import math
import re
from typing import Any

from .._guard import guarded
from .._rules import Method
from .blame import NotUnderstood, deed, short
from .surroundings import Fixture, standing_in
from .tree_forms import FORMS, Read

_LEVELS = 3
_SECONDS = 5.0
_LINES = 100_000
_NAMES = {
    "alpha": r"^a$|alpha",
    "beta": r"^b$|beta",
    "turn": r"maxim|is_?max|turn|player|^max(ing)?$",
    "height": r"target|height|max_?d|total|tree_?depth|limit|^h$",
    "depth": r"depth|level|^c?d$",
    "node": r"index|idx|^i$|^ind$|^pos|node|^n$|root|state",
    "leaves": r"values|scores?$|leaves|leaf|^arr|^scr$|terminal|^vals?$|utilit",
    "tree": r"tree|graph",
}
#: Alpha-beta reads at least five of any eight leaves.
_SAMPLE = [13.0, 15.0, 16.0, 19.0, 11.0, 12.0, 10.0, 9.0]


def roles_of(searcher: object) -> dict[str, str] | None:
    """What each of its parameters is for. None unless it takes a tree and whose turn it is."""
    if not inspect.isroutine(searcher):
        return None
    roles: dict[str, str] = {}
    for name, one in inspect.signature(searcher).parameters.items():
        fitting = [role for role, words in _NAMES.items() if re.search(words, name.lower())]
        if free := [role for role in fitting if role not in roles.values()]:
            roles[name] = free[0]
        elif one.default is one.empty:
            return None
    has_tree = {"leaves", "node", "tree"} & {*roles.values()}
    return roles if has_tree and "turn" in roles.values() else None


def _globals_read(searcher: Any) -> list[Fixture]:
    """The tree and the leaves that it finds in its module."""
    home = getattr(searcher, "__globals__", {})
    found = []
    for name in getattr(getattr(searcher, "__code__", None), "co_names", ()):
        value = home.get(name)
        items = list(value.values()) if isinstance(value, dict) else value
        if isinstance(items, list) and items:
            is_flat = all(isinstance(item, int | float) for item in items)
            if not is_flat or re.search(_NAMES["leaves"], name.lower()):
                found.append(Fixture(home, name, "leaves" if is_flat else "tree"))
    return found


class LeafReader:
    """It is called with eight leaves, and gives the value and the places of those it read."""

    def __init__(self, searcher: Method, roles: dict[str, str]) -> None:
        self._searcher, self._roles = searcher, roles
        self._fixtures = _globals_read(searcher)
        self.lines_printed = 0
        self._place = 0
        outcomes = []
        # Some count the depth up from 0, and some down to it.
        for self._form, self._depth in itertools.product(FORMS, (0, _LEVELS)):
            outcomes.append(outcome := self(_SAMPLE))
            if not isinstance(outcome, str) and len(outcome[1]) >= len(_SAMPLE) / 2:
                return
        how = f" With a list of leaves, it {outcomes[0]}." if isinstance(outcomes[0], str) else ""
        raise NotUnderstood(f"arad could not run your function on a tree of eight leaves.{how}")

    def __call__(self, leaves: list[float]) -> tuple[float, list[int]] | str:
        read: Read = {}
        values = {"alpha": -math.inf, "beta": math.inf, "turn": True, "height": _LEVELS}
        values |= {"depth": self._depth, **self._form([int(leaf) for leaf in leaves], read)}
        given = {name: values.get(role) for name, role in self._roles.items()}
        with standing_in(self._fixtures, values):
            ending = guarded(lambda: self._searcher(**given), _SECONDS, lines=_LINES)
        self.lines_printed += ending.lines_printed
        if not ending.has_ended:
            return "does not end"
        if ending.error is not None:
            return deed(ending.error)
        parts = ending.value if isinstance(ending.value, tuple) else [ending.value]
        numbers = [part for part in parts if isinstance(part, int | float)]
        if not numbers:
            return f"returns {short(ending.value)}, which is no value"
        # Beside its value it may give a move, as a number too. No leaf of the sample is one.
        if leaves is _SAMPLE:
            self._place = next((at for at, one in enumerate(numbers) if one in leaves), 0)
        return float(numbers[min(self._place, len(numbers) - 1)]), list(read)
