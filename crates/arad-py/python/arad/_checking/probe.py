"""A graph of ours, as a problem that answers to every course's names and notes what is expanded."""

from typing import Any, NamedTuple

#: Each state's name, its estimate and whether it is a goal. The first is the start.
States = list[tuple[str, float, bool]]
#: Each move's two ends and its cost.
Moves = list[tuple[int, int, float]]


class Arc(NamedTuple):
    """A move, by AIPython's names."""

    from_node: str
    to_node: str
    cost: float
    action: str
    place: int


def _plain(number: float) -> float:
    return int(number) if float(number).is_integer() else number


class Estimates(dict[Any, float]):
    """A heuristic that serves as a dict, and as a function of whatever a course gives one."""

    def __init__(self, estimates: dict[Any, float], goal: Any) -> None:
        super().__init__(estimates)
        self._goal = goal

    def __call__(self, state: Any, other: Any = None, *_: Any) -> float:
        """Some pass the goal first."""
        is_second = state == self._goal and isinstance(other, str | int)
        return self[other if is_second else getattr(state, "state", state)]


class Probe:
    """Its states are names, and its actions are such as `"S->A"`."""

    def __init__(self, states: States, moves: Moves) -> None:
        #: Each state's place in `states`.
        self.places: dict[str, int] = {}
        for name, _, _ in states:
            self.places[self._unused(name)] = len(self.places)
        names = list(self.places)
        self.goals = [name for name, (_, _, is_goal) in zip(names, states, strict=True) if is_goal]
        self.initial = self.initial_state = names[0]
        #: Where no goal can be reached, it is a state that no move leads to.
        self.goal = self.goals[0] if self.goals else self._unused("G")
        estimates = {name: _plain(h) for name, (_, h, _) in zip(names, states, strict=True)}
        self.heuristic = self.h = Estimates({self.goal: 0, **estimates}, self.goal)
        #: The moves that leave each state.
        self.leaving: dict[str, list[Arc]] = {name: [] for name in (*names, self.goal)}
        #: Each action's move.
        self.arcs: dict[str, Arc] = {}
        for place, (start, end, cost) in enumerate(moves):
            action = f"{names[start]}->{names[end]}"
            while action in self.arcs:
                action += "'"
            self.arcs[action] = Arc(names[start], names[end], _plain(cost), action, place)
            self.leaving[names[start]].append(self.arcs[action])
        #: The states whose moves have been asked for.
        self.expansions: list[str] = []
        #: Whether the start or the test for a goal has been asked for.
        self.is_asked = False

    def _unused(self, name: str) -> str:
        while name in self.places:
            name += "'"
        return name

    def start(self) -> str:
        self.is_asked = True
        return self.initial

    def is_goal(self, state: str) -> bool:
        self.is_asked = True
        # Anything but a state is a slip in the searcher, and should not pass as "no goal".
        if state not in self.leaving:
            raise KeyError(state)
        return state in self.goals

    def neighbors(self, state: str) -> list[Arc]:
        arcs = list(self.leaving[state])
        self.expansions.append(state)
        return arcs

    def actions(self, state: str) -> list[str]:
        return [arc.action for arc in self.neighbors(state)]

    def result(self, state: str, action: str) -> str:
        return self.arcs[action].to_node

    def cost(self, state: str, action: str, after: str | None = None) -> float:
        return self.arcs[action].cost

    def path_cost(self, so_far: float, state: str, action: str, after: str) -> float:
        return so_far + self.cost(state, action)

    def getSuccessors(self, state: str) -> list[tuple[str, str, float]]:
        return [(arc.to_node, arc.action, arc.cost) for arc in self.neighbors(state)]

    def succAndCost(self, state: str) -> list[tuple[str, str, float]]:
        return [(arc.action, arc.to_node, arc.cost) for arc in self.neighbors(state)]

    def getCostOfActions(self, actions: list[str]) -> float:
        return sum(self.arcs[action].cost for action in actions)

    getStartState = get_start_state = startState = start_node = start
    isGoalState = is_goal_state = goal_test = isEnd = is_goal
    moves = actions
    apply = result
    action_cost = cost
    get_successors = expand = getSuccessors
    get_cost_of_actions = getCostOfActionSequence = getCostOfActions
