"""How a student's path searcher gives its answer, as the easy graphs show."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from .._guard import Ending
from . import answers, lab_answers
from .blame import Foul, NotUnderstood, short
from .caller import Caller
from .probe import Arc, Probe
from .samples import TELLING_COST, Sample, with_no_path

#: What the student is told of each manner, other than returning a path.
NOTES = {
    "printed": "Its path was read from what it prints.",
    "cost": "It gives a cost and no path, so the cost was checked.",
    "moves": "It gives a number of moves and no path, so that number was checked.",
    "visits": "It gives no path, so only the order in which it expands states was checked.",
}


class AnswerReader:
    """Reads one function's answers. Unless it `is_checked`, they can only be paths."""

    def __init__(self, caller: Caller, limit: int | None, *, is_checked: bool) -> None:
        self._caller, self._limit, self._is_checked = caller, limit, is_checked
        self.is_a_traversal = (
            caller.parameters.takes_a_graph and not {"goal", "goals"} & caller.roles
        )

    @cached_property
    def manner(self) -> str | None:
        """It is "path", or one of `NOTES`, or None if that cannot be told."""
        samples = [one for one in self._caller.samples if one.has_returned]
        if not samples or not self._is_checked:
            return "path" if samples else None
        if self.is_a_traversal:
            return "visits"
        if any(one.has_a_path() for one in samples[1:]):
            return "path"
        if all(map(_prints_its_path, samples)):
            return "printed"
        values = [one.ending.value for one in samples]
        numbers = [part for part in samples[0].parts() if type(part) in (int, float)]
        if numbers == [TELLING_COST] and self._caller.style:
            return "cost"
        if values[:2] == [1, 2] and values[0] is not True:
            return "moves"
        if self._caller.style and self._only_visits(samples):
            return "visits"
        return None if all(map(self.refusal, samples)) else "path"

    def _only_visits(self, samples: list[Sample]) -> bool:
        lists = [(one, _listed(part, one.probe)) for one in samples for part in one.parts()]
        if any(len(states) > 3 and not one.is_a_path(states) for one, states in lists):
            return True
        says_little = all(isinstance(one.ending.value, bool | None) for one in samples)
        if not says_little and not all(one.searches() for one in samples):
            return False
        # With no list of its caller's to fill, it has forgotten to return its path.
        is_silent = all(one.ending.value is None and not one.ending.printed for one in samples)
        has_forgotten = is_silent and "scratch" not in self._caller.roles
        finds_nothing = all(one.ending.value in ([], ()) for one in samples)
        return not (has_forgotten or finds_nothing or any(states for _, states in lists))

    def path(self, ending: Ending, probe: Probe) -> list[Arc] | None:
        """The path that it gives, or one that stands for an answer of another kind."""
        if self.manner == "printed":
            return answers.path_in(lab_answers.printed_path(ending.printed, probe), probe, "prints")
        if self.manner in ("cost", "moves"):
            counts_moves = self.manner == "moves"
            return lab_answers.path_costing(ending.value, probe, counts_moves=counts_moves)
        if self.manner == "visits":
            return self._lent_path(ending.value, probe)
        return self._returned_path(ending.value, probe)

    def refusal(self, sample: Sample) -> str | None:
        """Why this answer cannot be read, if it cannot."""
        try:
            self._returned_path(sample.ending.value, sample.probe)
        except NotUnderstood as error:
            return str(error)
        except Foul:
            pass
        return None

    def _lent_path(self, answer: Any, probe: Probe) -> list[Arc] | None:
        paths = lab_answers.simple_paths(probe)
        within = [path for path in paths if self._limit is None or len(path) <= self._limit]
        if self.is_a_traversal:
            # One that stops short of a goal has a goal of its own, which has the same name.
            goes_on = not within or probe.goal in probe.expansions
            missed = [one for one in lab_answers.reachable(probe) if one not in probe.expansions]
            unseen = [state for state in missed if probe.leaving[state]]
            if unseen and goes_on and "limit" not in self._caller.roles:
                raise Foul(f"never expands {unseen[0]}, which can be reached")
        elif answer is True and not within:
            raise Foul("says that it has found the goal, where no path leads there")
        elif answer is False or (self._ways_to_say_no and _is_among(answer, self._ways_to_say_no)):
            return None
        best = (lambda path: sum(arc.cost for arc in path)) if self._caller.needs_costs else len
        return min(within, key=best, default=None)

    @cached_property
    def _ways_to_say_no(self) -> list[Any]:
        """What it returns where there is no path, if that is not what it returns where there is."""
        sample = self._caller.sample_on(with_no_path())
        found = [one.ending.value for one in self._caller.samples]
        is_plain = isinstance(sample.ending.value, str | None)
        # It may return the goal, a depth or a cost, and so give anything at all for a path.
        is_its_own = is_plain and not _is_among(sample.ending.value, found)
        return [sample.ending.value] if sample.has_returned and is_its_own else []

    @cached_property
    def _layout(self) -> tuple[int, int | None]:
        """Which part of an answer such as (cost, path, visited) is the path, and which its cost."""
        samples = self._caller.samples

        def merit(place: int) -> tuple[int, bool]:
            parts = [(one, one.parts()[place]) for one in samples if place < len(one.parts())]
            return sum(one.is_a_path(part) for one, part in parts), isinstance(first[place], list)

        first = samples[0].parts()
        is_cost = [isinstance(part, int | float) and part > TELLING_COST / 10 for part in first]
        cost_place = is_cost.index(True) if is_cost.count(True) == 1 else None
        return max(range(len(first)), key=merit), cost_place

    def _returned_path(self, answer: Any, probe: Probe) -> list[Arc] | None:
        parts = answers.parts_of(answer, probe)
        if parts is None:
            return answers.path_in(answer, probe)
        path_place, cost_place = self._layout
        if len(parts) != len(self._caller.samples[0].parts()):
            return answers.path_in(parts[0], probe)
        path = answers.path_in(parts[path_place], probe)
        if path and cost_place is not None:
            cost = sum(arc.cost for arc in path)
            claimed = parts[cost_place]
            if not isinstance(claimed, int | float) or abs(claimed - cost) > 1e-9 * cost:
                states = ", ".join([probe.initial, *(arc.to_node for arc in path)])
                raise Foul(f"says that its path costs {short(claimed)}, but {states} costs {cost}")
        return path


def _prints_its_path(sample: Sample) -> bool:
    return sample.is_a_path(lab_answers.printed_path(sample.ending.printed, sample.probe))


def _listed(value: Any, probe: Probe) -> list[str]:
    """The states that it lists. A dict that gives no path may be a table of costs."""
    return [] if isinstance(value, Mapping) else answers.states_in(value, probe) or []


def _is_among(value: Any, others: list[Any]) -> bool:
    return any(type(value) is type(other) and value == other for other in others)
