"""The network of `network.py` in numpy, with Adam and a memory of recent positions."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

MEMORY = 300_000
BATCH = 512


class Learner:
    def __init__(self, sizes: Sequence[int], random: np.random.Generator) -> None:
        self.random = random
        self.weights = [random.normal(0, (2 / a) ** 0.5, (a, b)).astype(np.float32) for a, b in pairwise(sizes)]
        self.weights[-1] *= 0.1
        self.biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        self.moments = [(np.zeros_like(p), np.zeros_like(p)) for p in self.weights + self.biases]
        self.inputs, self.targets = np.zeros((MEMORY, sizes[0]), np.float32), np.zeros(MEMORY, np.float32)
        self.remembered = self.updates = 0

    def judge(self, inputs: Array) -> Array:
        return self.finish(inputs @ self.weights[0] + self.biases[0])

    def finish(self, first_layer: Array) -> Array:
        values = first_layer
        for weights, biases in zip(self.weights[1:], self.biases[1:], strict=True):
            values = np.maximum(values, 0) @ weights + biases
        chances: Array = 0.5 + np.tanh(values[..., 0] / 2) / 2
        return chances

    def remember(self, inputs: Array, targets: Array) -> None:
        slots = (self.remembered + np.arange(len(targets))) % MEMORY
        self.inputs[slots], self.targets[slots] = inputs, targets
        self.remembered += len(targets)

    def learn(self, rate: float) -> None:
        """One step down the cross-entropy of a random batch."""
        if self.remembered < BATCH:
            return
        picks = self.random.integers(min(self.remembered, MEMORY), size=BATCH)
        layers = [self.inputs[picks]]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            values = layers[-1] @ weights + biases
            layers.append(np.maximum(values, 0))
        error = (0.5 + np.tanh(values / 2) / 2 - self.targets[picks, None]) / BATCH
        by_weight, by_bias = list[Array](), list[Array]()
        for weights, inputs in zip(self.weights[::-1], layers[-2::-1], strict=True):
            by_weight.insert(0, inputs.T @ error)
            by_bias.insert(0, error.sum(0))
            error = (error @ weights.T) * (inputs > 0)
        self.updates += 1
        step = rate * (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for values, slope, (mean, square) in zip(
            self.weights + self.biases, by_weight + by_bias, self.moments, strict=True
        ):
            # The small terms keep the moments of a dead unit from sinking into slow, denormal numbers.
            mean[...] += 0.1 * (slope - mean) + 1e-20
            square[...] += 0.001 * (slope * slope - square) + 1e-20
            values[...] -= step * mean / (np.sqrt(square) + 1e-8)

    def save(self, path: Path) -> None:
        layers = [
            {"weights": weights.T.astype(float).round(4).tolist(), "biases": biases.astype(float).round(4).tolist()}
            for weights, biases in zip(self.weights, self.biases, strict=True)
        ]
        path.write_text(json.dumps({"layers": layers}, separators=(",", ":")) + "\n")


@dataclass(frozen=True)
class Training:
    """How one shipped network is made."""

    file: Path
    steps: int
    train: Callable[[int], Learner]


def falling(progress: float) -> float:
    """The learning rate, `progress` of the way through training."""
    return 1.5e-3 * (1 - progress) + 3e-5
