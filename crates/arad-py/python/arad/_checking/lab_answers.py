"""Answers that are not a path returned: one that is printed, a cost alone, or only the visits."""

import re
from collections.abc import Iterator
from typing import Any

from .blame import Foul, short
from .probe import Arc, Probe

_OF_ITS_WORKING = re.compile("open|close|front|fringe|queue|stack|visit|explor|order|travers", re.I)


def simple_paths(probe: Probe, so_far: tuple[Arc, ...] = ()) -> Iterator[list[Arc]]:
    """Every way to a goal that repeats no state."""
    states = [probe.initial, *(arc.to_node for arc in so_far)]
    if states[-1] in probe.goals:
        yield list(so_far)
        return
    for arc in probe.leaving[states[-1]]:
        if arc.to_node not in states:
            yield from simple_paths(probe, (*so_far, arc))


def reachable(probe: Probe) -> list[str]:
    """Every state that the start leads to."""
    states = [probe.initial]
    for state in states:
        states += {arc.to_node: 0 for arc in probe.leaving[state] if arc.to_node not in states}
    return states


def printed_path(printed: str, probe: Probe) -> list[str] | None:
    """The states of the last line that runs from the start to a goal, or the other way."""
    for line in reversed(printed.splitlines()):
        if _OF_ITS_WORKING.search(line.partition(":")[0]) and "path" not in line.lower():
            continue
        # A heading such as "Path from S to G:" or "A* path:" names states too.
        for part in (line.rpartition(":")[2], line):
            if re.search(r"\bfrom\b.*\bto\b", part) and not re.search(r"[\[>→]", part):
                continue
            part = re.sub(r"\bfrom \S+ to \S+|A\*", " ", part)
            states = [word for word in re.findall(r"\w+", part) if word in probe.leaving]
            ends = {*states[:1], *states[-1:]}
            if probe.initial in ends and ends & {*probe.goals}:
                return states
    return None


def path_costing(cost: Any, probe: Probe, *, counts_moves: bool) -> list[Arc] | None:
    """A path that has this cost. None if the cost is a way of saying that there is none."""
    if isinstance(cost, tuple | list):
        cost = next((part for part in cost if isinstance(part, int | float)), None)
    is_a_number = isinstance(cost, int | float) and not isinstance(cost, bool)
    if not is_a_number or not 0 <= cost < 10**6:
        return None
    for path in simple_paths(probe):
        if cost == (len(path) if counts_moves else sum(arc.cost for arc in path)):
            return path
    if cost == 0:
        return None
    what = "number of moves" if counts_moves else "cost"
    raise Foul(f"gives {short(cost)} as the {what}, which no path has")
