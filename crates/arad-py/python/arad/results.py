"""A class for each kind of answer. Their attributes are the keys of the command's JSON.

States and moves are your own objects, or for a built-in problem their names. A type that ends in
`| Any` is None, or missing, where it does not apply, as `path` is if none was found.
"""

from typing import Any

from ._shown import Page, Picture, Result

__all__ = [
    "Analysis", "Audit", "Comparison", "Count", "Exercise", "Experiment", "Grades", "Homework",
    "Marking", "Match", "Moves", "Overhead", "Page", "Picture", "Positions", "Replay", "Report",
    "Result", "Runs", "Scores", "Standings", "Trace", "Training",
]  # fmt: skip

_Rows = list[dict[str, Any]]


class Report(Result):
    """What one search found, and what that took."""

    searcher: str
    convention: str | None
    settings: list[str]
    #: Such as "found", "exhausted", "cutoff" or "stuck".
    outcome: str
    #: The limit of the budget that stopped it, if one did.
    stopped: str | None
    #: The states from the start to the goal.
    path: list[Any] | Any
    #: The moves of the path, or the best line of play.
    moves: list[Any] | Any
    cost: float | Any
    #: A game's value to MAX, or the value that a local search reached.
    value: float | Any
    #: The state after the best move, or the best state that a local search met.
    best: Any
    best_move: Any
    #: The depth at which evaluations were trusted.
    horizon: int | None
    #: Under max^n, each player's payoff.
    payoffs: list[float] | Any
    #: The goal state of a local search, or each variable's value.
    solution: Any
    #: How many solutions backtracking found, with `all=True`.
    solutions: int | Any
    #: What AC-3 left of each domain.
    domains: dict[Any, list[Any]] | Any
    #: How often a constraint was tested.
    checks: int | Any
    #: The moves of a local search; in a trace of any other, a dict for each step.
    steps: Any
    generated: int
    expanded: int
    max_frontier: int
    max_stored: int
    max_depth: int
    cutoffs: int
    evaluated: int
    effective_branching: float | Any
    #: The counts of each pass of a deepening search.
    iterations: _Rows
    #: Whether it is complete and optimal, and its time and space.
    properties: dict[str, str] | Any
    seconds: float


class Trace(Report):
    """A search, with one of its `rows` for each step."""

    #: The states as they were expanded; in a game tree, as they were generated.
    order: list[Any] | Any
    #: The payoffs and evaluations, as they were asked for.
    leaves: list[float] | Any
    #: The steps of a local search.
    trace: _Rows | Any
    pseudocode: list[str]


class Runs(Result):
    """Many runs of one local search."""

    searcher: str
    settings: list[str]
    runs: int
    #: The share of them that found a solution.
    solved: float | Any
    steps_solved: float | Any
    steps_stuck: float | Any
    mean_generated: float
    mean_value: float
    best_value: float
    stopped: str | None


class Comparison(Result):
    """Several searchers on one problem."""

    #: For each searcher, the keys of a `Report`.
    results: _Rows


class Moves(Result):
    """The moves from the start."""

    start: Any
    moves: list[Any]
    #: Where each leads.
    positions: list[Any]
    costs: list[float]


class Overhead(Result):
    """The nodes of depth-limited search and of iterative deepening."""

    branching: int | None
    depth: int
    #: Each has the count as "measured", and by the "formula".
    dls: dict[str, Any]
    ids: dict[str, Any]
    #: How much more iterative deepening generates, as a share.
    overhead: float
    overhead_without_root: float | Any
    tends_to: float | Any


class Analysis(Result):
    """Who wins a position, how, and why."""

    position: Any
    #: "win", "loss" or "draw", for the player to move.
    result: str
    value: float | Any
    #: The positions that the winning moves lead to.
    winning: list[Any]
    best: Any
    best_move: Any
    #: How long the game lasts with best play.
    plies: int | Any
    grundy: int | Any
    winner: Any
    why: list[str]


class Positions(Result):
    """Who wins each position of a heap game. There is one of its `rows` for each."""

    losing: list[str]


class Count(Result):
    """The size of a game. The numbers that can be huge are strings of digits."""

    positions: int | Any
    nodes: str | Any
    games: str | Any
    #: With `depth`, the nodes at each level.
    levels: list[int] | Any


class Audit(Result):
    """Whether a heuristic can be trusted."""

    admissible: bool
    consistent: bool
    #: How many states were tested.
    states: int
    overestimates: _Rows
    violations: _Rows


class Marking(Result):
    """A trace made by hand, marked."""

    #: `right`, `other-rules` for a right run under other ties or conventions, or `wrong`.
    verdict: str
    #: Each slip once, in order: its `step`, its `rule`, its `text` and the `part` that it is in.
    broken: _Rows
    matches: bool
    #: The conventions under which it is right.
    fits: list[str]
    #: The first wrong step, the `part` that it is in, what was `expected` and what was `given`.
    step: int | Any
    part: str | Any
    expected: str | Any
    given: str | Any
    why: list[str]
    changes: list[str]
    #: From 0 to 1.
    credit: float
    #: The classic mistakes that account for it, the likeliest first, and a sentence on each.
    causes: list[str]
    explanations: list[str]
    #: The `causes` that the working itself shows. The others would only give the same answer.
    shown: list[str]


class Experiment(Result):
    """Searchers over many problems."""

    summary: _Rows
    #: For each search, the keys of a `Report`.
    runs: _Rows


class Match(Result):
    """A series of games between two players."""

    results: _Rows
    #: How each game ended for the first player.
    games: list[str]
    forfeits: _Rows
    stopped: str | None


class Standings(Result):
    """A tournament."""

    results: _Rows
    games: _Rows
    left_out: list[Any]
    stopped: str | None


class Replay(Result):
    """One game of a tournament."""

    game: int
    players: list[str]
    #: "win", "loss" or "draw", for the first of them.
    result: str
    payoff: float | Any
    forfeit: str | None
    #: How many of its first moves were drawn at random.
    opening: int
    moves: list[Any]
    states: list[Any]


class Training(Result):
    """How Q-learning got on."""

    winning_positions: int
    curve: _Rows
    #: The share of those positions that it plays rightly at the end.
    share: float


class Exercise(Result):
    """One generated exercise."""

    kind: str
    seed: int
    problem: str
    sheet: str
    key: str


class Homework(Result):
    """What `assign` wrote, and where."""

    students: int
    #: The one page to post for the whole class.
    page: str
    sheets: str
    keys: str
    #: The sheets of students who are no longer on the list.
    left: list[str]


class Grades(Result):
    """A class's marks."""

    students: _Rows
    #: What the lecturer should look at.
    attention: list[str]
    mistakes: _Rows
    causes: _Rows
    answers: _Rows
    rules: _Rows


class Scores(Result):
    """What `grade` found, with the keys of Gradescope's results.json."""

    score: float
    tests: _Rows
