"""Runs a student's path searcher on one graph after another."""

import itertools
from collections import deque
from functools import cached_property
from queue import Queue

from .._rules import Method
from . import lab_answers, manners
from .blame import Foul, NotUnderstood, deed
from .caller import Caller
from .parameters import ACCEPTED
from .probe import Moves, Probe, States
from .samples import OUT_OF_REACH, chain

#: What was expanded and the moves of the path; or how the searcher failed; or None if it hung.
Journey = tuple[list[int], list[int] | None] | str | None


class Explorer:
    """It is called with a graph's states and moves, and gives the searcher's `Journey`.

    With no `reference`, the searcher is being watched and not checked: what it raises is raised,
    and what it prints is printed.
    """

    def __init__(
        self, searcher: Method, reference: str | None = None, limit: int | None = None
    ) -> None:
        self._limit = limit
        self._is_checked = reference is not None
        self._caller = Caller(searcher, reference, limit)
        self._reader = manners.AnswerReader(self._caller, limit, is_checked=self._is_checked)
        self.lines_printed = 0

    def __call__(self, states: States, moves: Moves) -> Journey:
        probe = Probe(states, moves)
        ending = self._caller.run(probe, is_quiet=self._is_checked)
        self.lines_printed += ending.lines_printed
        if not ending.has_ended:
            return None
        if ending.error is not None:
            if not self._is_checked:
                raise ending.error
            return deed(ending.error)
        try:
            path = self._reader.path(ending, probe)
        except (Foul, NotUnderstood) as error:
            return str(error).rstrip(".")
        expanded = [probe.places[name] for name in self._order(probe) if name in probe.places]
        return expanded, None if path is None else [arc.place for arc in path]

    @property
    def manner(self) -> str:
        """How it answers: "path", "printed", "cost", "moves" or "visits"."""
        return self._reader.manner or "path"

    @cached_property
    def copies_the_graph(self) -> bool:
        """Whether it reads every node's neighbours first, so that its own order cannot be seen."""
        return any(OUT_OF_REACH in one.probe.expansions[:2] for one in self._caller.samples)

    def refuse_if_not_understood(self) -> None:
        """Tells a function that arad cannot work with from one whose search is wrong."""
        samples, style = self._caller.samples, self._caller.style
        errors = [sample.ending.error for sample in samples]
        if any(isinstance(error, EOFError) for error in errors):
            raise NotUnderstood(
                "Your function waits for input(), and nobody types during a check. Take that out."
            )
        if errors[0] and all(errors) and self._is_a_mismatch(errors[0]):
            given = f"with {style.form.words} as graph[node]" if style else "with its problem"
            raise NotUnderstood(
                f"arad could not run your function on even the simplest graph: {given}, it "
                f"{deed(errors[0])}. Unless that is a slip, it wants something else. {ACCEPTED}"
            )
        # An error of another kind is a slip of its own, which the check goes on to report.
        if not all(error and not isinstance(error, TypeError) for error in errors):
            self._refuse_if_not_given_the_problem()
        if self._limit is not None and "limit" not in self._caller.roles:
            raise NotUnderstood("arad could not give your function its depth limit.")
        if self._reader.manner is None and any(one.has_returned for one in samples):
            refusal = next(filter(None, map(self._reader.refusal, samples)), "gives no answer")
            raise NotUnderstood(f"arad cannot read your function's answer: it {refusal}")

    def _refuse_if_not_given_the_problem(self) -> None:
        caller, samples = self._caller, self._caller.samples
        is_unread = not any(one.probe.expansions for one in samples)
        if not caller.style:
            is_asked = any(one.probe.is_asked for one in samples)
            if is_unread and not is_asked and any(one.ending.has_ended for one in samples):
                raise NotUnderstood(
                    f"Your function never asks anything of the problem that it is given. {ACCEPTED}"
                )
        elif is_unread:
            raise NotUnderstood(
                "Your function never goes through graph[node] in the graph that it is given. "
                + ACCEPTED
            )
        elif not {"graph", "start"} <= caller.roles and not all(
            one.searches() for one in samples[:-1]
        ):
            lacking = "start" if "graph" in caller.roles else "graph"
            raise NotUnderstood(f"arad could not give your function its {lacking}. {ACCEPTED}")
        elif (
            caller.is_informed
            and "heuristic" not in caller.roles
            and not caller.follows_estimates()
        ):
            raise NotUnderstood(
                "arad could not give your function the estimates: it takes no heuristic, and "
                "reads no global table or function of them."
            )

    def notes(self) -> list[str]:
        """What was assumed in calling it."""
        notes: list[str | None] = []
        if self._limit is not None:
            notes.append(f"The depth limit was {self._limit}, and the start is at depth 0.")
        if style := self._caller.style:
            notes.append(f"It was given a graph in which graph[node] is {style.form.words}.")
            notes.append(style.nodes.note)
        own = ("scratch", "flag")
        if replaced := [one.name for one in self._caller.fixtures if one.role not in own]:
            notes.append(f"For each problem, arad put its own in place of: {', '.join(replaced)}.")
        notes.append(manners.NOTES.get(self.manner))
        for name in sorted(self._caller.parameters.changed_defaults):
            notes.append(
                f"Each call was given a fresh {name}. Python makes a default only once, so in "
                "your own program a second call would find what the first had left there."
            )
        return [note for note in notes if note]

    def _order(self, probe: Probe) -> list[str]:
        """The states that it expands. A traversal is followed as far as the goal."""
        if self.copies_the_graph:
            return []
        order = probe.expansions
        if self._looks_twice:
            order = [state for state, _ in itertools.groupby(order)]
        if not self._reader.is_a_traversal:
            return order
        if self._stops_at_the_limit:
            # It need not expand a goal that is at the limit, but it meets one as a child.
            parents = {arc.from_node for arc in probe.arcs.values() if arc.to_node in probe.goals}
            places = [place for place, state in enumerate(order) if state in parents]
            order = order[: places[0] + 1] if places else order
        within = set(lab_answers.reachable(probe)) - set(probe.goals)
        return list(itertools.takewhile(within.__contains__, order))

    @cached_property
    def _stops_at_the_limit(self) -> bool:
        """Whether it has a limit, and goes through no children of a node that is there."""
        if self._limit is None:
            return False
        return (
            len(set(self._caller.sample_on(chain(self._limit + 1)).probe.expansions)) <= self._limit
        )

    @cached_property
    def _looks_twice(self) -> bool:
        """Whether one expansion goes through the children twice, as when it prints them first."""
        order = self._caller.samples[0].probe.expansions
        return order[:2] == order[:1] * 2 and not self._caller.deepens

    def _is_a_mismatch(self, error: BaseException) -> bool:
        """Whether the error is of a kind that comes of being given the wrong sort of thing."""
        # arad gives it no queue, so a method that one lacks is a slip of its own.
        if isinstance(error, AttributeError) and isinstance(error.obj, Queue | deque):
            return False
        if self._caller.style:
            return isinstance(error, TypeError | AttributeError | LookupError | ValueError)
        return Probe.__name__ in repr(error)
