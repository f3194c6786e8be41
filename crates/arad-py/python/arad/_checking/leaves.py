"""Runs a lab's minimax or alpha-beta, which takes a bare tree."""

import inspect
import itertools
import math
import re
from typing import Any

from .._guard import guarded
from .._rules import Method
from .agents import ACCEPTED
from .blame import NotUnderstood, deed, short
from .surroundings import fixtures_of, standing_in
from .tree_forms import FORMS, Read

_LEVELS = 3
_SECONDS = 5.0
_LINES = 100_000
_NAMES = {
    "alpha": r"^a$|alpha|alfa",
    "beta": r"^b$|beta",
    "turn": r"maxim|is_?max|turn|player|^max(ing|_?node|t)?$",
    "height": r"target|height|max_?d|total|tree_?depth|limit|^h$|^td$",
    "depth": r"depth|level|^c?d$",
    "leaves": r"values|scores?$|leaves|leaf|^arr|^scr$|terminal|^vals?$|utilit",
    "node": r"index|idx|^i$|^ind$|^pos|node|^n$|root|state|branch|^curr?(ent)?$",
    "tree": r"tree|graph",
    "trail": r"path|pruned|visited",
}
_SAMPLE = [13.0, 15.0, 16.0, 19.0, 11.0, 12.0, 10.0, 9.0]
_VALUE_OF_THE_SAMPLE = 15.0
#: Some count the depth down to 0, and some up to the height of their own tree, whatever that is.
_FIRST_DEPTHS = (0, _LEVELS, -1, 1, 2)
_WAYS_TO_SAY_MAX = (True, "max", "MAX")


def roles_of(searcher: object) -> dict[str, str] | None:
    """What each of its parameters is for. None unless it takes a tree."""
    if not inspect.isroutine(searcher) or searcher.__name__ == "getAction":
        return None
    roles: dict[str, str] = {}
    for name, one in inspect.signature(searcher).parameters.items():
        fitting = [role for role, words in _NAMES.items() if re.search(words, name.lower())]
        if free := [role for role in fitting if role not in roles.values()]:
            roles[name] = free[0]
        elif one.default is one.empty:
            return None
    return roles if {"leaves", "node", "tree"} & {*roles.values()} else None


def _role_of(name: str, value: Any) -> str | None:
    """Whether a global or an attribute is the tree or its leaves."""
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or not items:
        return None
    if not all(isinstance(item, int | float) for item in items):
        return "tree"
    return "leaves" if re.search(_NAMES["leaves"], name.lower()) else None


class LeafReader:
    """It is called with eight leaves, and gives the value and the places of those it read."""

    def __init__(self, searcher: Method, roles: dict[str, str]) -> None:
        self._searcher, self._roles = searcher, roles
        self._fixtures = fixtures_of(searcher, _role_of)
        self.lines_printed = 0
        self._place = 0
        outcomes = {}
        for self._style in itertools.product(_FIRST_DEPTHS, _WAYS_TO_SAY_MAX, FORMS):
            outcome = outcomes[self._style] = self(_SAMPLE)
            if _reads_the_tree(outcome) and outcome[0] == _VALUE_OF_THE_SAMPLE:
                return
        # A wrong value is its own only where little had to be guessed.
        for self._style in itertools.product(_FIRST_DEPTHS[:2], [True], FORMS):
            if "turn" in roles.values() and _reads_the_tree(outcomes[self._style]):
                self(_SAMPLE)
                return
        first = next(iter(outcomes.values()))
        how = f" With a list of leaves, it {first}." if isinstance(first, str) else ""
        raise NotUnderstood(
            f"arad could not run your function on a tree of eight leaves.{how} {ACCEPTED}"
        )

    def __call__(self, leaves: list[float]) -> tuple[float, list[int]] | str:
        read: Read = {}
        depth, turn, form = self._style
        values = {"alpha": -math.inf, "beta": math.inf, "turn": turn, "height": _LEVELS}
        values |= {"depth": depth, "trail": [], **form([int(leaf) for leaf in leaves], read)}
        given = {name: values.get(role) for name, role in self._roles.items()}
        with standing_in(self._fixtures, values):
            ending = guarded(lambda: self._searcher(**given), _SECONDS, lines=_LINES)
        self.lines_printed += ending.lines_printed
        if not ending.has_ended:
            return "does not end"
        if ending.error is not None:
            return deed(ending.error)
        places = list(read)
        parts = ending.value if isinstance(ending.value, tuple | list) else [ending.value]
        parts = [getattr(part, "value", part) for part in parts]
        numbers = [part for part in parts if isinstance(part, int | float)]
        if not numbers:
            return f"returns {short(ending.value)}, which is no value"
        # Beside its value it may give a move, as a number too. No leaf of the sample is one.
        if leaves is _SAMPLE:
            self._place = next((at for at, one in enumerate(numbers) if one in leaves), 0)
        return float(numbers[min(self._place, len(numbers) - 1)]), places


def _reads_the_tree(outcome: tuple[float, list[int]] | str) -> bool:
    """Whether it comes to the second half of the leaves, as any search must."""
    return not isinstance(outcome, str) and any(place >= len(_SAMPLE) / 2 for place in outcome[1])
