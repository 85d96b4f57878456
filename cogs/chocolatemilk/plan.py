"""Chocolate Milk's one queued move, set by a tap."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.chocolatemilk.controls import sale_label, sellable
from cogs.custom_ids import read_json, written
from cogs.place import Place
from cogs.planning import order
from cogs.screens import Choice, Screen, menus
from engines.chocolatemilk import turn
from engines.chocolatemilk.components import spoken, yen
from engines.chocolatemilk.moves import Buy, BuyCrate, Move, Sell
from engines.chocolatemilk.orders import Orders
from engines.chocolatemilk.state import State
from engines.game import Refused

_MOST_MOVES = 100


def plan(place: Place[State], orders: Orders, _page: Sequence[str]) -> Screen:
    view = replace(place.view, turn=place.seat)
    moves: list[Move] = [Sell(attribute) for attribute in sellable(view)]
    moves += [move for move in turn.moves(view, place.seat) if not isinstance(move, Sell)]
    choices = [Choice(_label(view, move), written(move)) for move in moves[-_MOST_MOVES:]]
    text = "No move is queued. One that you queue is cancelled if its drink goes or its price falls."
    if isinstance(orders.move, Sell):
        text = f"Next: sell every {spoken(orders.move.attribute)} drink, at {yen(orders.price)} each or more."
    elif orders.move:
        text = f"Next: {_label(view, orders.move).lower()}."
    return Screen(text, [*menus("Queue my next move…", order("queue"), choices), []])


def queue(place: Place[State], _orders: Orders, chosen: str) -> Orders:
    move: Move = read_json(chosen, Move)
    if move not in turn.moves(replace(place.view, turn=place.seat), place.seat):
        raise Refused("That move is no longer possible. Open Plan again, and choose another.")
    return Orders(move, place.view.prices[move.attribute] if isinstance(move, Sell) else 0)


def _label(view: State, move: Move) -> str:
    if isinstance(move, Buy):
        return f"Buy the {spoken(move.drink)}" + ("" if move.crate is None else f" for crate {move.crate + 1}")
    if isinstance(move, Sell):
        return f"Sell {sale_label(view, move).lower()}"
    return "Buy a crate" if isinstance(move, BuyCrate) else "Pass"
