"""Runs a student's searcher on a problem that answers to every course's names, and takes notes."""

import inspect
import sys
import threading
import traceback
from types import FrameType
from typing import Any

from ._rules import Method

#: What was expanded and the moves of the path; or how the searcher failed; or None if it hung.
Journey = tuple[list[int], list[int] | None] | str | None

_SECONDS = 2.0
#: Once a searcher has hung, it is likely to again on each smaller graph.
_SECONDS_AFTER_A_HANG = 0.2
#: What a searcher may use for each move of the problem.
_SECONDS_A_MOVE = 0.002
_LINES_A_MOVE = 20_000


class _Endless(BaseException):
    """Stops a searcher from the inside. Its own `except Exception` does not catch it."""


class Probe:
    """A graph whose states are names, and whose actions are such as `"S->A"`."""

    def __init__(
        self, states: list[tuple[str, float, bool]], moves: list[tuple[int, int, float]]
    ) -> None:
        self._places: dict[str, int] = {}
        for name, _, _ in states:
            while name in self._places:
                name += "'"
            self._places[name] = len(self._places)
        names = list(self._places)
        self._states = states
        self._moves: dict[str, tuple[int, str, float]] = {}
        self._actions: dict[str, list[str]] = {name: [] for name in names}
        for place, (start, end, cost) in enumerate(moves):
            action = f"{names[start]}->{names[end]}"
            while action in self._moves:
                action += "'"
            self._moves[action] = (place, names[end], int(cost) if cost.is_integer() else cost)
            self._actions[names[start]].append(action)
        self.expanded: list[int] = []
        self.initial = self.initial_state = names[0]
        self.goal = next((name for name in names if self.is_goal(name)), None)

    def start(self) -> str:
        return self.initial

    def is_goal(self, state: str) -> bool:
        return self._states[self._places[state]][2]

    def actions(self, state: str) -> list[str]:
        self.expanded.append(self._places[state])
        return list(self._actions[state])

    def result(self, state: str, action: str) -> str:
        return self._moves[action][1]

    def cost(self, state: str, action: str, after: str | None = None) -> float:
        return self._moves[action][2]

    def heuristic(self, state: str, problem: object = None) -> float:
        return self._states[self._places[state]][1]

    def path_cost(self, so_far: float, state: str, action: str, after: str) -> float:
        return so_far + self.cost(state, action)

    def h(self, node: Any) -> float:
        return self.heuristic(getattr(node, "state", node))

    def getSuccessors(self, state: str) -> list[tuple[str, str, float]]:
        return [
            (self.result(state, one), one, self.cost(state, one)) for one in self.actions(state)
        ]

    def getCostOfActions(self, actions: list[str]) -> float:
        return sum(self._moves[action][2] for action in actions)

    getStartState = start
    isGoalState = goal_test = is_goal
    moves = actions
    apply = result
    action_cost = cost

    def moves_of(self, answer: Any) -> list[int] | None:
        """The moves in a list of actions or of states, or on the way to a library's node."""
        if hasattr(answer, "parent") and answer.state in self._places:
            states = []
            while answer is not None:
                states.append(answer.state)
                answer = answer.parent
            answer = states[::-1]
        if not answer or isinstance(answer, str) or hasattr(answer, "parent"):
            return [] if answer == [] and self.is_goal(self.initial) else None
        steps = list(answer)
        if all(step in self._moves for step in steps):
            return [self._moves[action][0] for action in steps]
        states = steps if steps[0] == self.initial else [self.initial, *steps]
        moves = []
        for state, after in zip(states, states[1:], strict=False):  # noqa: RUF007
            ways = [self._moves[one] for one in self._actions.get(state, [])]
            ways = [way for way in ways if way[1] == after]
            if not ways:
                raise LookupError(f"it returns {steps}, but no move leads from {state} to {after}")
            moves.append(min(ways, key=lambda way: way[2])[0])
        return moves


class Explorer:
    """Runs `searcher` on one graph after another, on a thread that can be given up on."""

    def __init__(self, searcher: Method, *, reraises: bool) -> None:
        self._searcher = searcher
        self._reraises = reraises
        self._seconds = _SECONDS
        self._parameters = inspect.signature(searcher).parameters

    def __call__(
        self, states: list[tuple[str, float, bool]], moves: list[tuple[int, int, float]]
    ) -> Journey:
        probe = Probe(states, moves)
        ended: list[Any] = []
        lines = _LINES_A_MOVE * (len(moves) + 5)
        worker = threading.Thread(target=self._work, args=(probe, lines, ended), daemon=True)
        worker.start()
        worker.join(self._seconds + _SECONDS_A_MOVE * len(moves))
        if not ended or isinstance(ended[0], _Endless):
            self._seconds = _SECONDS if ended else _SECONDS_AFTER_A_HANG
            return None
        if isinstance(ended[0], BaseException):
            if self._reraises:
                raise ended[0]
            place = traceback.extract_tb(ended[0].__traceback__)
            theirs = [frame for frame in place if frame.filename != __file__] or place
            return f"it raises {ended[0]!r} in {theirs[-1].name}, line {theirs[-1].lineno}"
        try:
            return probe.expanded, probe.moves_of(ended[0])
        except (LookupError, TypeError) as error:
            is_ours = type(error) is LookupError
            return str(error) if is_ours else f"it returns {ended[0]!r}, which is no path"

    def _work(self, probe: Probe, lines: int, ended: list[Any]) -> None:
        def count(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal lines
            lines -= 1
            if lines < 0:
                raise _Endless
            return count

        guides = {"heuristic": probe.heuristic, "h": probe.h}
        given = {name: guide for name, guide in guides.items() if name in self._parameters}
        sys.settrace(count)
        try:
            ended.append(self._searcher(probe, **given))
        except BaseException as error:
            ended.append(error)
