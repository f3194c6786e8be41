"""Easy graphs, on which a function shows how it wants to be called and how it answers."""

from typing import Any, NamedTuple

from .._guard import Ending
from . import answers
from .blame import Foul, NotUnderstood
from .probe import Moves, Probe

#: No count on the first graph comes near this cost, so a number above a tenth of it is a cost.
TELLING_COST = 100
#: No move leads to it, so only a function that reads the whole graph first comes to it early.
OUT_OF_REACH = "Z"

_FORK: Moves = [(0, 1, 1), (0, 2, 2), (0, 3, 1), (2, 4, 3)]
#: In the last three, whichever child comes first, one order of visits is no path.
_EASY: list[tuple[list[str], Moves]] = [
    (["S", "G"], [(0, 1, TELLING_COST)]),
    (["S", "A", "B", "C", "G"], _FORK),
    (["S", "Z", "B", "A", "C", "G"], [(0, 2, 2), (0, 3, 1), (0, 4, 1), (3, 5, 3), (1, 0, 1)]),
    (["Start", "Ash", "Birch", "Cedar", "Goal"], _FORK),
]


def easy_graphs() -> list[Probe]:
    return [
        Probe([(name, 0, name == names[-1]) for name in names], moves) for names, moves in _EASY
    ]


def with_no_path() -> Probe:
    return Probe([("S", 0, False), ("A", 0, False)], [(0, 1, 1)])


def chain(length: int) -> Probe:
    states = [(f"N{depth}", 0.0, depth == length) for depth in range(length + 1)]
    return Probe(states, [(depth, depth + 1, 1) for depth in range(length)])


def forks() -> list[tuple[Probe, str]]:
    """Graphs that differ only in their estimates, each with the child that has the lowest."""
    moves: Moves = [(0, 1, 1), (0, 2, 1), (1, 3, 9), (2, 3, 9)]

    def fork(a: int, b: int) -> Probe:
        return Probe([("S", 2, False), ("A", a, False), ("B", b, False), ("G", 0, True)], moves)

    return [(fork(2, 7), "A"), (fork(7, 2), "B")]


class Sample(NamedTuple):
    """What a function did on one graph."""

    probe: Probe
    ending: Ending

    @property
    def has_returned(self) -> bool:
        return self.ending.has_ended and not self.ending.error

    def parts(self) -> list[Any]:
        return answers.parts_of(self.ending.value, self.probe) or [self.ending.value]

    def is_a_path(self, part: Any) -> bool:
        try:
            return bool(answers.path_in(part, self.probe))
        except (Foul, NotUnderstood):
            return False

    def has_a_path(self) -> bool:
        return any(map(self.is_a_path, self.parts()))

    def searches(self) -> bool:
        """Whether it begins at the start, and comes as far as the goal's parent."""
        arcs, expanded = self.probe.arcs.values(), self.probe.expansions
        sees_the_goal = any(
            arc.to_node == self.probe.goal and arc.from_node in expanded for arc in arcs
        )
        return self.has_returned and sees_the_goal and expanded[0] == self.probe.initial
