"""The private Plan panel. A game lays out its own orders; storing them is the same for all."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from cogs.custom_ids import Action, UnknownControl, action, read_json
from cogs.screens import Choice, Menu


def order(*arguments: object) -> Action:
    """Changes the tapper's standing orders, as their game's `amend` reads the arguments."""
    return action("order", *arguments)


def setting(field: str, value: object) -> str:
    """An argument that sets one field of the orders."""
    return msgspec.json.encode({field: value}).decode()


def settings_menu(placeholder: str, orders: Struct, labels: Mapping[tuple[str, Any], str]) -> Menu:
    """A menu of fields and values, in which those that are in force are ticked."""
    choices = [
        Choice(label, setting(field, value), emoji="✅" if getattr(orders, field) == value else None)
        for (field, value), label in labels.items()
    ]
    return Menu(placeholder, order("set"), choices)


def with_setting(orders: Any, written: str) -> Any:
    try:
        fields = msgspec.to_builtins(orders, str_keys=True) | read_json(written, dict[str, Any])
        return msgspec.convert(fields, type(orders), str_keys=True)
    except ValueError as error:
        raise UnknownControl from error
