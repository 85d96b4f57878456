"""What a position promises a player, in pounds: their worth, and the credits still to come."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress, product
from operator import not_
from typing import NamedTuple

from engines.arcade.board import EMPORIUM, FULL_SET_FACTOR, MACHINES, SET_OF, SQUARES
from engines.arcade.credits import credits_due, worth
from engines.arcade.house_rules import RULEBOOK, HouseRules
from engines.arcade.shortcuts import MEAN_THROW
from engines.arcade.state import State

DANGEROUS_CHARGE = 250
_LONGEST_OUTLOOK = 22
"""In rounds. Further off than this, too much else will have changed."""
_THROWS_A_TURN = 1.19
_SAVED_A_ROUND = 12
"""By the rulebook's sums."""
_LAPS_A_TURN = _THROWS_A_TURN * MEAN_THROW / len(SQUARES)
_LANDINGS_A_TURN = 0.037
"""On Insert Coins, by a throw or a card."""
_FINES_A_TURN = 0.025
_BILLS_A_TURN = 11
"""In taxes and to cards, which a pot gives back."""
_LIQUID = 0.35
"""The share of a player's spare machines' price that could go into buildings."""
_CHANCE_OF_ONE_MORE = 0.3
_CHANCE_BY_TRADE = 0.04


def rounds_left(state: State) -> int:
    return min(_LONGEST_OUTLOOK, state.rounds - state.round + 1) if state.rounds else _LONGEST_OUTLOOK


def throws_to_come(state: State) -> float:
    """How many throws a player's opponents will make."""
    return rounds_left(state) * (len(state.in_turn_order()) - 1) * _THROWS_A_TURN


@lru_cache(maxsize=64)
def plenty(house: HouseRules) -> float:
    """From 0 to the rulebook's 1. Where cash is scarce, machines go cheaply to whoever keeps least of it back."""
    return min(1, house.cash / RULEBOOK.cash) * min(1, house.salary / RULEBOOK.salary)


def salary_a_turn(house: HouseRules) -> float:
    return _LAPS_A_TURN * house.salary + _LANDINGS_A_TURN * (house.landing_salary - house.salary)


@lru_cache(maxsize=64)
def saved_a_round(house: HouseRules) -> float:
    def from_the_bank(rules: HouseRules) -> float:
        return salary_a_turn(rules) + (_BILLS_A_TURN if rules.jackpot else -_FINES_A_TURN * rules.fine)

    return _SAVED_A_ROUND + (from_the_bank(house) - from_the_bank(RULEBOOK))


def credits_a_turn(state: State, owner: int) -> float:
    """What one rival pays the owner in a mean turn, as the board stands."""
    owned = state.owned_by(owner)
    return _THROWS_A_TURN * sum(credits_due(state, at, MEAN_THROW) * MACHINES[at].odds for at in owned) / 100


def dearest_credits(view: State, seat: int) -> int:
    housed = (square for square, holding in view.machines.items() if holding.arcades and holding.owner != seat)
    return max((MACHINES[square].credits[view.machines[square].arcades] for square in housed), default=0)


@cache
def _by_level(squares: tuple[int, ...]) -> list[float]:
    """A full set's mean credits for one throw, at each even level of building."""
    machines = [MACHINES[square] for square in squares]
    return [
        sum(machine.credits[level] * machine.odds for machine in machines) * (1 if level else FULL_SET_FACTOR) / 100
        for level in range(EMPORIUM + 1)
    ]


def set_credits(squares: tuple[int, ...], buildings: float) -> float:
    levels = _by_level(squares)
    level, part = divmod(min(buildings / len(squares), EMPORIUM), 1)
    return levels[int(level)] * (1 - part) + (levels[int(level) + 1] * part if part else 0)


@cache
def payback(squares: tuple[int, ...]) -> float:
    """Credits a throw for each pound, up to three arcades each."""
    return set_credits(squares, 3 * len(squares)) / (3 * len(squares) * MACHINES[squares[0]].build)


def prospects(state: State, seat: int) -> float:
    return prospects_by_cash(state, seat)(0)


def prospects_by_cash(state: State, seat: int) -> Callable[[int], float]:
    """With so much more cash. More is never less: a full set counts as built up or as bare, whichever is better."""
    held: dict[tuple[int, ...], list[int]] = {}
    for square, holding in state.machines.items():
        if holding.owner == seat:
            held.setdefault(SET_OF[square], []).append(square)
    sets = [_Held.of(state, squares, mine) for squares, mine in held.items()]
    full = sorted((one for one in sets if one.is_full), key=lambda one: payback(one.squares), reverse=True)
    partial = [one for one in sets if not one.is_full]
    funds = state.players[seat].cash + saved_a_round(state.house) * rounds_left(state)
    plans = [
        (list(compress(full, is_built)), [*partial, *compress(full, map(not_, is_built))])
        for is_built in product(*((True,) if one.buildings else (True, False) for one in full))
    ]
    now, throws = worth(state, seat), throws_to_come(state)
    return lambda more: now + more + throws * max([_income(funds + more, *plan) for plan in plans])


class _Held(NamedTuple):
    """What a player has of one set."""

    squares: tuple[int, ...]
    is_full: bool
    """Never so for a set that takes no arcades."""
    buildings: int
    credits: float
    """For a throw, with no buildings."""
    liquid: float
    to_buy_back: int
    hope: float
    """The chance that it is built on one day, if not now."""

    @staticmethod
    def of(state: State, squares: tuple[int, ...], mine: list[int]) -> "_Held":
        buildings, credits_, liquid, to_buy_back = 0, 0.0, 0.0, 0
        for square in mine:
            holding, machine = state.machines[square], MACHINES[square]
            buildings += holding.arcades
            credits_ += _bare_credits(square, len(mine))
            liquid += 0 if holding.pawned else _LIQUID * machine.price
            to_buy_back += holding.pawned * machine.pawn
        unowned = len([square for square in squares if square not in state.machines])
        hope = _CHANCE_OF_ONE_MORE**unowned * _CHANCE_BY_TRADE ** (len(squares) - unowned - len(mine))
        takes_arcades = bool(MACHINES[squares[0]].build)
        is_full, hope = takes_arcades and len(mine) == len(squares), takes_arcades * min(hope, _CHANCE_OF_ONE_MORE)
        return _Held(squares, is_full, buildings, credits_, liquid, to_buy_back, hope)


def _income(funds: float, built: Sequence[_Held], bare: Sequence[_Held]) -> float:
    """Credits a throw, once the funds have gone into the `built` sets in turn."""
    funds += sum([one.liquid for one in bare]) - sum([one.to_buy_back for one in built])
    income = sum([one.credits for one in bare])
    for one in built:
        price = MACHINES[one.squares[0]].build
        more = max(0, min(funds / price, 4 * len(one.squares) - one.buildings))
        income += set_credits(one.squares, one.buildings + more)
        funds -= more * price
    # A set that is still to be completed earns for about half of the time that is left.
    half = max(0, funds) / 2
    hopes = [one.hope * set_credits(one.squares, half / MACHINES[one.squares[0]].build) for one in bare if one.hope]
    return income + sum(hopes) / 2


@cache
def _bare_credits(square: int, held: int) -> float:
    machine = MACHINES[square]
    due = machine.credits[0 if machine.build else held - 1] * (MEAN_THROW if machine.kind == "amusement" else 1)
    return due * machine.odds / 100
