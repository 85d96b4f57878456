"""What a move can lead to, as far ahead as a game cares to look. All its positions are then rated in one go."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from engines.game import Result
from engines.learning.network import Array, Layer, Network

KeyT = TypeVar("KeyT", bound=Hashable)

_NEXT_TO_NOTHING = 1e-6

Position = bytes
"""All that a network is told of a state, packed as its game likes."""


class Mean(NamedTuple):
    """Chance decides among these, by their odds."""

    futures: Sequence[tuple[float, "Future"]]


class Best(NamedTuple):
    """The seat that is looking ahead decides among these."""

    futures: Sequence["Future"]


Future = Position | Mean | Best | float
"""A number is the seat's share of a win that is already settled."""


class Now(NamedTuple):
    """The present position twice, for a network that is told which seats play as it does.

    Untold, it would take a seat's likeness to some weak player for weakness, and shun that player's good moves too.
    """

    among_strangers: Position
    """With only the seat that looks ahead known to, as in its futures."""
    among_equals: Position


@dataclass(frozen=True)
class Rater:
    """A shipped network, and how positions become its inputs."""

    file: Path
    inputs: Callable[[Sequence[Position]], Array]
    """The positions all have the same number of seats."""
    sharpness: float = 1
    """Ratings are multiplied by it. Over long games, training leaves them too close together."""

    @cached_property
    def network(self) -> Network:
        *hidden, last = Network.load(self.file).layers
        return Network([*hidden, Layer(last.weights * self.sharpness, last.biases)])

    def chances(self, position: Position) -> list[float]:
        chances: list[float] = self.network.chances(self.inputs([position]))[0].tolist()
        return chances

    def weigh(self, futures: Mapping[KeyT, Future], seat: int, now: Now | None = None) -> dict[KeyT, float]:
        """With `now`, all the odds are shifted alike, to what they would be against rivals who play as well."""
        positions = positions_in([*(now or ()), *futures.values()])
        chances = self.network.chances(self.inputs(positions))[:, seat].astype(float) if positions else np.zeros(0)
        if now:
            odds = (chances + _NEXT_TO_NOTHING) / (1 - chances + _NEXT_TO_NOTHING)
            odds *= odds[1] / odds[0]
            chances = odds / (1 + odds)
        return weighed(futures, dict(zip(positions, chances.tolist(), strict=True)))


def positions_in(futures: Iterable[Future]) -> list[Position]:
    """Each once."""
    found, unread = dict[Position, None](), list(futures)
    for future in unread:
        if isinstance(future, Position):
            found[future] = None
        elif isinstance(future, Best):
            unread.extend(future.futures)
        elif isinstance(future, Mean):
            unread.extend([each for _odds, each in future.futures])
    return list(found)


def weighed(futures: Mapping[KeyT, Future], chances: Mapping[Position, float]) -> dict[KeyT, float]:
    return {key: _chance(future, chances) for key, future in futures.items()}


def _chance(future: Future, chances: Mapping[Position, float]) -> float:
    if isinstance(future, Position):
        return chances[future]
    if isinstance(future, Best):
        return max([_chance(each, chances) for each in future.futures])
    if isinstance(future, Mean):
        return sum([odds * _chance(each, chances) for odds, each in future.futures])
    return future


def shares_of_win(result: Result) -> list[float]:
    return [(seat in result.winners) / len(result.winners) for seat in range(len(result.scores))]
