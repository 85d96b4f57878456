"""What the network is told of each player.

The first `RISING` inputs never fall as the player gains cash, a machine or a pass, and no trade changes the others.
The network's rating can only rise with the first kind, so to it more is never less.
"""

from collections.abc import Sequence

import numpy as np

from engines.arcade.board import EMPORIUM, FULL_SET_FACTOR, MACHINES, SALARY, SET_OF, SETS, SQUARES, VIDEO_SETS
from engines.arcade.computer import positions as packed
from engines.arcade.computer.valuation import set_credits
from engines.arcade.shortcuts import MEAN_THROW
from engines.learning.futures import Position
from engines.learning.network import Array, numbers, of_rivals, side_by_side

RISING = 41
_OUTLOOK = 30
"""In turns. Further off than this, too much else will have changed."""

_ALL = list(MACHINES.values())
_PRICE, _PAWN, _BUILD = (numbers([getattr(one, sum_) for one in _ALL]) for sum_ in ("price", "pawn", "build"))
_ODDS = numbers([machine.odds / 100 for machine in _ALL])
_SETS = [*VIDEO_SETS, *(squares for squares in SETS.values() if squares not in VIDEO_SETS)]
_VIDEO = slice(len(VIDEO_SETS))
_IN_SET = numbers([[square in squares for squares in _SETS] for square in MACHINES])
_SIZE, _SET_BUILD = _IN_SET.sum(0)[_VIDEO], numbers([MACHINES[squares[0]].build for squares in VIDEO_SETS])
_ROWS = np.arange(len(MACHINES)) * (EMPORIUM + 1)
_BUILT = numbers([[one.credits[n] if n and one.build else 0 for n in range(EMPORIUM + 1)] for one in _ALL]).ravel()
"""A machine's credits by its arcades."""
_MOST_BUILDINGS = 3 * EMPORIUM
_SET_ROWS = np.arange(len(VIDEO_SETS)) * (_MOST_BUILDINGS + 2)
_SET_CREDITS = numbers([[set_credits(one, n) for n in range(_MOST_BUILDINGS + 2)] for one in VIDEO_SETS]).ravel()


def _bare(square: int, held: int) -> int:
    machine, size = MACHINES[square], len(SET_OF[square])
    if machine.build:
        return machine.credits[0] * (FULL_SET_FACTOR if held == size else 1)
    return machine.credits[min(held, size) - 1] * (MEAN_THROW if machine.kind == "amusement" else 1)


def _landing(at: int, square: int) -> float:
    return max(0, 6 - abs((square - at) % len(SQUARES) - MEAN_THROW)) / 36


_BARE = numbers([[_bare(square, held) for held in range(EMPORIUM + 1)] for square in MACHINES]).ravel()
"""A machine's credits by how many of its set the owner has."""
_NEXT_THROW = numbers([[_landing(at, square) for square in MACHINES] for at in range(len(SQUARES))])
_SOON = numbers([[0.143 * (0 < (one - at) % len(SQUARES) <= 22) for one in MACHINES] for at in range(len(SQUARES))])


def features(positions: Sequence[Position]) -> Array:
    rows = np.frombuffer(b"".join(positions), np.intc).reshape(len(positions), -1)
    players = rows[:, packed.BOARD :].reshape(len(rows), -1, packed.ROW)
    board, each, seats = numbers(rows[:, None, : packed.BOARD]), numbers(players), players.shape[1]
    cash, is_in, turns = each[..., packed.CASH], each[..., packed.IS_IN], each[..., packed.TURNS]
    owns = numbers(rows[:, None, packed.OWNERS] == np.arange(1, seats + 1)[:, None])
    arcades, open_, unowned = board[..., packed.ARCADES], 1 - board[..., packed.PAWNED], board[..., packed.OWNERS] == 0
    held, buildings = owns @ _IN_SET, (arcades @ _IN_SET)[..., _VIDEO]
    in_play = is_in.sum(1, keepdims=True)

    def total(by_machine: Array) -> Array:
        summed: Array = (owns @ by_machine.swapaxes(1, 2))[..., 0]
        return summed

    worth = cash + total(_PRICE - (1 - open_) * _PAWN + arcades * _BUILD)
    pawnable = open_ * _PAWN * (buildings @ _IN_SET[:, _VIDEO].T == 0)
    funds = cash + total(pawnable)
    liquid = cash + total(open_ * _PAWN)
    raisable = liquid + total(arcades * _BUILD / 2)
    charges = _BUILT[_ROWS + rows[:, None, packed.ARCADES]]
    of_set = ((held @ _IN_SET.T) * owns).sum(1, keepdims=True).astype(int)
    bare = _BARE[_ROWS + of_set] * (arcades == 0) * _ODDS
    built_income = total(charges * _ODDS)
    income = built_income + total(bare * open_) * np.clip(funds / np.maximum(funds - cash, 1), 0, 1) ** (cash < 0)

    outlook = np.minimum(turns, _OUTLOOK)
    throws = of_rivals(outlook) * 1.19
    to_come = (unowned @ _IN_SET)[..., _VIDEO]
    missing, mine = _SIZE - held[..., _VIDEO], (held[..., _VIDEO] > 0)
    for_set = funds[..., None] - ((owns * pawnable + (1 - open_) * _PAWN) @ _IN_SET)[..., _VIDEO]
    savings = np.maximum(board[..., packed.SAVINGS] + 20, 0) * outlook / 2
    now, later = (_more_credits(buildings, for_set + more) for more in (0, savings[..., None]))
    by_nearness = [missing == 0, missing <= np.minimum(to_come, 1), mine & (missing <= to_come), missing <= 1, mine]
    could_build = (now * (missing == 0)).max(-1)
    promised = [(later * near).sum(-1) for near in by_nearness]

    moves = np.where(each[..., packed.HOSPITAL], 1 / 6, 1) * (turns > 0)
    next_throw = _NEXT_THROW[players[..., packed.AT]] * numbers(moves)[..., None]
    owed = charges * (1 - owns)
    short = np.maximum(owed - np.maximum(funds, 0)[..., None], 0) + np.maximum(owed - raisable[..., None], 0)
    due, receipts = (next_throw * owed).sum(-1), (of_rivals(next_throw) * charges * owns).sum(-1)
    to_go = players[..., packed.AT] * (SALARY / len(SQUARES)) * np.minimum(turns, 2) / 2
    lead = worth - worth.sum(1, keepdims=True) / in_play
    spread = 1 / np.sqrt(outlook.sum(1, keepdims=True) / in_play + 0.3)
    risk = spread / np.sqrt(1 + built_income.sum(1, keepdims=True) / 20)
    # Each takes in the present income, so that turning a promise into buildings lowers none of them.
    incomes = side_by_side(cash, 0, could_build, *promised) + (built_income + total(bare))[..., None]
    incomes = side_by_side(cash, income, incomes)
    return side_by_side(
        cash,
        _soft(side_by_side(cash, lead / 1000, lead * spread / 200, lead * risk / 150)),
        _soft((lead + to_go - due + receipts + income * throws) * risk / 300),
        np.log1p(side_by_side(cash, worth, liquid, raisable).clip(0) / 150) / 2,
        _soft(incomes * (throws / 1000)[..., None]),
        _soft(incomes * (throws * risk / 300)[..., None]),
        np.log1p(incomes / 5) / 2,
        np.minimum(liquid, 1500) / 1000 * unowned.mean(-1),
        np.minimum(funds, 500) / 500 * unowned.mean(-1),
        _soft(-(next_throw * short).sum(-1) / 50),
        _soft(-(short @ _ODDS) * np.minimum(turns, 5) / 150),
        (held[..., _VIDEO.stop :] + (unowned @ _IN_SET)[..., _VIDEO.stop :] / 3)
        * held[..., _VIDEO.stop :]
        * outlook[..., None]
        / 200,
        (missing <= 1).sum(-1) / 3,
        held.sum(-1) / 8,
        (mine & (to_come + held[..., _VIDEO] > 0)).sum(-1) / 5 * unowned.mean(-1),
        each[..., packed.PASSES] / 2,
        # No trade changes what follows.
        _soft(
            side_by_side(cash, due, receipts, to_go, turns - turns.max(1, keepdims=True) * is_in)
            * spread[..., None]
            / numbers([50, 50, 100, 1])
        ),
        np.log1p(of_rivals(built_income) / 5) / 2,
        (next_throw * unowned).sum(-1),
        (_SOON[players[..., packed.AT]] * unowned).sum(-1) / 2,
        unowned.mean(-1),
        each[..., packed.HOSPITAL] > 0,
        (each[..., packed.HOSPITAL] > 0) * (4 - each[..., packed.HOSPITAL]) * np.log1p(of_rivals(built_income) / 5) / 6,
        each[..., packed.WAIT] / in_play,
        outlook / _OUTLOOK,
        turns > 2 * _OUTLOOK,
        spread,
        risk,
        2 / in_play,
        _soft(board[..., packed.SAVINGS : packed.FINE + 1] / numbers([50, 500, 500])),
        board[..., packed.AUCTIONS : packed.BOARD],
        is_in,
    )


def _more_credits(buildings: Array, funds: Array) -> Array:
    """What each set would earn a throw on top of its buildings' present credits, if the funds went into it."""
    after = np.clip(buildings + np.maximum(funds, 0) / _SET_BUILD, 0, _MOST_BUILDINGS)
    whole = _SET_ROWS + after.astype(int)
    low = _SET_CREDITS[whole]
    more: Array = low + (_SET_CREDITS[whole + 1] - low) * (after % 1) - _SET_CREDITS[_SET_ROWS + buildings.astype(int)]
    return more


def _soft(sums: Array) -> Array:
    """As they are while small, and like their logarithms once large."""
    softened: Array = np.arcsinh(sums)
    return softened
