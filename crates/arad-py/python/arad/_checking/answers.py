"""Reads what a student's path searcher returns."""

import math
import re
from collections import deque
from collections.abc import Mapping
from typing import Any

from .blame import Foul, NotUnderstood, short
from .probe import Arc, Probe

ACCEPTED = (
    "A searcher may return a list of states or of actions, a pair (path, cost), a node with a "
    "parent or a path(), or a dict of parents; and where there is no path, None or []."
)


def parts_of(answer: Any, probe: Probe) -> list[Any] | None:
    """The parts of an answer such as (path, cost); or None if it is all one."""
    is_compound = isinstance(answer, tuple | list) and 2 <= len(answer) <= 8
    return list(answer) if is_compound and states_in(answer, probe) is None else None


def path_in(answer: Any, probe: Probe, verb: str = "returns") -> list[Arc] | None:
    """The path that `answer` gives, or None if it says that there is none."""
    steps = states_in(answer, probe)
    if steps is None and not _is_a_failure(answer, probe):
        raise NotUnderstood(f"returns {short(answer)}, in which arad finds no path. {ACCEPTED}")
    if not steps:
        return [] if steps == [] and probe.is_goal(probe.initial) else None
    path = _walk(steps, probe)
    if isinstance(path, list):
        return path
    listed = f"{verb} {', '.join(steps)}"
    if isinstance(_walk(steps[::-1], probe), list):
        raise Foul(f"{listed}, which is its path backwards")
    if probe.expansions and steps[: len(probe.expansions)] == probe.expansions:
        raise Foul(
            f"{listed}, which is the order in which it visits states, and not a path: {path}"
        )
    raise Foul(f"{listed}, but {path}")


def _is_a_failure(answer: Any, probe: Probe) -> bool:
    if isinstance(answer, int | float):
        return answer <= 0 or not math.isfinite(answer)
    if isinstance(answer, str):
        return answer not in probe.goals
    # aima's 4th edition returns a node whose state is "failure".
    is_failure_node = hasattr(answer, "parent") and hasattr(answer, "state")
    return answer is None or is_failure_node


def _walk(steps: list[str], probe: Probe) -> list[Arc] | str:
    """The moves that lead through these states or actions to a goal, or why there are none."""
    here, path = probe.initial, []
    for step in steps[1:] if steps[0] == here else steps:
        ways = [arc for arc in probe.leaving[here] if step in (arc.action, arc.to_node)]
        if not ways:
            is_action = step in probe.arcs
            return (
                f"{step} is no move from {here}"
                if is_action
                else f"no move leads from {here} to {step}"
            )
        path.append(min(ways, key=lambda arc: arc.cost))
        here = path[-1].to_node
    return path if probe.is_goal(here) else f"it ends at {here}, which is no goal"


def states_in(answer: Any, probe: Probe) -> list[str] | None:
    """The states or actions that `answer` lists, or None if it is no such list."""
    if isinstance(answer, str):
        words = list(answer) if set(answer) <= probe.places.keys() else re.split(r"\W+", answer)
        states = [word for word in words if word in probe.places]
        return (
            states
            if states[:1] == [probe.initial] and (len(states) > 1 or answer in probe.goals)
            else None
        )
    if isinstance(answer, list | tuple | deque):
        steps = [_step(item, probe) for item in answer]
        return None if None in steps else [str(step) for step in steps]
    if isinstance(answer, Mapping):
        return states_in(answer["path"] or [], probe) if "path" in answer else _back(answer, probe)
    if hasattr(answer, "parent") and hasattr(answer, "state"):
        nodes = [answer]
        while nodes[-1].parent and len(nodes) <= len(probe.places) + len(probe.expansions):
            nodes.append(nodes[-1].parent)
        return states_in(nodes[::-1], probe)
    for name in ("path", "solution"):
        if hasattr(answer, name):
            path = getattr(answer, name)
            return states_in(path() if callable(path) else path, probe)
    return None


def _step(item: Any, probe: Probe) -> str | None:
    """A state or an action; or a node, an arc or a tuple such as (state, cost) that has one."""
    item = getattr(item, "state", getattr(item, "to_node", item))
    if isinstance(item, str):
        return item if item in probe.leaving or item in probe.arcs else None
    if isinstance(item, tuple) and 2 <= len(item) <= 3:
        states = [part for part in item if isinstance(part, str) and part in probe.leaving]
        return states[-1] if len(states) == 1 or len(item) == 2 == len(states) else None
    return None


def _back(parents: Mapping[Any, Any], probe: Probe) -> list[str] | None:
    """The path in a dict that gives each state's parent."""
    if not all(state in probe.leaving for state in parents):
        return None
    states = [goal for goal in probe.goals if goal in parents][:1]
    for _ in parents:
        if not states or states[-1] == probe.initial:
            break
        parent = _step(parents.get(states[-1]), probe)
        if parent is None:
            return None
        states.append(parent)
    return states[::-1]
