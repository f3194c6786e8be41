"""`check_searcher`, and what it finds."""

import html
import inspect
import sys
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from .. import _native
from .._adapters import adapt
from .._commands import draw, trace
from .._keywords import keywords_of
from .._rules import Rules, bare, has
from .._run import Text, words_for
from ..results import Picture, Trace
from .agents import Chooser
from .blame import NotUnderstood
from .explorer import Explorer
from .leaves import LeafReader, roles_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .._options import CheckSearcherOptions

#: Berkeley's own tests go up to this many.
_MOST_AGENTS = 4
#: Depth-limited search is checked with this limit, unless it is named as in "dls:4".
_USUAL_LIMIT = 3


class _Shown(TypedDict):
    """A search that shows a fault."""

    problem: object
    searcher: Any
    options: dict[str, Any]


@dataclass(frozen=True, repr=False)
class Check:
    """What `check_searcher` found. It is true if it passed, so `assert check` shows the fault."""

    #: The searcher that was checked.
    searcher: Any
    #: What is wrong and why, or None.
    fault: str | None
    #: A tiny graph or tree that shows it, as the text of a file that arad reads, or a position of
    #: your own game. It is None if the check passed, or if arad could not call the function.
    counterexample: str | None
    #: The classic mistakes that account for the fault, the likeliest first.
    causes: list[str] = field(default_factory=list, hash=False)
    #: If it is another algorithm, that one's name.
    resembles: str | None = None
    #: What was assumed, and what else you should know.
    notes: list[str] = field(default_factory=list, hash=False)
    _shown: _Shown | None = field(default=None, compare=False)
    _is_unchecked: bool = False

    @property
    def verdict(self) -> Literal["passed", "failed", "unchecked"]:
        """It is "unchecked" if arad could not call it or follow it, which `fault` then explains."""
        return "unchecked" if self._is_unchecked else "passed" if self.passed else "failed"

    @property
    def passed(self) -> bool:
        """Whether nothing is wrong."""
        return self.fault is None

    def trace(self) -> Trace:
        """The steps on the counterexample: your path searcher's, or in a game the reference's."""
        shown = self._search()
        return trace(shown["problem"], shown["searcher"], **shown["options"])

    def draw(self) -> Picture:
        """The same as a picture."""
        shown = self._search()
        return draw(shown["problem"], shown["searcher"], **shown["options"])

    def _search(self) -> _Shown:
        if self.counterexample is None:
            why = "passed" if self.passed else "could not run your searcher"
            raise ValueError(f"the check {why}, so there is no counterexample")
        graph = Text("counterexample.txt", self.counterexample)
        return self._shown or _Shown(problem=graph, searcher=self.searcher, options={})

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lead = "Not checked. " if self._is_unchecked else ""
        verdict = "\n".join(
            [lead + (self.fault or "Passed."), *(f"Note: {note}" for note in self.notes)]
        )
        return f"{verdict}\n\n{self.counterexample}" if self.counterexample else verdict

    def _repr_html_(self) -> str:
        return f'<pre style="white-space:pre-wrap">{html.escape(repr(self))}</pre>'


@keywords_of("search", only="Convention")
def check_searcher(
    searcher: object,
    reference: str,
    *,
    steps: bool | None = None,
    any_algorithm: bool = False,
    solvable: bool = False,
    problem: object = None,
    **options: "Unpack[CheckSearcherOptions]",
) -> Check:
    """Holds `searcher` to the `reference`, such as `"bfs"`, on many small random problems.

    A path searcher is `f(problem)` or `f(graph, start, goal)`, perhaps with a heuristic. If your
    course's problems are all `solvable`, it is not tried where there is no path.

    A game-tree searcher is one of Berkeley's agents, or aima's `f(state, game)`. With your own game
    as `problem`, it may be a function of the state alone, as CS50's `minimax` is.

    It must be that algorithm, under any convention and any ties; with `any_algorithm`, its answers
    need only keep the algorithm's promise. Given a `convention` or any choice of one, it must take
    that convention's very steps, unless `steps` is False.
    """
    if not callable(searcher) and not has(searcher, "getAction"):
        raise TypeError(f"the searcher must be a function or an agent, not {searcher!r}")
    rules = [(name, str(word)) for name, word in words_for(options)]
    named = (f"dls:{_USUAL_LIMIT}" if reference == "dls" else reference, rules)
    name, plays = _native.read_reference(named)
    wants_steps = bool(rules) and not any_algorithm if steps is None else steps
    asked = "steps" if wants_steps else "answers" if any_algorithm else "algorithm"
    if problem is not None and not plays:
        raise ValueError("problem= is for a game-tree searcher; arad.compare runs any other on it")
    try:
        if not plays:
            return _check_paths(searcher, name, named, asked, solvable)
        game = _own_module(searcher) if problem is None else problem
        if problem is None and (roles := roles_of(searcher)) and (game is None or len(roles) > 1):
            return _check_on_leaves(searcher, roles, named, asked)
        chooser = Chooser(searcher, game)
    except NotUnderstood as error:
        return Check(searcher, str(error), None, _is_unchecked=True)

    shown = _Shown(problem=game, searcher=reference, options=dict(options))
    if game is not None:
        found, state = _native.check_on_game(
            chooser.in_its_own_game, _two_player(game), name == "expectimax"
        )
        shown["options"]["start"] = bare(state)
    elif name == "expectimax" and not chooser.is_berkeleys:
        raise ValueError(
            "to check an expectimax that is no Berkeley agent, give its game as problem="
        )
    else:
        most_agents = _MOST_AGENTS if chooser.is_berkeleys else 2
        found = _native.check_agent(chooser.on_a_tree, named, asked, most_agents)
        shown["problem"] = f"tree:{found['counterexample']}"
    found["notes"] += _on_printing(chooser.lines_printed)
    return Check(searcher, **found, _shown=shown)


def _check_paths(
    searcher: Any, name: str, named: tuple[str, list[tuple[str, str]]], asked: str, solvable: bool
) -> Check:
    if has(searcher, "getAction"):
        raise ValueError(
            f"an agent is checked against minimax, alphabeta or expectimax, not {name}"
        )
    limit = named[0].partition(":")[2]
    explorer = Explorer(searcher, name, int(limit) if name == "dls" and limit.isdigit() else None)
    explorer.refuse_if_not_understood()
    is_blind = explorer.copies_the_graph and asked != "answers"
    if explorer.manner == "visits" and (is_blind or asked == "answers"):
        raise NotUnderstood("Your function gives no path, so its answers cannot be checked.")
    asked = "answers" if is_blind else asked
    found = _native.check_path_searcher(explorer, named, asked, solvable, explorer.manner)
    if is_blind and not found["fault"]:
        unseen = "It copies the graph before it searches, so its order cannot be seen."
        # These two promise so much that another algorithm would hardly keep it.
        if name not in ("bfs", "ucs"):
            raise NotUnderstood(f"Its answers are right. {unseen}")
        found.update(resembles=None, notes=[f"{unseen} Only its answers were checked."])
    found["notes"] += explorer.notes() + _on_printing(explorer.lines_printed)
    return Check(searcher, **found)


def _check_on_leaves(
    searcher: Any, roles: dict[str, str], named: tuple[str, list[tuple[str, str]]], asked: str
) -> Check:
    reader = LeafReader(searcher, roles)
    found = _native.check_on_leaves(reader, named, asked)
    found["notes"] += ["It was given trees of eight leaves.", *_on_printing(reader.lines_printed)]
    shown = _Shown(problem=f"tree:{found['counterexample']}", searcher=named[0], options={})
    return Check(searcher, **found, _shown=shown)


def _own_module(searcher: object) -> object:
    """The module that `searcher` is in, if that is one of CS50's games."""
    module = sys.modules.get(searcher.__module__) if inspect.isfunction(searcher) else None
    return module if has(module, "initial_state", "terminal", "utility") else None


def _two_player(game: object) -> Rules:
    rules = adapt(game)
    if not isinstance(rules, Rules) or rules.payoff is None:
        raise TypeError("problem= must be a game for two players")
    return rules


def _on_printing(lines: int) -> list[str]:
    return [f"It printed {lines:,} lines over all its runs, which are not shown."] if lines else []
