"""A probe as a dict, in each of the forms that students give `graph[node]`."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from .probe import Estimates, Probe

#: What the attribute or the method of a graph or a node is for, by its name.
NEIGHBOURS = re.compile(r"child|neigh|succ|adj|edges|connect|links", re.I)
ESTIMATES = re.compile(r"heur|estim|^(get_?)?h$|^h_", re.I)


class Edge(NamedTuple):
    """Its `node` is as the student's function is given it."""

    node: Any
    cost: float
    estimate: float


class _Watched:
    """A node's neighbours. To go through them is to expand it; to look up one cost is not."""

    expand: Callable[[], None]

    def __iter__(self) -> Iterator[Any]:
        self.expand()
        return super().__iter__()  # type: ignore[misc, no-any-return]

    def __call__(self) -> "_Watched":
        """A node's `children` may be a method."""
        return self


class _List(_Watched, list[Any]):
    def __reversed__(self) -> Iterator[Any]:
        self.expand()
        return super().__reversed__()

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            self.expand()
        return super().__getitem__(place)

    def __add__(self, other: list[Any]) -> list[Any]:
        return [*self, *other]

    def __radd__(self, other: list[Any]) -> list[Any]:
        return [*other, *self]

    def copy(self) -> list[Any]:
        return [*self]


class _Row(_Watched, list[float]):
    """A row of a matrix. Each pass along it begins at the same column."""

    _first: int | None = None

    def __getitem__(self, column: Any) -> Any:
        cost = super().__getitem__(column)
        # An edge's cost may be looked up again at any time.
        if self._first is None or (column == self._first and not cost):
            self._first = column
            self.expand()
        return cost


class _Dict(_Watched, dict[Any, Any]):
    def items(self) -> Any:
        self.expand()
        return super().items()

    def keys(self) -> Any:
        self.expand()
        return super().keys()


class _Set(_Watched, set[Any]):
    def __sub__(self, other: Any) -> Any:
        return self.difference(other)

    def difference(self, *others: Any) -> Any:
        self.expand()
        return set(self).difference(*others)


class Form(NamedTuple):
    """One way to list a node's neighbours. `make` is also given the number of nodes."""

    words: str
    has_costs: bool
    make: Callable[[list[Edge], int], _Watched]


def _costs(edges: list[Edge]) -> dict[Any, float]:
    """Of parallel edges, a dict can hold only the cheapest."""
    costs: dict[Any, float] = {}
    for edge in edges:
        costs[edge.node] = min(edge.cost, costs.get(edge.node, edge.cost))
    return costs


def _with_a_number(what: str, of: Callable[[list[Edge]], dict[Any, float]]) -> list[Form]:
    return [
        Form(f"a list of (node, {what})", True, lambda edges, _: _List(of(edges).items())),
        Form(f"a dict of each neighbour's {what}", True, lambda edges, _: _Dict(of(edges))),
        Form(
            f"a list of ({what}, node)",
            True,
            lambda edges, _: _List((number, node) for node, number in of(edges).items()),
        ),
    ]


LIST = Form("a list of nodes", False, lambda edges, _: _List(edge.node for edge in edges))
SET = Form("a set of nodes", False, lambda edges, _: _Set(edge.node for edge in edges))
FORMS = [
    LIST,
    SET,
    *_with_a_number("cost", _costs),
    Form(
        'a dict of each neighbour\'s {"weight": cost}',
        True,
        lambda edges, _: _Dict({node: {"weight": cost} for node, cost in _costs(edges).items()}),
    ),
]
#: It needs nodes that are numbers.
MATRIX = Form(
    "a row of costs, with 0 for no edge",
    True,
    lambda edges, count: _Row(_costs(edges).get(node, 0) for node in range(count)),
)
#: For a greedy search that takes no heuristic.
WITH_ESTIMATES = _with_a_number("estimate", lambda edges: {one.node: one.estimate for one in edges})
#: For an A* that takes none.
WITH_BOTH = [
    Form("a list of (node, cost, estimate)", True, lambda edges, _: _List(map(tuple, edges)))
]


class Graph(dict[Any, Any]):
    """Every node is a key, even one with no neighbours. It also serves as a lab's Graph object."""

    def __init__(self, probe: Probe, form: Form, nodes: Mapping[str, Any]) -> None:
        """`nodes` has what stands for each of the probe's states."""
        #: The cost of each (node, neighbour).
        self.costs: dict[tuple[Any, Any], float] = {}
        self.estimates = Estimates(
            {nodes[name]: h for name, h in probe.h.items()}, nodes[probe.goal]
        )
        # Code that skips what it has visited still reads each row, at a node that it never meets.
        count = len(nodes) + (form is MATRIX)
        for name, arcs in probe.leaving.items():
            edges = [Edge(nodes[arc.to_node], arc.cost, probe.h[arc.to_node]) for arc in arcs]
            if form in WITH_ESTIMATES:
                # No edge of theirs gives the start's estimate, so such code has its own for that.
                edges = [edge for edge in edges if edge.node != nodes[probe.initial]]
            neighbours = self[nodes[name]] = form.make(edges, count)
            neighbours.expand = lambda name=name: probe.expansions.append(name)  # type: ignore[misc]
            self.costs.update(((nodes[name], end), cost) for end, cost in _costs(edges).items())
        if form is MATRIX:
            self[len(nodes)] = [0] * count

    def __call__(self, node: Any) -> Any:
        """What is asked for as `graph.neighbors(node)` is `graph[node]`."""
        return self[node]

    def __getattr__(self, name: str) -> Any:
        if NEIGHBOURS.search(name) or name.lower().startswith("graph"):
            return self
        if ESTIMATES.search(name):
            return self.estimates
        if re.fullmatch(r"(get_?)?(edge_?)?(cost|weight)", name, re.I):
            return lambda node, neighbour: self.costs[node, neighbour]
        if name == "weights":
            return self.costs
        raise AttributeError(f"'Graph' object has no attribute '{name}'", name=name, obj=self)
