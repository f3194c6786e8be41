"""A function of the user's as a player, which forfeits a game and never ends the tournament."""

import copy
import inspect
import sys
from typing import Any

from ._checking.agents import berkeley_agent
from ._checking.blame import short
from ._guard import guarded
from ._rules import Method, bare, required


def chooser(player: Any, game: object, seconds: float) -> Method:
    """A function of a state and its moves that gives the place of one, or why it forfeits."""
    ask = _asker(player, game)
    constants = _constants(game)
    has_hung = False

    def choose(state: Any, moves: list[Any]) -> int | str:
        nonlocal has_hung
        if has_hung:
            return "it hung in an earlier game"
        # A player that tries moves on the state, and does not undo them, harms only itself.
        position = bare(state)
        shared = {key: one for key, one in constants.items() if type(one) is not type(position)}
        own_state, own_moves = copy.deepcopy((position, moves), shared)
        ending = guarded(lambda: ask(own_state, list(own_moves)), seconds, is_quiet=False)
        if not ending.has_ended:
            has_hung = True
            return f"it did not move within {seconds:g} s"
        if isinstance(ending.error, KeyboardInterrupt):
            raise ending.error
        if ending.error is not None:
            return f"it raised {short(ending.error)}"
        move = ending.value
        for legal in (moves, own_moves):
            if move in legal:
                return legal.index(move)
        return f"{short(move)} is not a legal move"

    return choose


def _constants(game: object) -> dict[int, Any]:
    """The game and its tokens, such as `EMPTY = object()`, by id. No copy would equal them."""

    def is_token(thing: Any) -> bool:
        parts = getattr(thing, "__dict__", {}).values()
        is_plain = all(isinstance(part, str | int | float | None) for part in parts)
        kind: Any = type(thing)
        return is_plain and kind.__eq__ is object.__eq__ and not hasattr(kind, "__slots__")

    owners = (game, type(game), sys.modules.get(type(game).__module__))
    named = [thing for owner in owners for thing in getattr(owner, "__dict__", {}).values()]
    return {id(thing): thing for thing in [game, *filter(is_token, named)]}


def _asker(player: Any, game: object) -> Method:
    if agent := berkeley_agent(player):
        return lambda state, _: agent.getAction(state)
    names = list(inspect.signature(player).parameters)
    if names[:1] == ["game"]:
        return lambda state, _: player(game, state)
    if required(player)[1:] == ["game"]:
        return lambda state, _: player(state, game)
    if len(names) == 1 and required(player):
        return lambda state, _: player(state)
    return player  # type: ignore[no-any-return]
