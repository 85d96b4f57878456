"""The first release's network, for the games of that release, which bring their own weights."""

import math
from collections.abc import Sequence
from importlib.resources import files
from operator import add, mul

import msgspec
from msgspec import Struct

WEIGHTS_FILE = "weights.json"


class Layer(Struct, frozen=True):
    weights: list[list[float]]
    """A row for each output."""
    biases: list[float]


class Network(Struct, frozen=True):
    layers: list[Layer]

    @staticmethod
    def load(package: str, file: str = WEIGHTS_FILE) -> "Network":
        return msgspec.json.decode(files(package).joinpath(file).read_bytes(), type=Network)

    def judge(self, inputs: Sequence[float], rest: Sequence[float] | None = None) -> float:
        """With `rest`, the inputs are only the first ones."""
        first, *later = self.layers
        values = list(map(add, (sum(map(mul, row, inputs)) for row in first.weights), rest or first.biases))
        for layer in later:
            active = [value if value > 0 else 0.0 for value in values]
            values = [sum(map(mul, row, active)) + bias for row, bias in zip(layer.weights, layer.biases, strict=True)]
        return 0.5 + math.tanh(values[0] / 2) / 2

    def rest(self, last_inputs: Sequence[float]) -> list[float]:
        """The first layer's work on the last inputs, done once for many positions that share them."""
        first, count = self.layers[0], len(last_inputs)
        return [
            sum(map(mul, row[-count:], last_inputs)) + bias
            for row, bias in zip(first.weights, first.biases, strict=True)
        ]
