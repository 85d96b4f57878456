"""Showing and changing a player's standing orders."""

from typing import Any

from msgspec.structs import replace

from cogs import planning
from cogs.custom_ids import named
from cogs.dealer import Handler, Visit
from cogs.screens import Button, Menu, Screen
from engines.tables import play
from engines.tables.autopilot import UNATTENDED_ROUNDS
from engines.tables.log import Change
from engines.tables.table import Table

_HEADING = "📝 **Your standing orders.** Only you see them, and they apply at once."
_FOOTING = f"-# They rest after {UNATTENDED_ROUNDS} rounds in which nobody has moved by hand."


async def plan_panel(visit: Visit, *page: str) -> Screen:
    return _panel(visit, visit.table, *page)


async def amend(visit: Visit, name: str, *arguments: str) -> Screen | None:
    def step(table: Table) -> Change:
        place, blank = visit.place(table), visit.game.orders_type()
        orders = _orders(visit, table)
        if name == "clear":
            orders = blank
        elif name == "set" and len(arguments) == 1:
            orders = planning.with_setting(orders, *arguments)
        else:
            orders = named(visit.box.amendments, name, ("", *arguments))(place, orders, *arguments)
        return play.plan(table, visit.request, None if orders == blank else orders)

    trouble, table = await visit.change(step), await visit.host.get(visit.table.id)
    return trouble or (_panel(visit, table) if table.is_open else None)


def _orders(visit: Visit, table: Table) -> Any:
    orders = table.seats[table.require_player(visit.request)].orders
    return visit.game.orders_type() if orders is None else orders


def _panel(visit: Visit, table: Table, *page: str) -> Screen:
    place = visit.place(table)
    seat, screen = table.seats[place.seat], visit.box.plan(place, _orders(visit, table), page)
    lines = [_HEADING, *([f"⚠️ An order stopped. {seat.stopped}"] if seat.stopped else []), screen.text, _FOOTING]
    *rows, last = screen.rows
    clear = [Button("Clear all", planning.order("clear"))] * (seat.orders is not None)
    assert not isinstance(last, Menu), "a plan ends with a row of buttons, which may be empty"
    return replace(screen, text="\n".join(lines), rows=[*rows, [*last, *clear]])


VERBS: dict[str, Handler] = {"plan": plan_panel, "order": amend}
