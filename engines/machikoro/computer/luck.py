"""For training: how much better or worse each turn's throw was than the others that could have come."""

from collections.abc import Sequence

import numpy as np

from engines.learning.futures import Position
from engines.learning.network import Array, Network, numbers
from engines.machikoro.computer.features import Features
from engines.machikoro.computer.positions import COINS, MOST_COINS, PLACE, WAIT, unpacked
from engines.machikoro.events import Event, Rolled
from engines.machikoro.forecast import ODDS

_ODDS = numbers([[ODDS[dice].get(total, 0) for total in range(1, 13)] for dice in (1, 2)])


def luck(features: Features, network: Network, path: Sequence[Position], events: Sequence[Sequence[Event]]) -> Array:
    """Each throw is rated by the coins that it roughly pays. However rough that is, the luck is 0 on average."""
    throws = [[event for event in turn if isinstance(event, Rolled)] for turn in events]
    odds, rows, turns = _ODDS[[len(first.dice) - 1 for first, *_second in throws]], unpacked(path), np.arange(len(path))
    rollers = rows[:, :-1, WAIT].argmin(1)
    rated = np.zeros((*odds.shape, rows.shape[1] - 1), np.float32)
    rated[odds > 0] = network.chances(features(_after_each_throw(features, rows, *odds.nonzero())))
    mean = odds[:, None] @ rated
    is_rerolled = (rated < mean)[turns, :, rollers] & (rows[turns, rollers, PLACE["radio_tower"], None] > 0)
    kept = np.where(is_rerolled[..., None], mean, rated)
    first, last = ([sum(turn[which].dice) - 1 for turn in throws] for which in (0, -1))
    second = (rated - mean)[turns, last] * numbers([[len(turn) - 1] for turn in throws])
    found: Array = (kept - odds[:, None] @ kept)[turns, first] + second
    return found


def _after_each_throw(features: Features, rows: Array, turns: Array, totals: Array) -> list[Position]:
    own, others = (paid[turns, :, totals] for paid in features.by_total(rows[:, :-1]))
    after = rows[turns]
    towns, seats = after[:, :-1], rows.shape[1] - 1
    towns[..., COINS] = np.clip(towns[..., COINS] + np.where(towns[..., WAIT], others, own), 0, MOST_COINS)
    towns[..., WAIT] = (towns[..., WAIT] + seats - 1) % seats
    return [each.tobytes() for each in after]
