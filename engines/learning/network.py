"""A small network that rates each seat of a position. The ratings, side by side, give the chances to win."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

CEILING = 3
"""A unit's output runs from 0 to this. With both ends flat, weights that are all positive can make any rising curve."""
_OUT = -1e4
"""The rating of a seat that is out of the game."""


class Layer(NamedTuple):
    weights: Array
    """A row for each input."""
    biases: Array


class _File(msgspec.Struct):
    layers: list[tuple[list[list[float]], list[float]]]


class Network:
    """Its inputs have a row for each seat of each position. A row ends in 1, or in 0 if the seat is out."""

    def __init__(self, layers: list[Layer]) -> None:
        self.layers = layers

    @staticmethod
    def load(path: Path) -> "Network":
        layers = msgspec.json.decode(path.read_bytes(), type=_File).layers
        return Network([Layer(numbers(weights), numbers(biases)) for weights, biases in layers])

    def save(self, path: Path) -> None:
        layers = [[part.astype(float).round(4).tolist() for part in layer] for layer in self.layers]
        path.write_bytes(msgspec.json.encode({"layers": layers}) + b"\n")

    def chances(self, inputs: Array) -> Array:
        *_hidden, ratings = self.outputs(inputs)
        return shares(ratings, inputs)

    def outputs(self, inputs: Array) -> Iterator[Array]:
        """Of each layer in turn."""
        values = inputs.reshape(-1, inputs.shape[-1])
        for depth, (weights, biases) in enumerate(self.layers, start=1):
            values = values @ weights
            values += biases
            yield values if depth == len(self.layers) else np.clip(values, 0, CEILING, out=values)


def shares(ratings: Array, inputs: Array) -> Array:
    ratings = np.where(inputs[..., -1], ratings.reshape(inputs.shape[:-1]), _OUT)
    odds: Array = np.exp(ratings - ratings.max(1, keepdims=True))
    odds /= odds.sum(1, keepdims=True)
    return odds


def numbers(rows: ArrayLike) -> Array:
    return np.array(rows, np.float32)


def side_by_side(seats: Array, *parts: Array | float) -> Array:
    """Inputs from parts that each have one number or a row, for each of the `seats` or once for a whole position."""
    columns = [part if np.ndim(part) == 3 else np.asarray(part)[..., None] for part in parts]
    widths = [np.shape(column)[-1] for column in columns]
    inputs, start = np.empty((*seats.shape[:2], sum(widths)), np.float32), 0
    for column, width in zip(columns, widths, strict=True):
        inputs[..., start : start + width] = column
        start += width
    return inputs


def of_rivals(each: Array) -> Array:
    """For each seat, the sum over all the others."""
    seats = each.shape[1]
    if each.ndim == 2:
        return each @ (1 - np.eye(seats, dtype=np.float32))
    return (1 - np.eye(seats, dtype=np.float32)) @ each


def best_of_rivals(each: Array) -> Array:
    """For each seat, the highest of the others' numbers."""
    ranked = np.sort(each, 1)
    return np.where(each == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])
