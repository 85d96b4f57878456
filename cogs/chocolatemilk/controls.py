"""Chocolate Milk's own controls."""

from cogs.kit.controls import Decision, OrderChange, Panel
from engines.chocolatemilk.moves import Move


class PickDrink(Decision, frozen=True, tag="buy"):
    drink: str


class SellSomePanel(Panel, frozen=True, tag="some"):
    attribute: str | None = None


class SellSome(Decision, frozen=True, tag="sell"):
    attribute: str
    drinks: tuple[str, ...]


class Queue(OrderChange, frozen=True, tag="queue"):
    move: Move
