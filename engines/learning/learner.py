"""Fits a network to the positions that it has lately seen, by Adam."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from engines.learning.network import CEILING, Array, Layer, Network, numbers, shares

_REMEMBERED = 60_000
"""Positions, for each number of seats."""
BATCH = 256


class _Memory:
    def __init__(self, seats: int, width: int) -> None:
        self.inputs = np.zeros((_REMEMBERED, seats, width), np.float32)
        self.targets = np.zeros((_REMEMBERED, seats), np.float32)
        self.count = 0

    def add(self, inputs: Array, targets: Array) -> None:
        slots = (self.count + np.arange(len(targets))) % _REMEMBERED
        self.inputs[slots], self.targets[slots] = inputs, targets
        self.count += len(targets)


class Learner:
    def __init__(self, sizes: Sequence[int], rising: int = 0) -> None:
        """A seat's rating will never fall as one of the first `rising` inputs grows."""
        self._random = random = np.random.default_rng(0)
        self._rising = rising
        self.network = Network(
            [Layer(numbers(random.normal(0, a**-0.5, (a, b))), numbers([0.3] * b)) for a, b in pairwise(sizes)]
        )
        self._parts = [part for layer in self.network.layers for part in layer]
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self._parts]
        self._memories: dict[int, _Memory] = {}
        self._steps = 0
        for weights in self._kept_positive():
            weights[...] = np.abs(weights) * len(weights) ** -0.5
        self.network.layers[-1].weights[...] *= 0.1

    def remember(self, inputs: Array, targets: Array) -> None:
        _positions, seats, width = inputs.shape
        if seats not in self._memories:
            self._memories[seats] = _Memory(seats, width)
        self._memories[seats].add(inputs, targets)

    def learn(self, rate: float) -> None:
        """One step down the cross-entropy of a random batch, all of one number of seats."""
        memories = list(self._memories.values())
        counts = np.cumsum([memory.count for memory in memories])
        memory = memories[counts.searchsorted(self._random.integers(counts[-1]), "right")]
        picks = self._random.integers(min(memory.count, _REMEMBERED), size=BATCH)
        self._steps += 1
        step = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slopes = self._slopes(memory.inputs[picks], memory.targets[picks])
        for values, slope, (mean, square) in zip(self._parts, slopes, self._moments, strict=True):
            # The small terms keep the moments of a dead unit from sinking into slow, denormal numbers.
            mean[...] += 0.1 * (slope - mean) + 1e-20
            square[...] += 0.001 * (slope * slope - square) + 1e-20
            values[...] -= step * mean / (np.sqrt(square) + 1e-8)
        for weights in self._kept_positive():
            np.maximum(weights, 0, out=weights)

    def _slopes(self, inputs: Array, targets: Array) -> list[Array]:
        *below, ratings = inputs.reshape(-1, inputs.shape[-1]), *self.network.outputs(inputs)
        error, slopes = (shares(ratings, inputs) - targets).reshape(-1, 1) / BATCH, list[Array]()
        for layer, values in zip(self.network.layers[::-1], below[::-1], strict=True):
            slopes[:0] = values.T @ error, error.sum(0)
            if values is not below[0]:
                error = (error @ layer.weights.T) * ((values > 0) & (values < CEILING))
        return slopes

    def _kept_positive(self) -> list[Array]:
        first, *later = (layer.weights for layer in self.network.layers)
        return [first[: self._rising], *later] if self._rising else []
