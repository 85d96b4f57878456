"""What the network is told of each player: their score, their best sets and sales, and who could spoil those."""

from collections.abc import Sequence

import numpy as np

from engines.chocolatemilk.components import ATTRIBUTES, CRATE_SIZE, FORTUNE, NEIGHBOURS, SITES
from engines.chocolatemilk.computer import positions as packed
from engines.learning.futures import Position
from engines.learning.network import Array, best_of_rivals, numbers, of_rivals, side_by_side

_WATCHED = 2
"""So many of a player's sets, and of their sales."""
_NEAR = numbers([[other in NEIGHBOURS[site] for other in SITES] for site in SITES])
_STEPS = numbers([1, 2, 3, 4, 5])


def features(positions: Sequence[Position]) -> Array:
    rows = numbers(np.frombuffer(b"".join(positions), np.uint8).reshape(len(positions), -1))
    players = rows[:, : -packed.STREET].reshape(len(rows), -1, packed.ROW)
    street, seats = rows[:, None, -packed.STREET :], players.shape[1]
    yen, wait, sets, held = (players[..., part] for part in (packed.YEN, packed.WAIT, packed.SET, packed.HELD))
    sites, prices = street[..., packed.ON_SITES].reshape(len(rows), len(SITES), -1), street[..., packed.PRICES]
    near = _NEAR[players[..., packed.AT].astype(int)]
    can_buy = (yen > 0) & (players[..., packed.ROOM_IN_ALL] > 0)
    reach, sales, stuck = near @ sites, held * prices, street[..., packed.STUCK]
    grows = (reach > 0) * can_buy[..., None] * (players[..., packed.ROOM] > 0)
    earlier = numbers(wait[:, None, :] < wait[..., None])
    by_attribute = {
        "set": sets / 3,
        "room": players[..., packed.ROOM] / 4,
        "held": held / 3,
        "spare": players[..., packed.SPARE] / 2,
        "price": prices / 4,
        "sale": sales / 10,
        "grows": grows * (sets + 1) / 3,
        "in reach": reach / 2,
        "on sites": np.ones((1, len(SITES)), np.float32) @ sites / 2,
        "stuck": stuck,
        "with rivals": of_rivals(held) / 2,
        "sold first": np.minimum(earlier @ sales, 12) / 6,
        "wanted first": earlier @ numbers(grows * sets) / 3,
        "reached first": earlier @ numbers(grows) / 2,
    }
    table = np.stack(np.broadcast_arrays(*by_attribute.values()), -1).reshape(-1, len(by_attribute))
    first = np.arange(yen.size).reshape(*yen.shape, 1) * len(ATTRIBUTES)
    ranks = (sets + grows / 2 + prices / 100, sales + held / 100)
    watched = [
        table[first + np.argsort(-rank, kind="stable")[..., :_WATCHED]].reshape(*yen.shape, -1) for rank in ranks
    ]
    score, sale, best_set = yen + players[..., packed.BONUS], _most(sales), _most(sets)
    lead, gain = score - best_of_rivals(score), _most(grows * 2 * sets)
    sale_gain = _most(sales - sets * sets)
    cashes_out, completes = yen + sale >= FORTUNE / 100, gain == 2 * (CRATE_SIZE - 1)
    wins = numbers(cashes_out & (lead + sale_gain >= 0) | completes & (lead + gain >= 0))
    summary = side_by_side(yen, yen / 10, score / 20, sale / 10, sale_gain / 10, gain / 6, best_set / 3, wins)
    return side_by_side(
        yen,
        players[..., packed.KNOWN],
        of_rivals(players[..., packed.KNOWN]) > 0,
        *watched,
        summary,
        of_rivals(summary) / (seats - 1),
        (earlier @ wins[..., None]) > 0,
        best_of_rivals(yen + sale) / 15,
        best_of_rivals(best_set) / 3,
        yen[..., None] >= _STEPS,
        best_set[..., None] >= _STEPS,
        wait[..., None] >= _STEPS[:3],
        wait / seats,
        np.clip(lead, -20, 20) / 10,
        cashes_out,
        completes,
        can_buy,
        _most(players[..., packed.SPARE] * prices) / 5,
        _most((reach > 0) * (prices + 1) * (held + 1)) / 10,
        players[..., packed.CRATES] - 1,
        np.minimum(players[..., packed.ROOM_IN_ALL], CRATE_SIZE) / 4,
        near.sum(-1) / 8,
        stuck.sum(-1) / 4,
        street[..., packed.MACHINE],
        street[..., packed.SPARE_CRATES] > 0,
        2 / seats,
        (seats - 2) / 4,
        1,
    )


def _most(by_attribute: Array) -> Array:
    """numpy is slow along a short last axis."""
    most: Array = np.ascontiguousarray(np.moveaxis(by_attribute, -1, 0), np.float32).max(0)
    return most
