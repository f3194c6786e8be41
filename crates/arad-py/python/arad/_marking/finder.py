"""Finds the function or the method that a student wrote for a searcher, by its name."""

import inspect
import re
from collections.abc import Iterator
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from .._checking.blame import NotUnderstood, short

#: Patterns for a name in lower case, with a space between its words. The first that fits counts,
#: so that `iterative_deepening_dfs` is no DFS, and `greedy_bfs` no BFS.
_SPELLINGS = {
    "": r"\b(test|print|draw|plot|show|display|visuali[sz]e|bi ?directional|bi)\b|heuristic$",
    "idastar": r"\bid ?a ?star|\bida\b|deepening a ?star",
    "astar": r"\ba ?star|\ba search|\ba estrel",
    "ids": r"deepe?ning|\bid ?d?[fe]s|\bidd?s\b|\bidls|iterative (ddfs|dls)",
    "dls": r"\bdls|\bdl ?d?fs|depth ?limit|limited (dfs|depth)|dfs (with )?limit",
    "greedy": r"greedy|\bgbfs|best ?f(irst|s\b)",
    "ucs": r"\bucs|uniform|dijkstra",
    "bfs": r"bfs|breadth|breath ?first",
    "dfs": r"dfs|depth ?first",
    "expectimax": r"expecti ?(mini)?max",
    "alphabeta": r"alph?a ?beta|alfa ?beta|\bab (prun|search|mini?)|max ab\b",
    "minimax": r"mini? ?max",
}
#: What a class that is named after the searcher calls the method that runs it.
_RUNS = ("search", "solve", "run", "find_path", "execute")
_HELPER = re.compile(r"\b(helper|util|aux|visit|inner|step)\b")
#: What a constructor is given, by the name of its parameter. Any other is given a large count.
_ARGUMENTS = {"graph|adj|edges|heur|^h$": dict, "start|source|goal|target": str}
_COUNT = 100


class Candidate(NamedTuple):
    """A function, with the class that it is a method of, if any."""

    name: str
    function: Any
    owner: type | None
    module: ModuleType


def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\W\d_]+", " ", name)
    return " ".join(spaced.lower().split())


def searcher_called(name: str) -> str | None:
    """The searcher that a function of this name would be."""
    words = _words(name)
    return next((one for one, spelling in _SPELLINGS.items() if re.search(spelling, words)), None)


def _functions(module: ModuleType) -> Iterator[Candidate]:
    for name, value in vars(module).items():
        if getattr(value, "__module__", None) != module.__name__:
            continue
        if inspect.isclass(value):
            for own in vars(value):
                if _is_a_function(method := getattr(value, own, None)):
                    yield Candidate(f"{name}.{own}", method, value, module)
        elif _is_a_function(value):
            yield Candidate(name, value, None, module)


def _is_a_function(value: Any) -> bool:
    return inspect.isroutine(value) and hasattr(inspect.unwrap(value), "__code__")


def _kind(candidate: Candidate) -> str | None:
    owner, _, own = candidate.name.rpartition(".")
    if own == "getAction" or (own in _RUNS and owner):
        return searcher_called(owner)
    kind = searcher_called(own)
    takes_alpha = "alpha" in inspect.signature(candidate.function).parameters
    return "alphabeta" if kind == "minimax" and takes_alpha else kind


def _names_used(code: CodeType) -> set[str]:
    inner = (_names_used(one) for one in code.co_consts if isinstance(one, CodeType))
    return set(code.co_names).union(*inner)


def _calls(caller: Candidate, other: Candidate) -> bool:
    used = _names_used(inspect.unwrap(caller.function).__code__)
    return caller is not other and other.name.rpartition(".")[2] in used


def candidates(modules: list[ModuleType], searcher: str) -> list[Candidate]:
    """The likeliest functions to be the `searcher`: an entry point, and not its helper."""
    fitting = [one for module in modules for one in _functions(module) if _kind(one) == searcher]
    found = list({one.function: one for one in reversed(fitting)}.values())[::-1]
    # A function with no parameters beside one that has some is its example.
    found = [one for one in found if inspect.signature(one.function).parameters] or found
    found = [one for one in found if one.name.endswith(".getAction")] or found
    found = [one for one in found if not any(_calls(other, one) for other in found)] or found
    return [one for one in found if not _HELPER.search(_words(one.name))] or found


def unnamed(modules: list[ModuleType]) -> list[Candidate]:
    """The functions that are named after no searcher, those that no other calls first."""
    found = [one for module in modules for one in _functions(module) if _kind(one) is None]
    found = [one for one in found if not one.name.endswith(("__", "main"))]
    return sorted(found, key=lambda one: any(_calls(other, one) for other in found))


def names(modules: list[ModuleType]) -> list[str]:
    """What their functions and methods are called, for a lecturer who must find one."""
    return sorted({one.name for module in modules for one in _functions(module)})


def ready_to_call(candidate: Candidate) -> tuple[Any, bool]:
    """What to check, and whether arad had to guess the arguments of its object."""
    owner, own = candidate.owner, candidate.name.rpartition(".")[2]
    if owner is None or isinstance(vars(owner)[own], staticmethod | classmethod):
        return candidate.function, False
    if own == "getAction":
        return owner, False
    for value in vars(candidate.module).values():
        if type(value) is owner:
            return getattr(value, own), False
    parameters = inspect.signature(owner).parameters.values()
    needed = [one for one in parameters if one.default is one.empty and "*" not in str(one)]
    try:
        return getattr(owner(*(_argument(one.name) for one in needed)), own), bool(needed)
    except Exception as error:
        raise NotUnderstood(
            f"arad could not make a {owner.__name__} to call {own} on: that raises {short(error)}."
        ) from error


def _argument(name: str) -> Any:
    kinds = (kind for words, kind in _ARGUMENTS.items() if re.search(words, name, re.I))
    return next((kind() for kind in kinds), _COUNT)
