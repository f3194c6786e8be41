"""Base classes for a problem or a game of your own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any


class Problem(ABC):
    """A start, moves and a goal. States are best made of tuples, numbers and strings."""

    @abstractmethod
    def start(self) -> Any:
        """The state where the search begins."""

    @abstractmethod
    def moves(self, state: Any) -> Iterable[Any]:
        """The legal moves, in the same order every time."""

    @abstractmethod
    def apply(self, state: Any, move: Any) -> Any:
        """The state after `move`. It must leave `state` as it was."""

    @abstractmethod
    def is_goal(self, state: Any) -> bool:
        """Whether the search has arrived, or the game is over."""

    def cost(self, state: Any, move: Any) -> float:
        """What `move` costs."""
        return 1

    def heuristic(self, state: Any) -> float:
        """An estimate of the cost still to pay."""
        return 0


class Game(Problem):
    """A game for two players, in which one's gain is the other's loss."""

    @abstractmethod
    def payoff(self, state: Any) -> float:
        """What a finished game is worth to the player whose turn it would be."""

    def evaluate(self, state: Any) -> float:
        """A guess at that for an unfinished game, used at a depth limit."""
        return 0

    def whose_turn(self, state: Any) -> int | str | None:
        """For extra turns or dice: 0 for the first player, 1 for the second, or `"chance"`.

        Where chance moves, `payoff` and `evaluate` are the first player's. By default the players
        alternate.
        """
        return None

    def chance_weight(self, state: Any, move: Any) -> float:
        """How likely chance is to play `move`, relative to its other moves."""
        return 1
