"""For the standing orders that are one choice among a few: lines that say what is in force, and a menu."""

from collections.abc import Mapping

from msgspec import Struct

from cogs.kit.screens import Choice, Menu
from cogs.kit.shared_controls import SetOrders

OrderLabels = Mapping[tuple[str, object], str]
"""For fields of a game's orders and values of them, what a player reads."""


def labels_of(orders: Struct, labels: OrderLabels) -> list[str]:
    return [f"• {label}" for (field, value), label in labels.items() if getattr(orders, field) == value]


def orders_menu(placeholder: str, orders: Struct, labels: OrderLabels) -> Menu:
    choices = [
        Choice(label, SetOrders({field: value}), emoji="✅" if getattr(orders, field) == value else None)
        for (field, value), label in labels.items()
    ]
    return Menu(placeholder, choices)
