"""A probe's states as students have their nodes: names, numbers, or objects with children."""

import re
from collections import deque
from dataclasses import replace
from typing import Any

from .._guard import Ending
from .graph_forms import ESTIMATES, NEIGHBOURS, Form, Graph
from .probe import Probe

_ITS_NAME = re.compile(r"(get_?)?(name|value|val|data|state|label|id|key)", re.I)
#: A number that is printed after one of these words is no node.
_A_QUANTITY = r"(?:cost|depth|level|limit|length|dist\w*|step|iteration)\D{0,12}\d+"


class Names:
    """The states as they are."""

    #: What the student is told of them, if anything.
    note: str | None = None

    def __init__(self, probe: Probe, form: Form) -> None:
        self.nodes = {name: self._node(place, name) for place, name in enumerate(probe.leaving)}
        self.graph = Graph(probe, form, self.nodes)

    def _node(self, place: int, name: str) -> Any:
        return name

    def by_name(self, ending: Ending) -> Ending:
        """The same ending, with the name of each node that is returned or printed."""
        return ending


class Numbers(Names):
    """For code that keeps a list with a place for each node."""

    note = "Its nodes were numbered from 0, which was the start. Here they are given letters."

    def _node(self, place: int, name: str) -> int:
        return place

    def by_name(self, ending: Ending) -> Ending:
        def name_in(match: re.Match[str]) -> str:
            return str(self._name(int(match[1]))) if match[1] else match[0]

        printed = re.sub(rf"{_A_QUANTITY}|\b(\d{{1,3}})\b", name_in, ending.printed, flags=re.I)
        value = ending.value
        # A number by itself, or beside a path, is a cost.
        parts = value if isinstance(value, tuple) else [value]
        named = [self._names(part) for part in parts]
        value = tuple(named) if isinstance(value, tuple) else named[0]
        return replace(ending, value=value, printed=printed)

    def _name(self, item: Any) -> Any:
        is_a_node = type(item) is int and 0 <= item < len(self.nodes)
        return list(self.nodes)[item] if is_a_node else item

    def _names(self, items: Any) -> Any:
        if isinstance(items, dict):
            return {self._name(node): self._name(parent) for node, parent in items.items()}
        if not isinstance(items, list | deque):
            return items
        # Such as (node, cost).
        return [self._name(one[0] if isinstance(one, tuple) and one else one) for one in items]


class _Node(str):
    """It is equal to its name, so a path of these is read as any other."""

    graph: Graph

    def __getattr__(self, name: str) -> Any:
        if NEIGHBOURS.search(name):
            return self.graph[self]
        if ESTIMATES.search(name):
            found: Any = self.graph.estimates[self]
        elif _ITS_NAME.fullmatch(name):
            found = str(self)
        elif name in ("visited", "explored", "parent"):
            found = None
        else:
            raise AttributeError(f"a node has no attribute '{name}'", name=name, obj=self)
        return (lambda: found) if name.startswith("get") else found


class Objects(Names):
    """For code that asks a node for its children."""

    note = "Its nodes were objects of arad's, with a name and children."

    def __init__(self, probe: Probe, form: Form) -> None:
        super().__init__(probe, form)
        for node in self.nodes.values():
            node.graph = self.graph

    def _node(self, place: int, name: str) -> _Node:
        return _Node(name)
