"""Standing orders: one queued move."""

from msgspec import Struct

from engines.chocolatemilk import turn
from engines.chocolatemilk.components import spoken, yen
from engines.chocolatemilk.moves import Buy, Move, Sell
from engines.chocolatemilk.state import State
from engines.game import Step


class Orders(Struct, frozen=True, omit_defaults=True):
    move: Move | None = None
    price: int = 0
    """For a sale, the stock's price when it was queued."""


def follow(view: State, seat: int, orders: Orders) -> Step | None:
    match move := orders.move:
        case None:
            return None
        case Sell(attribute) if view.prices[attribute] < orders.price:
            return Step(None, Orders(), f"The price of {spoken(attribute)} fell to {yen(view.prices[attribute])}.")
        case Buy(site, drink) if drink not in view.sites[site]:
            return Step(None, Orders(), f"The {spoken(drink)} has gone.")
    if move not in turn.moves(view, seat):
        return Step(None, Orders(), "Your queued move is no longer possible.")
    return Step(move, Orders())
