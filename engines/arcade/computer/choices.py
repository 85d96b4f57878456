"""The moves that are worth weighing. Selling and pawning can always wait until the cash is needed."""

from engines.arcade import bankruptcy, building, pawning, rules, shortage
from engines.arcade.board import MACHINES, SET_OF
from engines.arcade.computer.bids import sensible_bids
from engines.arcade.credits import full_sets
from engines.arcade.moves import Bankrupt, Bid, Build, Move, Pawn, Redeem, Sell, SellSet, WaitToBuild
from engines.arcade.state import State


def sensible(view: State, seat: int) -> list[Move]:
    """For a seat that is waited for. Those that get on with the game come first."""
    cash = view.players[seat].cash
    if view.auction:
        wanted = max(sensible_bids(view, seat, means(view, seat)))
        return [*map(Bid, sensible_bids(view, seat, cash)), *_towards(view, seat, wanted)]
    if view.debt:
        if not bankruptcy.why_not_bankrupt(view, seat):
            return [Bankrupt()]
        return [kind(square) for kind in (Pawn, Sell, SellSet) for square in rules.squares_for(kind, view, seat)]
    moves = rules.turn_moves(view, seat)
    if view.step == "buy":
        return [*moves, *_towards(view, seat, MACHINES[view.players[seat].at].price)]
    return moves if view.step == "choose" else [*moves, *_investments(view, seat)]


def means(view: State, seat: int) -> int:
    """Its cash, and what it could raise without touching a whole set."""
    return view.players[seat].cash + sum([MACHINES[square].pawn for square in _idle(view, seat)])


def _idle(view: State, seat: int) -> list[int]:
    whole = full_sets(view, seat)
    own = [square for square, holding in view.machines.items() if holding.owner == seat and not holding.pawned]
    return [square for square in own if SET_OF[square] not in whole]


def _towards(view: State, seat: int, price: int) -> list[Move]:
    return [*map(Pawn, _idle(view, seat))] if view.players[seat].cash < price <= means(view, seat) else []


def _investments(view: State, seat: int) -> list[Move]:
    sites = [square for squares in full_sets(view, seat) for square in squares]
    pawned = [square for square, holding in view.machines.items() if holding.pawned and holding.owner == seat]
    moves: list[Move] = [Build(square) for square in sites if not building.why_not_build(view, seat, square)]
    if all(waiter.seat != seat for waiter in view.waiters):
        moves += [WaitToBuild(square) for square in sites if not shortage.why_not_wait(view, seat, square)]
    moves += [Redeem(square) for square in pawned if not pawning.why_not_redeem(view, seat, square)]
    prices = [pawning.buy_back_price(view, square) for square in pawned if square in sites]
    open_sites = (square for square in sites if not building.why_no_site(view, seat, square))
    prices += [MACHINES[at].build for at in open_sites if view.bank_has(building.next_building(view, at))]
    beyond_cash = [price for price in prices if price > view.players[seat].cash]
    return moves + (_towards(view, seat, min(beyond_cash)) if beyond_cash and view.step == "end" else [])
